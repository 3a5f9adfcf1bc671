//! What a new topic may be called.

use anyhow::{Result, ensure};
use syllabus::Course;

use crate::manifest;

/// A topic's name is also a crate's and a Cargo command's.
const RESERVED: &str = "\
    abstract alloc as async await become box break checks const continue core crate do dyn else \
    enum extern false final fn for gen hidden if impl in let loop macro match mod move mut \
    override priv pub ref return self static std struct super trait true try type typeof unsafe \
    unsized use virtual visible where while yield \
    add b bench build c clean clippy config d doc fetch fix fmt help info init install login \
    metadata new owner package publish r remove report rm run search t test tree update vendor \
    version yank";

pub fn ensure_free(course: &Course, name: &str) -> Result<()> {
    let is_word = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_lowercase())
            && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    let is_name = name.split('-').all(is_word);
    ensure!(is_name, "name it in lower-case words joined by `-`, as in n-queens");
    let lock = manifest::read(&course.root, "Cargo.lock")?;
    let packages = lock.get("package").and_then(|all| all.as_array_of_tables());
    let mut packages = packages.into_iter().flatten().filter_map(|one| one.get("name")?.as_str());
    let is_taken = RESERVED.split(' ').any(|word| word == name)
        || course.topic(name).is_ok()
        || packages.any(|package| package.replace('_', "-") == name);
    ensure!(!is_taken, "Rust, Cargo or this course uses the name {name} already; choose another");
    Ok(())
}
