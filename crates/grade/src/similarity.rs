//! Lays the class's work out for JPlag, Dolos and compare50, and notes identical files.
//!
//! ```text
//! similarity/starter/<topic>/<stage>.rs
//! similarity/reference/<topic>/<stage>.rs
//! similarity/submissions/<student>/<topic>/<stage>.rs
//! ```

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;
use marks::{Digest, Grade, Note, Record, StudentId, short_path, without_markers};
use syllabus::disk::{self, Files};
use syllabus::{Course, Stage, StageId};

use crate::gradebook::Gradebook;
use crate::summary::Identical;

/// With fewer lines of their own than this, two students may well agree by chance.
pub const OWN_LINES: usize = 10;

/// The `similarity` folder of one set of results.
pub struct Similarity {
    folder: PathBuf,
    starter: Files,
}

impl Similarity {
    /// Begins the folder with the starters and the references of the stages that are graded.
    pub fn begin(results: &Path, course: &Course, stages: &[&Stage]) -> Result<Self> {
        let (mut starter, mut reference) = (Files::new(), Files::new());
        for Stage { id, .. } in stages {
            starter.insert(format!("{id}.rs"), course.starter(id)?.into());
            reference.insert(format!("{id}.rs"), without_markers(&course.reference(id)?).into());
        }
        Self::with(results, starter, &reference)
    }

    /// Begins the folder with a shard's.
    pub fn like(shard: &Path, results: &Path) -> Result<Self> {
        let reference = read(&shard.join("similarity/reference"))?;
        Self::with(results, read(&shard.join("similarity/starter"))?, &reference)
    }

    fn with(results: &Path, starter: Files, reference: &Files) -> Result<Self> {
        let similarity = Self { folder: results.join("similarity"), starter };
        mirror(&similarity.folder.join("starter"), &similarity.starter)?;
        mirror(&similarity.folder.join("reference"), reference)?;
        fs::create_dir_all(similarity.submissions())?;
        Ok(similarity)
    }

    /// Keeps what a student wrote for the graded stages. A group's is kept once.
    pub fn keep(&self, Record { grade, notes, files, .. }: &Record) -> Result<()> {
        let is_anothers =
            |note: &Note| matches!(note, Note::Group { members } if members[0] != grade.name);
        let work = |(path, text): (&String, &String)| {
            let stage = StageId::owning(path).filter(|_| !notes.iter().any(is_anothers))?;
            let is_written = self.starter.get(&format!("{stage}.rs"))? != text.as_bytes();
            (is_written && path.ends_with(".rs")).then(|| (short_path(path), text.clone().into()))
        };
        mirror(&self.submissions().join(&grade.student), &files.iter().filter_map(work).collect())
    }

    /// Drops whoever has left the class or has only a copy of their group's work, and finds the
    /// identical work of the rest. A folder that is no student's is left as it is.
    pub fn finish(
        &self,
        grades: &[Grade],
        former: &[StudentId],
        gradebook: Option<&Gradebook>,
    ) -> Result<Vec<Identical>> {
        let copies = gradebook.map(|gradebook| gradebook.copies(grades)).unwrap_or_default();
        let graded = || grades.iter().map(|grade| &grade.student);
        let class: BTreeSet<&StudentId> = graded().filter(|it| !copies.contains(it)).collect();
        for gone in graded().chain(former).filter(|it| !class.contains(it)) {
            mirror(&self.submissions().join(gone), &Files::new())?;
        }

        let mut authors: BTreeMap<(String, u64), Vec<StudentId>> = BTreeMap::new();
        for student in class {
            for (path, bytes) in read(&self.submissions().join(student))? {
                let file = (path, Digest::of([bytes]).number());
                authors.entry(file).or_default().push(student.clone());
            }
        }
        authors.retain(|_, students| students.len() > 1);
        let mut shared: BTreeMap<Vec<StudentId>, Vec<String>> = BTreeMap::new();
        for ((path, _), students) in authors {
            let bytes = fs::read(self.submissions().join(&students[0]).join(&path))?;
            if self.own_lines(&path, &bytes) >= OWN_LINES {
                shared.entry(students).or_default().push(path);
            }
        }
        let identical = shared.into_iter().map(|(students, files)| Identical { students, files });
        Ok(identical.sorted_by_key(|it| (Reverse(it.files.len()), it.students.len())).collect())
    }

    /// How many lines have a word in them and are not in the starter.
    fn own_lines(&self, path: &str, bytes: &[u8]) -> usize {
        let starter = String::from_utf8_lossy(self.starter.get(path).map_or(&[], Vec::as_slice));
        let given: BTreeSet<&str> = starter.lines().map(str::trim).collect();
        let is_own =
            |line: &&str| line.contains(char::is_alphanumeric) && !given.contains(line.trim());
        String::from_utf8_lossy(bytes).lines().filter(is_own).count()
    }

    fn submissions(&self) -> PathBuf {
        self.folder.join("submissions")
    }
}

/// The Rust files under a folder.
fn read(folder: &Path) -> Result<Files> {
    Ok(disk::read_all(folder)?.into_iter().filter(|(path, _)| path.ends_with(".rs")).collect())
}

/// Makes a folder hold these Rust files and no others.
fn mirror(folder: &Path, files: &Files) -> Result<()> {
    let found = read(folder)?;
    for file in found.keys().filter(|path| !files.contains_key(*path)).map(|it| folder.join(it)) {
        fs::remove_file(&file)?;
        let folders = file.ancestors().skip(1).take_while(|it| it.starts_with(folder));
        folders.for_each(|emptied| _ = fs::remove_dir(emptied));
    }
    if found == *files { Ok(()) } else { disk::write_all(folder, files) }
}
