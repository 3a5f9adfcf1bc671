//! The folder `students/<student>/work`. Once edited, it is never written over.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use syllabus::Sources;

use super::{HandMark, marks_in};
use crate::disk::{self, Files};
use crate::intake::decode;
use crate::{Assignment, Digest};

/// Holds a digest of the files as the grader wrote them.
const STAMP: &str = ".handed-in";

/// What is in the folder, beside what the student has now handed in.
pub struct WorkCopy {
    folder: PathBuf,
    handed_in: Files,
    found: Files,
    stamp: String,
}

impl WorkCopy {
    pub fn open(students_folder: &Path, sources: &Sources) -> Result<Self> {
        let folder = students_folder.join("work");
        let files = sources.files().map(|(path, bytes)| (disk::short_path(path), bytes.into()));
        let stamp = fs::read_to_string(folder.join(STAMP)).unwrap_or_default();
        Ok(Self { handed_in: files.collect(), found: disk::read(&folder)?, stamp, folder })
    }

    fn is_current(&self) -> bool {
        self.stamp == stamp(&self.handed_in)
    }

    fn is_edited(&self) -> bool {
        !self.found.is_empty() && self.stamp != stamp(&self.found)
    }

    /// Whether the instructor has written in a copy of other work than this.
    pub fn is_outdated(&self) -> bool {
        !self.is_current() && self.is_edited()
    }

    pub fn marks(&self, assignment: &Assignment) -> Result<Vec<HandMark>> {
        let (mut marks, folder) = (Vec::new(), self.folder.display());
        for (file, copy) in self.found.iter().filter(|(file, _)| file.ends_with(".rs")) {
            let original = self.handed_in.get(file).map_or(&[][..], Vec::as_slice);
            if original != copy && self.is_current() {
                let found = marks_in(file, &decode(original), &decode(copy));
                marks.extend(found.map_err(|error| anyhow!("{folder}/{error}"))?);
            }
        }
        for mark @ HandMark { file, .. } in &marks {
            let is_graded = assignment.stages.iter().any(|it| it.id.to_string() == mark.stage());
            ensure!(
                is_graded && self.handed_in.contains_key(file),
                "{folder}/{file} is no file of a graded stage; move its MARK lines to one"
            );
        }
        Ok(marks)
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
        disk::write(&self.folder, &missing)
    }

    /// Makes it like a shard's, marks and all.
    pub fn imitate(&self, shards: &Self) -> Result<()> {
        ensure!(
            !self.is_edited() || self.found == shards.found,
            "{} has hand marks that its shard lacks; to regrade with them, use `run` with this --out",
            self.folder.display()
        );
        self.renew()?;
        disk::write(&self.folder, &shards.found)
    }
}

fn stamp(files: &Files) -> String {
    Digest::of(files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes])).to_string()
}
