//! `cargo course hint`: one more hint each time.

use std::fs;

use anyhow::{Context, Result};
use syllabus::{Course, Stage};

use crate::examiner::{Examiner, scratch};
use crate::{keep, words};

pub fn hint(course: &Course, id: Option<&str>) -> Result<()> {
    let stage = match id {
        Some(id) => course.stage(id)?,
        None => Examiner::of_student(course)?
            .current()?
            .context("every stage is done; to see a hint all the same, name its stage")?,
    };
    let shown = uncover_hint(course, stage)?;
    let next = match shown < stage.hints.len() {
        true => "Try with that first. For the next hint, ask again.".into(),
        false => format!("That was the last. The notes go further: {}", stage.notes),
    };
    say!("{}: {}\n\n{}{next}", stage.id, stage.title, words::hints(stage, shown));
    Ok(())
}

/// Counts one more hint as seen, and gives the count. It is no part of a submission.
pub fn uncover_hint(course: &Course, stage: &Stage) -> Result<usize> {
    let path = format!("hints/{}", stage.id);
    let seen = fs::read_to_string(scratch(course).join(&path)).ok();
    let seen: usize = seen.and_then(|count| count.parse().ok()).unwrap_or_default();
    let shown = stage.hints.len().min(seen + 1);
    keep::write(&scratch(course), &path, shown.to_string().as_bytes())?;
    Ok(shown)
}
