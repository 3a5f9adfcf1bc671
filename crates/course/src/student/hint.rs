//! `cargo course hint`: one more hint each time, for the function that fails.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result};
use check::harness::report::{STRONG, paragraph};
use check::table::{LOOP_ALLOWED, Row, Rows};
use syllabus::{Course, Sources, Stage, keep, say};

use crate::homework::{Homework, scratch};
use crate::progress::Progress;

/// The hints that have been uncovered.
pub struct Hints {
    pub text: String,
    are_all: bool,
}

pub fn hint(course: &Course, id: Option<&str>) -> Result<()> {
    let mut homework = Homework::of_student(course)?;
    let all_done = "every stage is done; to see a hint all the same, name its stage";
    let stage = match id {
        Some(id) => homework.named(id)?,
        None => homework.current()?.context(all_done)?,
    };
    if homework.focus.is_empty() && course.functions(&stage.id).len() > 1 {
        homework.check(&[stage])?;
    }
    let Hints { text, are_all } =
        uncover_hint(course, stage, &homework.focus, &homework.sources, &homework.progress)?;
    let next = match are_all {
        true => format!("That was the last. The notes go further: {}", stage.notes),
        false => "Try with that first. If you ask again, the next hint tells more.".into(),
    };
    say!("{}: {}\n\n{text}{next}", stage.id, stage.title);
    Ok(())
}

/// Counts one more hint as seen. The count is no part of a submission.
pub fn uncover_hint(
    course: &Course,
    stage: &Stage,
    named: &str,
    sources: &Sources,
    progress: &Progress,
) -> Result<Hints> {
    let (id, failure) = (&stage.id, progress.of(stage).and_then(|it| it.first_miss()));
    let unwritten = verdict::warnings::failing_functions(id, &sources.text(id), None);
    let failing = failure.iter().map(|it| &*it.function);
    let mut functions = [named].into_iter().chain(failing).chain(unwritten.iter().map(|it| &**it));
    let function = functions.find(|name| !name.is_empty()).unwrap_or_default();
    let own = course.extras_of(id).hints.remove(function);
    let examples = examples(&course.table(id), function);
    let (path, subject) = match own.is_some() || examples.is_some() {
        true => (format!("hints/{id}.{function}"), format!(" for `{function}`")),
        false => (format!("hints/{id}"), String::new()),
    };
    let words = own.unwrap_or(stage.hints.to_vec()).into_iter().map(|hint| paragraph(&hint));
    // The examples are for a blank page. Once there is code, they count as seen.
    let skipped = usize::from(examples.is_some() && !unwritten.iter().any(|it| it == function));
    let hints = Vec::from_iter(examples.into_iter().chain(words));

    let seen = fs::read_to_string(scratch(course).join(&path)).ok();
    let seen: usize = seen.and_then(|count| count.parse().ok()).unwrap_or_default();
    let shown = hints.len().min(seen.max(skipped) + 1);
    keep::write(&scratch(course), &path, shown.to_string().as_bytes())?;
    let all = hints.len() - skipped;
    let hint = |(n, hint)| format!("{STRONG}Hint {n} of {all}{subject}{STRONG:#}\n{hint}\n");
    let text = (1..).zip(&hints[skipped..shown]).map(hint).collect();
    Ok(Hints { text, are_all: shown == hints.len() })
}

/// A few small rows of a recursion's table: one, and those whose input is a part of its input.
fn examples(table: &str, function: &str) -> Option<String> {
    let rows = Rows::of(function, &[table]);
    let is_short = |it: &&Row| it.call.len() + it.answer.len() < function.len() + 50;
    let short = Vec::from_iter(rows.all.iter().filter(is_short));
    let is_part = |part: &Row, whole: &Row| {
        let mut signs = whole.call.chars();
        part.call.chars().all(|sign| signs.any(|own| own == sign))
    };
    let variety = |family: &Vec<&Row>| BTreeSet::from_iter(family.iter().map(|it| it.answer)).len();
    let best = [200, 400].into_iter().find_map(|count| {
        let rows = short.iter().copied().take(count);
        let family = |whole| Vec::from_iter(rows.clone().filter(|it| is_part(it, whole)));
        let families = rows.clone().map(family).filter(|it| (4..=8).contains(&it.len()));
        families.rev().max_by_key(|it| (variety(it), it.len()))
    });
    let shown = best.unwrap_or(short.iter().copied().take(6).collect());
    let width = shown.iter().map(|it| it.call.len()).max()?;
    let lines = shown.iter().map(|it| format!("  {:width$}  gives  {}\n", it.call, it.answer));
    let ask = "Which rows can you answer at once? For the others, which row helps with which?\n";
    (!rows.remarks.contains(&LOOP_ALLOWED)).then(|| String::from_iter(lines) + ask)
}
