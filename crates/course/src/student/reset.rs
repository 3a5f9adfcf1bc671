//! `cargo course reset`: a stage as it was handed out.

use anyhow::Result;
use check::starter::is_replaceable;
use syllabus::{Course, keep, say};

use crate::homework;

pub fn reset(course: &Course, id: &str) -> Result<()> {
    let id = &course.stage(id)?.id;
    let (path, starter) = (id.file(), course.starter(id)?);
    if keep::read(&course.root, &path)?.is_some_and(|it| is_replaceable(&course.root, id, &it)) {
        keep::write(&course.root, &path, starter.as_bytes())?;
        say!("{path} held no work of yours, and is as it was handed out.");
    } else {
        say!("{}", keep::replace(&course.root, &path, starter.as_bytes())?);
    }
    homework::return_to(course, id)
}
