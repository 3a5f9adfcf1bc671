//! `cargo course hint`: one more hint each time, for the function that fails.

use std::fs;

use anyhow::{Context, Result};
use check::harness::report::{STRONG, paragraph};
use syllabus::say;
use syllabus::{Course, Sources, Stage};

use crate::homework::{Homework, scratch};
use crate::progress::Progress;
use syllabus::keep;

/// The hints that have been uncovered.
pub struct Hints {
    pub text: String,
    are_all: bool,
}

pub fn hint(course: &Course, id: Option<&str>) -> Result<()> {
    let mut homework = Homework::of_student(course)?;
    let stage = match id {
        Some(id) => course.stage(id)?,
        None => homework
            .current()?
            .context("every stage is done; to see a hint all the same, name its stage")?,
    };
    if !course.extras_of(&stage.id).hints.is_empty() {
        homework.check(&[stage])?;
    }
    let Hints { text, are_all } =
        uncover_hint(course, stage, &homework.sources, &homework.progress)?;
    let next = match are_all {
        true => format!("That was the last. The notes go further: {}", stage.notes),
        false => "Try with that first. For the next hint, ask again.".into(),
    };
    say!("{}: {}\n\n{text}{next}", stage.id, stage.title);
    Ok(())
}

/// Counts one more hint as seen. The count is no part of a submission.
pub fn uncover_hint(
    course: &Course,
    stage: &Stage,
    sources: &Sources,
    progress: &Progress,
) -> Result<Hints> {
    let failure = progress.of(stage).and_then(|result| Some(&result.first_miss()?.failure));
    let functions =
        verdict::warnings::failing_functions(&stage.id, &sources.text(&stage.id), failure);
    let mut own = course.extras_of(&stage.id).hints;
    let (path, subject, hints) = match functions.iter().find_map(|name| own.remove_entry(name)) {
        Some((name, hints)) => {
            (format!("hints/{}.{name}", stage.id), format!(" for `{name}`"), hints)
        }
        None => (format!("hints/{}", stage.id), String::new(), stage.hints.to_vec()),
    };

    let seen = fs::read_to_string(scratch(course).join(&path)).ok();
    let seen: usize = seen.and_then(|count| count.parse().ok()).unwrap_or_default();
    let (shown, all) = (hints.len().min(seen + 1), hints.len());
    keep::write(&scratch(course), &path, shown.to_string().as_bytes())?;
    let hint = |(number, hint): (usize, &String)| {
        format!("{STRONG}Hint {number} of {all}{subject}{STRONG:#}\n{}\n", paragraph(hint))
    };
    Ok(Hints { text: (1..=shown).zip(&hints).map(hint).collect(), are_all: shown == all })
}
