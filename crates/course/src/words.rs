//! What the student reads, the same on the watch screen as from a single command.

use anyhow::Result;
use check::harness::report::{BAD, FAINT, GOOD, STRONG, WIDTH, wrap};
use check::harness::{Status, explanation, plain, stage_line};
use syllabus::{Course, Stage};

use crate::examiner::Progress;

const BAR_CELLS: usize = 34;

pub fn progress_bar(course: &Course, progress: &Progress) -> String {
    let all = course.stages().count();
    let done = course.stages().filter(|stage| progress.is_done(stage)).count();
    let full = done * BAR_CELLS / all.max(1);
    let (full, empty) = ("█".repeat(full), "░".repeat(BAR_CELLS - full));
    format!("{GOOD}{full}{GOOD:#}{FAINT}{empty}{FAINT:#} {done} of {all} stages done")
}

/// A stage's line in a list.
pub fn line(stage: &Stage, progress: &Progress) -> String {
    let unknown = || format!("{FAINT}  {:<24} checking…{FAINT:#}", stage.id);
    progress.of(stage).map_or_else(unknown, stage_line)
}

/// The comment at the top of a stage's file.
pub fn task(course: &Course, stage: &Stage) -> Result<String> {
    let mut text = String::new();
    let mut indent = "";
    for line in course.starter(&stage.id)?.lines().map_while(|line| line.strip_prefix("//!")) {
        match line.strip_prefix(' ').unwrap_or(line) {
            fence if fence.starts_with("```") => {
                indent = if indent.is_empty() { "    " } else { "" }
            }
            line => text += &format!("{indent}{line}\n"),
        }
    }
    Ok(text)
}

/// How an examined stage did, ending with what to do next.
pub fn verdict(course: &Course, stage: &Stage, progress: &Progress) -> Result<String> {
    let Some(report) = progress.of(stage) else { return Ok("Checking…\n".into()) };
    let (id, open) = (&stage.id, format!("{STRONG}Open {}{STRONG:#}\n", stage.id.file()));
    Ok(match (&report.status, report.first_failure()) {
        (Status::Done, _) => {
            format!("{GOOD}✓ {id}: all {} checks pass.{GOOD:#}\n", report.outcomes.len())
        }
        (Status::DoesNotCompile, _) => {
            let errors = first_error(progress.remarks(stage));
            format!("{BAD}{id}: does not compile{BAD:#}\n{errors}\n{open}")
        }
        (_, Some((outcome, failure))) => explanation(stage, outcome, failure),
        (Status::NotStarted, None) if !course.root.join(id.file()).exists() => {
            format!("{} is missing. To get it back: cargo course reset {id}\n", id.file())
        }
        (Status::NotStarted, None) => {
            format!("{}\nNotes: {}\n{open}", task(course, stage)?, stage.notes)
        }
        (_, None) => {
            format!("{}\nTo check it alone: cargo course check {id}\n", stage_line(report))
        }
    })
}

/// Later errors often follow from the first, and a beginner cannot tell which do.
fn first_error(errors: &str) -> String {
    let mut errors = errors.trim_end().split("\n\nerror");
    let first = plain(errors.next().unwrap_or_default());
    match errors.count() {
        0 => format!("{first}\n"),
        more => {
            format!("{first}\n\n{FAINT}Mend this error first. Errors after it: {more}.{FAINT:#}\n")
        }
    }
}

/// The first `shown` hints of a stage.
pub fn hints(stage: &Stage, shown: usize) -> String {
    let all = stage.hints.len();
    let hint = |(number, hint): (usize, &String)| {
        format!("{STRONG}Hint {number} of {all}{STRONG:#}\n{}\n\n", wrap(hint, WIDTH).join("\n"))
    };
    (1..=shown).zip(&stage.hints).map(hint).collect()
}
