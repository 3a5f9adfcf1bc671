//! `cargo course try`: the student's code on an input of their own.

use std::process::ExitCode;

use anyhow::{Result, bail};
use check::Failure;
use check::harness::plain;
use check::harness::report::{BAD, evidence};
use program::Views;
use syllabus::{Course, Evaluation, Sources, StageId, Watching};
use trace::Recording;
use viewer::{Culprit, Place, Run, STEP_LIMIT, Source};

use crate::homework::{Homework, Purpose};
use crate::words::first_error;

pub fn try_it(course: &Course, stage: &str, expression: &str, views: &Views) -> Result<ExitCode> {
    views.ensure_possible()?;
    let (id, sources) = (&course.stage(stage)?.id, Sources::of_student(course)?);
    let watching = match views.limits().events {
        0 => Watching::Nothing,
        _ if views.are_played() => Watching::Lines(STEP_LIMIT),
        _ => Watching::Calls(STEP_LIMIT),
    };
    let mut homework = Homework::new(course, sources.clone());
    let checker = homework.checker(Purpose::Experiments)?;
    let (recording, failure) = match checker.evaluate(id, &sources, expression, watching)? {
        Evaluation::BadExpression(errors) => {
            bail!("the mistake is in the expression, not in your file:\n{}", first_error(&errors))
        }
        Evaluation::BadFile(errors) => {
            say!("{BAD}{id}: does not compile{BAD:#}\n{}", first_error(&errors));
            return Ok(ExitCode::FAILURE);
        }
        Evaluation::Value { value, printed, recording } => {
            printed.lines().for_each(|line| say!("{}", plain(line)));
            say!("{}", plain(&value));
            (recording, None)
        }
        Evaluation::Stopped { miss, recording } => {
            say!("{BAD}{id}: {}{BAD:#}\n{}", miss.wording().title, evidence(&miss).trim_end());
            (recording, Some(miss.failure))
        }
    };
    views.show(&run(format!("{id}: {expression}"), id, &sources, recording, failure.as_ref()))?;
    Ok(if failure.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// A recording of a stage, beside its source.
pub fn run(
    title: String,
    id: &StageId,
    sources: &Sources,
    recording: Recording,
    failure: Option<&Failure>,
) -> Run {
    let source = Some(Source { path: id.file(), text: sources.text(id) });
    Run { title, recording, source, failure: failure.map(|it| shown(id, it)), companion: None }
}

fn shown(id: &StageId, failure: &Failure) -> viewer::Failure {
    let Failure { diagnosis, expected, got, picture, facts, suspects, .. } = failure;
    let parts =
        [("expected  ", expected), ("got       ", got), ("", &facts.join(" ")), ("", picture)];
    let parts = parts.into_iter().filter(|(_, text)| !text.is_empty());
    let parts: String = parts.map(|(label, text)| format!("\n{label}{text}")).collect();
    let places = suspects.iter().filter(|it| it.place.file == id.file());
    viewer::Failure {
        text: format!("{}{parts}", diagnosis.name),
        places: places
            .map(|it| Place { line: it.place.line, evidence: it.evidence.clone() })
            .collect(),
        culprit: if syllabus::ran_away(failure) { Culprit::Runaway } else { Culprit::Unknown },
    }
}
