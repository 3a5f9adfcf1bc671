//! `cargo course try`: the student's code on an input of their own.

use std::process::ExitCode;

use anyhow::{Result, bail};
use check::harness::plain;
use check::harness::report::{BAD, evidence};
use explain::{Evaluation, Watching};
use program::Views;
use syllabus::say;
use syllabus::{Course, Sources};
use viewer::STEP_LIMIT;

use super::page::run;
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
    let subject = homework.subject(id)?;
    if !subject.errors.is_empty() {
        return super::check::check(course, Some(stage), None, true);
    }
    let checker = homework.checker(Purpose::Experiments)?;
    let (recording, failure) = match explain::evaluate(checker, &subject, expression, watching)? {
        Evaluation::BadExpression(errors) => {
            bail!("the mistake is in the expression, not in your file:\n{}", first_error(&errors))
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
