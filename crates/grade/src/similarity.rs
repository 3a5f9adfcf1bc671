//! Lays the class's work out for JPlag, Dolos and compare50, and notes identical files.
//!
//! ```text
//! similarity/starter/<topic>/<stage>.rs
//! similarity/submissions/<student>/<topic>/<stage>.rs
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use syllabus::{Course, Stage, StageId};
use walkdir::WalkDir;

use crate::intake::{Note, Student, StudentId, Submission};
use crate::{Digest, Grade};

/// With fewer lines of their own than this, two students may well agree by chance.
pub const OWN_LINES: usize = 10;

/// Files by their paths under one folder.
type Files = BTreeMap<String, Vec<u8>>;

/// The `similarity` folder of one set of results.
pub struct Similarity {
    folder: PathBuf,
    starter: Files,
}

/// Students who handed in the same files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identical {
    pub students: Vec<StudentId>,
    /// As `<topic>/<stage>.rs`.
    pub files: Vec<String>,
}

impl Similarity {
    /// Begins the folder with the starters of the stages that are graded.
    pub fn begin(results: &Path, course: &Course, stages: &[&Stage]) -> Result<Self> {
        let file =
            |stage: &&Stage| Ok((format!("{}.rs", stage.id), course.starter(&stage.id)?.into()));
        Self::with_starter(results, stages.iter().map(file).collect::<Result<_>>()?)
    }

    /// Begins the folder with a shard's starters.
    pub fn like(shard: &Path, results: &Path) -> Result<Self> {
        Self::with_starter(results, read(&shard.join("similarity/starter"))?)
    }

    /// Copies these students' work from a shard's results.
    pub fn take(&self, shard: &Path, grades: &[Grade]) -> Result<()> {
        grades.iter().try_for_each(|Grade { student, .. }| {
            let files = read(&shard.join("similarity/submissions").join(student))?;
            mirror(&self.submissions().join(student), &files)
        })
    }

    fn with_starter(results: &Path, starter: Files) -> Result<Self> {
        let similarity = Self { folder: results.join("similarity"), starter };
        mirror(&similarity.folder.join("starter"), &similarity.starter)?;
        fs::create_dir_all(similarity.submissions())?;
        Ok(similarity)
    }

    /// Keeps what a student wrote for the graded stages. A group's is kept once.
    pub fn keep(&self, student: &Student, submission: &Submission) -> Result<()> {
        let is_anothers =
            |note: &Note| matches!(note, Note::Group { members } if members[0] != student.name);
        let work = |(path, bytes): (&str, &[u8])| {
            let stage = StageId::owning(path)?;
            let is_written = self.starter.get(&format!("{stage}.rs"))? != bytes;
            let path = format!("{}/{}", stage.topic, path.split_once("/src/")?.1);
            is_written.then(|| (path, bytes.to_vec()))
        };
        let files = match submission.notes.iter().any(is_anothers) {
            true => Files::new(),
            false => submission.sources.files().filter_map(work).collect(),
        };
        mirror(&self.submissions().join(&student.id), &files)
    }

    /// Drops whoever has left the class, and finds the identical work of the rest.
    pub fn finish(&self, grades: &[Grade]) -> Result<Vec<Identical>> {
        let class: BTreeMap<PathBuf, &StudentId> = grades
            .iter()
            .map(|Grade { student, .. }| (self.submissions().join(student), student))
            .collect();
        for entry in fs::read_dir(self.submissions())? {
            let folder = entry?.path();
            if folder.is_dir() && !class.contains_key(&folder) {
                fs::remove_dir_all(folder)?;
            }
        }

        let mut authors: BTreeMap<(String, u64), Vec<StudentId>> = BTreeMap::new();
        for (folder, student) in &class {
            for (path, bytes) in read(folder)? {
                authors
                    .entry((path, Digest::of([bytes]).number()))
                    .or_default()
                    .push((*student).clone());
            }
        }
        let mut shared: BTreeMap<Vec<StudentId>, Vec<String>> = BTreeMap::new();
        for ((path, _), students) in authors.into_iter().filter(|(_, students)| students.len() > 1)
        {
            let bytes = fs::read(self.submissions().join(&students[0]).join(&path))?;
            if self.own_lines(&path, &bytes) >= OWN_LINES {
                shared.entry(students).or_default().push(path);
            }
        }
        let mut identical: Vec<Identical> =
            shared.into_iter().map(|(students, files)| Identical { students, files }).collect();
        identical.sort_by_key(|it| (std::cmp::Reverse(it.files.len()), it.students.len()));
        Ok(identical)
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

/// The Rust files under a folder. There are none under a missing one.
fn read(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder).into_iter().take_while(|_| folder.exists()) {
        let file = entry?.into_path();
        if file.extension().is_some_and(|extension| extension == "rs") && file.is_file() {
            let path = file.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(path, fs::read(&file)?);
        }
    }
    Ok(files)
}

/// Makes a folder hold these files and no others.
fn mirror(folder: &Path, files: &Files) -> Result<()> {
    if read(folder)? == *files {
        return Ok(());
    }
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (path, bytes) in files {
        let file = folder.join(path);
        fs::create_dir_all(file.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&file, bytes))
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}
