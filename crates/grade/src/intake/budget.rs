//! The limits on what is handed in. docs/submissions.md states them.

use std::io;
use std::path::{Path, PathBuf};

/// The largest stage file or helper module.
pub const SOURCE_BYTES: u64 = 1 << 20;
/// The most copies of stage files and helper modules that are read for one student.
pub const SOURCES: usize = 500;
/// The most archives, one inside the other.
pub const NESTING: usize = 5;
/// The most folders, one inside the other.
pub const DEPTH: usize = 32;

const STUDENT_FILES: u64 = 200_000;
const STUDENT_GIB: u64 = 4;
const STUDENTS_WORTH: u64 = 25;

pub type Result<T> = std::result::Result<T, Trouble>;

/// Why something could not be read.
#[derive(Debug)]
pub enum Trouble {
    /// It is damaged or past a limit. The student is flagged, and the class goes on.
    Theirs(String),
    /// This machine failed, which must never cost a mark.
    Ours(anyhow::Error),
}

impl Trouble {
    pub fn damaged(error: impl ToString) -> Self {
        let error = error.to_string();
        Self::Theirs(format!("the archive is damaged or locked ({error}); ask for a plain zip"))
    }

    pub fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Ours(anyhow::Error::new(error).context(path.display().to_string()))
    }
}

/// Where to unpack, and how much has been listed and unpacked so far.
#[derive(Clone, Debug)]
pub struct Budget {
    pub scratch: PathBuf,
    scale: u64,
    files: u64,
    bytes: u64,
}

impl Budget {
    pub fn for_student(scratch: &Path) -> Self {
        Self { scratch: scratch.into(), scale: 1, files: 0, bytes: 0 }
    }

    pub fn for_class(scratch: &Path) -> Self {
        Self { scale: STUDENTS_WORTH, ..Self::for_student(scratch) }
    }

    /// Counts files before they are listed.
    pub fn list(&mut self, files: usize) -> Result<()> {
        let limit = STUDENT_FILES * self.scale;
        spend(&mut self.files, files as u64, limit).ok_or_else(|| past(limit, "files"))
    }

    /// Counts bytes before they are unpacked.
    pub fn unpack(&mut self, bytes: u64) -> Result<()> {
        let limit = STUDENT_GIB * self.scale;
        spend(&mut self.bytes, bytes, limit << 30).ok_or_else(|| past(limit, "GiB unpacked"))
    }
}

fn spend(spent: &mut u64, more: u64, limit: u64) -> Option<()> {
    *spent = spent.checked_add(more).filter(|&sum| sum <= limit)?;
    Some(())
}

/// The refusal of something too large.
pub fn past(limit: impl std::fmt::Display, unit: &str) -> Trouble {
    let cure = "ask for the zip that `cargo course submit` makes";
    Trouble::Theirs(format!("it is past the limit of {limit} {unit}; {cure}"))
}
