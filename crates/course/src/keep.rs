//! Writing over a file without losing what it held.

use std::fs;

use anyhow::{Context, Result};
use syllabus::Course;

/// Writes the file at `path` in the course, making its folder if need be.
pub fn write(course: &Course, path: &str, bytes: &[u8]) -> Result<()> {
    let file = course.root.join(path);
    fs::create_dir_all(file.parent().unwrap_or(&course.root))?;
    fs::write(file, bytes).with_context(|| format!("cannot write {path}"))
}

/// Copies the file at `path`, if there is one, to a new name that it gives back.
pub fn copy(course: &Course, path: &str) -> Result<Option<String>> {
    let file = course.root.join(path);
    if !file.exists() {
        return Ok(None);
    }
    let mut names = (1..).map(|number| format!(".course/kept/{number}/{path}"));
    let name = names.find(|name| !course.root.join(name).exists()).unwrap_or_default();
    write(course, &name, &fs::read(file).with_context(|| format!("cannot read {path}"))?)?;
    Ok(Some(name))
}
