//! Results folders that releases made, with their policies. They must always open.

use std::path::Path;
use std::sync::LazyLock;
use std::{fs, io};

use grade::{Results, Summary};
use marks::Record;
use tempfile::TempDir;
use walkdir::WalkDir;

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/9e44fa6");

/// It has hand marks, an edited copy of its policy, and work that changed after a decision.
pub const WITH_HAND_MARKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/3cf2474");

/// The class, and each student's record.
pub static CLASS: LazyLock<(Summary, Vec<Record>)> = LazyLock::new(|| {
    let folder = TempDir::new().unwrap();
    copy(Path::new(FOLDER), folder.path()).unwrap();
    let results = Results::open(folder.path()).unwrap();
    let summary = results.summary().unwrap().unwrap();
    let records = summary.grades.iter().map(|it| results.record(&it.student).unwrap().unwrap());
    (summary.clone(), records.collect())
});

pub fn record(student: &str) -> &'static Record {
    CLASS.1.iter().find(|record| record.grade.student.as_str() == student).unwrap()
}

pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from) {
        let path = entry?.into_path();
        let copy = to.join(path.strip_prefix(from).unwrap());
        if path.is_dir() { fs::create_dir_all(copy)? } else { _ = fs::copy(path, copy)? }
    }
    Ok(())
}
