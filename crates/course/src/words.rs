//! What the student reads, the same on the watch screen as from a single command.

use anyhow::Result;
use check::harness::report::{self, BAD, FAINT, GOOD, STRONG, account, paragraph, warnings};
use check::harness::{StageResult, Work, explanation, plain, stage_line};
use syllabus::{Course, Sources, Stage};

use crate::functions;
use crate::progress::Progress;

const BAR_CELLS: usize = 34;

pub fn progress_bar(course: &Course, progress: &Progress) -> String {
    let all = course.stages().count();
    let done = course.stages().filter(|stage| progress.is_done(stage)).count();
    if course.stages().any(|stage| progress.of(stage).is_none()) {
        return format!("{FAINT}{} counting the stages{FAINT:#}", "░".repeat(BAR_CELLS));
    }
    let full = done * BAR_CELLS / all.max(1);
    let (full, empty) = ("█".repeat(full), "░".repeat(BAR_CELLS - full));
    format!("{GOOD}{full}{GOOD:#}{FAINT}{empty}{FAINT:#} {done} of {all} stages done")
}

/// A stage's line in a list.
pub fn line(stage: &Stage, progress: &Progress) -> String {
    let unknown = || format!("{FAINT}  {:<24} checking…{FAINT:#}", stage.id);
    progress.status(stage).map_or_else(unknown, |status| stage_line(&stage.id, &status))
}

/// The comment at the top of a stage's file.
pub fn task(course: &Course, stage: &Stage) -> Result<String> {
    let (mut text, mut is_code) = (String::new(), false);
    for line in course.starter(&stage.id)?.lines().map_while(|line| line.strip_prefix("//!")) {
        match line.strip_prefix(' ').unwrap_or(line) {
            fence if fence.starts_with("```") => is_code = !is_code,
            line if is_code => text += &format!("    {line}\n"),
            line => text += &format!("{line}\n"),
        }
    }
    Ok(text)
}

/// How a checked stage did, ending with what to do next. A search changes only the second part.
pub fn verdict(
    course: &Course,
    stage: &Stage,
    sources: &Sources,
    progress: &Progress,
) -> Result<(String, String)> {
    let Some(result) = progress.of(stage) else {
        return Ok(("Checking…\n".into(), String::new()));
    };
    let (id, open) = (&stage.id, format!("{STRONG}Open {}{STRONG:#}\n", place(stage, result)));
    let head = functions::states(course, id, sources, result) + &doubts(result);
    let text = match (&result.work, result.first_miss()) {
        (Work::Missing, _) => {
            format!("{} is missing. To get it back: cargo course reset {id}\n", id.file())
        }
        (Work::Untouched, _) => format!("{}\nNotes: {}\n{open}", task(course, stage)?, stage.notes),
        (Work::DoesNotCompile(errors), _) => {
            format!("{head}{BAD}{id}: does not compile{BAD:#}\n{}{open}", first_error(errors))
        }
        (_, Some(miss)) => {
            let mut so_far = miss.clone();
            so_far.failure.suspects.clear();
            let (opening, whole) = (account(id, &so_far), explanation(stage, miss));
            return Ok((head + &opening, whole[opening.len()..].to_owned() + &remarks(result)));
        }
        _ if result.is_complete() => {
            let (all, warnings) = (result.checks.len(), warnings(&result.warnings));
            format!("{GOOD}✓ {id}: all {all} checks pass.{GOOD:#}\n{}{warnings}", doubts(result))
        }
        _ => format!("{}\nTo check it alone: cargo course check {id}\n", line(stage, progress)),
    };
    Ok((text, remarks(result)))
}

/// The stage's file, with the line to look at if one is known.
pub fn place(stage: &Stage, result: &StageResult) -> String {
    let named = match (&result.work, result.first_miss()) {
        (Work::DoesNotCompile(errors), _) => {
            errors.split("--> ").nth(1).and_then(|it| it.lines().next()).map(plain)
        }
        (_, miss) => miss.map(|miss| report::place(&stage.id, miss)),
    };
    named.unwrap_or(stage.id.file())
}

fn doubts(result: &StageResult) -> String {
    result.doubts.iter().map(|it| doubt(it) + "\n").collect()
}

pub fn remarks(result: &StageResult) -> String {
    result.remarks.iter().map(|it| format!("\n{}", paragraph(&plain(it)))).collect()
}

/// Something that costs no mark by itself.
pub fn doubt(doubt: &str) -> String {
    let doubt = plain(doubt);
    paragraph(&format!("{BAD}!{BAD:#} {doubt} The grader will ask your instructor to look."))
}

/// Later errors often follow from the first, and a beginner cannot tell which do.
pub fn first_error(errors: &str) -> String {
    let mut errors = errors.trim_end().split("\n\nerror");
    let first = plain(errors.next().unwrap_or_default());
    match errors.count() {
        0 => format!("{first}\n"),
        n => format!("{first}\n\n{FAINT}Fix this error first. Errors after it: {n}.{FAINT:#}\n"),
    }
}
