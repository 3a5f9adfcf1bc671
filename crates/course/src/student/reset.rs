//! `cargo course reset`: a stage as it was handed out.

use anyhow::Result;
use syllabus::{Course, read};

use crate::keep;

pub fn reset(course: &Course, id: &str) -> Result<()> {
    let id = &course.stage(id)?.id;
    let starter = course.starter(id)?;
    if read(&course.root.join(id.file())).is_ok_and(|text| text == starter) {
        say!("{} is as it was handed out already.", id.file());
    } else {
        say!("{}", keep::replace(&course.root, &id.file(), starter.as_bytes())?);
    }
    Ok(())
}
