//! What the student reads, the same on the watch screen as from a single command.

use anstyle::Style;
use anyhow::Result;
use check::diagnosis::NOT_WRITTEN;
use check::harness::report::{
    self, BAD, FAINT, GOOD, STRONG, WIDTH, account, paragraph, passing, warnings, wrap,
};
use check::harness::{Miss, StageResult, Work, explanation, plain, stage_line};
use syllabus::code::Outline;
use syllabus::{Course, Sources, Stage, StageId};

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

/// Where each function of a stage stands.
pub fn functions(course: &Course, id: &StageId, sources: &Sources, result: &StageResult) -> String {
    const STATES: [(Style, &str); 5] = [
        (GOOD, "✓ done"),
        (GOOD, "✓ no fault found"),
        (BAD, "✗ failing"),
        (BAD, "✗ used by a failing check"),
        (FAINT, "· not written"),
    ];
    let misses = Vec::from_iter(result.checks.iter().filter_map(|it| it.verdict.miss()));
    let (names, is_known) = (course.functions(id), misses.iter().all(|it| !it.function.is_empty()));
    let Some(outline) = Outline::of(&sources.text(id)).filter(|_| is_known && names.len() > 1)
    else {
        return passing(result);
    };
    let failures = Vec::from_iter(misses.into_iter().filter(|it| *it.diagnosis() != NOT_WRITTEN));
    let passed = result.checks.iter().filter(|it| it.verdict.is_pass());
    let passed = Vec::from_iter(passed.map(|it| it.check.title().replace(' ', "_")));
    let uses = |it: &Miss, name: &String| {
        outline.reached_from([&it.function]).contains(name)
            || it.failure.input.contains(&format!("{name}("))
    };
    // A check that uses several functions does not tell which is wrong. A method never runs alone.
    let is_sure = |it: &Miss| {
        let is_method =
            outline.functions().any(|own| own.name == it.function && !own.owner.is_empty());
        it.case.title().replace(' ', "_") == it.function
            || !is_method && names.iter().filter(|name| uses(it, name)).count() == 1
    };
    let state = |name: &String| {
        let states = [
            (0, result.is_complete() || passed.contains(name)),
            (2, failures.iter().any(|it| it.function == *name && is_sure(it))),
            (4, outline.functions().any(|it| it.name == *name && !it.is_written())),
            (3, failures.iter().any(|it| uses(it, name))),
            (0, outline.reached_from(&passed).contains(name)),
        ];
        states.iter().find(|it| it.1).map_or(1, |it| it.0)
    };
    let mut lines = vec![String::new()];
    for (at, (style, words)) in STATES.into_iter().enumerate() {
        let own = Vec::from_iter(names.iter().filter(|name| state(name) == at).cloned()).join(", ");
        let group = format!("{style}{words}:{style:#} {own}   ");
        match lines.last_mut() {
            _ if own.is_empty() => {}
            Some(last) if last.is_empty() || wrap(&format!("{last}{group}"), WIDTH).len() == 1 => {
                *last += &group
            }
            _ => lines.push(group),
        }
    }
    lines.iter().map(|line| paragraph(line.trim_end())).collect::<String>() + "\n"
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
    let head = functions(course, id, sources, result) + &doubts(result);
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
    paragraph(&format!(
        "{BAD}!{BAD:#} {} The grader will ask your instructor to look.",
        plain(doubt)
    ))
}

/// Later errors often follow from the first, and a beginner cannot tell which do.
pub fn first_error(errors: &str) -> String {
    let mut errors = errors.trim_end().split("\n\nerror");
    let first = plain(errors.next().unwrap_or_default());
    match errors.count() {
        0 => format!("{first}\n"),
        more => {
            format!("{first}\n\n{FAINT}Fix this error first. Errors after it: {more}.{FAINT:#}\n")
        }
    }
}
