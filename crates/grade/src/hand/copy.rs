//! The folder `students/<student>/work`. Once edited, it is never written over.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use marks::{Assignment, Change, Decisions, Digest, HandMark, Record, short_path};
use syllabus::disk::{self, Files};

use super::marks_in;
use crate::intake::decode;

/// Holds a digest of the files as the grader wrote them.
const STAMP: &str = ".handed-in";

/// What is in the folder, beside what the student has now handed in.
pub struct WorkCopy<'a> {
    folder: PathBuf,
    record: &'a Record,
    handed_in: Files,
    found: Files,
    stamp: String,
}

impl<'a> WorkCopy<'a> {
    pub fn open(students_folder: &Path, record: &'a Record) -> Result<Self> {
        let folder = students_folder.join("work");
        let files = record.files.iter().map(|(path, text)| (short_path(path), text.clone().into()));
        let stamp = fs::read_to_string(folder.join(STAMP)).unwrap_or_default();
        let found = disk::read_all(&folder)?;
        Ok(Self { folder, record, handed_in: files.collect(), found, stamp })
    }

    fn is_current(&self) -> bool {
        self.stamp == stamp(&self.handed_in)
    }

    fn is_edited(&self) -> bool {
        !self.found.is_empty() && self.stamp != stamp(&self.found)
    }

    /// Makes a decision of each new line, and undoes that of each line which has gone.
    pub fn import(&self, assignment: &Assignment, decisions: &mut Decisions) -> Result<()> {
        if !self.is_current() {
            return Ok(());
        }
        let (mut marks, folder) = (Vec::new(), self.folder.display());
        for (file, copy) in self.found.iter().filter(|(file, _)| file.ends_with(".rs")) {
            let original = self.handed_in.get(file).map_or(&[][..], Vec::as_slice);
            if original != copy {
                let found = marks_in(file, &decode(original), &decode(copy));
                marks.extend(found.map_err(|error| anyhow!("{folder}/{error}"))?);
            }
        }
        let decision = |HandMark { file, line, given, taken, text }| {
            let stage = file.trim_end_matches(".rs").split('/').take(2).join("/");
            let is_graded = assignment.stages.iter().any(|it| it.id.to_string() == stage);
            ensure!(
                is_graded && self.handed_in.contains_key(&file),
                "{folder}/{file} is no file of a graded stage; move its MARK lines to one"
            );
            Ok(self.record.comment(&file, line, Change { given, taken }, &text))
        };
        let written = marks.into_iter().map(decision).collect::<Result<_>>()?;
        decisions.import("lines", &self.folder.join(".marks"), written)
    }

    /// Makes it a copy of what is handed in now.
    pub fn renew(&self) -> Result<()> {
        let mut missing = self.handed_in.clone();
        if self.is_current() {
            missing.retain(|path, _| !self.found.contains_key(path));
        } else if self.folder.exists() {
            let old = disk::set_aside(&self.folder)?;
            if !self.is_edited() {
                fs::remove_dir_all(old)?;
            }
        }
        disk::replace(&self.folder.join(STAMP), stamp(&self.handed_in).as_bytes())?;
        disk::write_all(&self.folder, &missing)
    }
}

fn stamp(files: &Files) -> String {
    Digest::of(files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes])).to_string()
}
