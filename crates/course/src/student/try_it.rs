//! `cargo course try`: the student's code on an input of their own.

use std::process::ExitCode;

use anyhow::{Result, bail};
use check::harness::plain;
use check::harness::report::{BAD, FAINT, account, evidence};
use check::table::{ANY_ORDER, Rows};
use explain::{Evaluation, Watching};
use program::Views;
use syllabus::stub::squeezed;
use syllabus::{Course, Stage, StageId, say};
use trace::text::items;
use viewer::STEP_LIMIT;

use super::check::{Check, check};
use super::page::run;
use crate::functions::misses;
use crate::homework::{Homework, Purpose};
use crate::words::first_error;

pub fn try_it(course: &Course, stage: &str, expression: &str, views: &Views) -> Result<ExitCode> {
    views.ensure_possible()?;
    let mut homework = Homework::of_student(course)?;
    let stage @ Stage { id, .. } = homework.named(stage)?;
    let watching = match views.limits().events {
        0 => Watching::Nothing,
        _ if views.are_played() => Watching::Lines(STEP_LIMIT),
        _ => Watching::Calls(STEP_LIMIT),
    };
    let subject = homework.subject(id)?;
    if !subject.errors.is_empty() {
        return check(course, Check { id: Some(id.to_string()), ..Check::default() });
    }
    let checker = homework.checker(Purpose::Experiments)?;
    let evaluation = explain::evaluate(checker, &subject, expression, watching)?;
    let expected = expected(course, id, expression);
    let (recording, failure) = match evaluation {
        Evaluation::BadExpression(errors) => {
            // An input that a check tells in words can only be run by that check.
            homework.check(&[stage])?;
            let mut all = homework.progress.of(stage).into_iter().flat_map(misses);
            if let Some(miss) = all.find(|it| squeezed(&it.failure.input) == squeezed(expression)) {
                say!("{}", account(id, miss).trim_end());
                return Ok(ExitCode::FAILURE);
            }
            bail!("the mistake is in the expression, not in your file:\n{}", first_error(&errors))
        }
        Evaluation::Value { value, printed, recording } => {
            printed.lines().for_each(|line| say!("{}", plain(line)));
            say!("{}", plain(&value));
            expected.inspect(|it| say!("{FAINT}expected{FAINT:#} {it}"));
            (recording, None)
        }
        Evaluation::Stopped { mut miss, recording } => {
            miss.failure.expected = expected.unwrap_or(miss.failure.expected);
            say!("{BAD}{id}: {}{BAD:#}\n{}", miss.wording().title, evidence(&miss).trim_end());
            (recording, Some(miss.failure))
        }
    };
    let title = format!("{id}: {expression}");
    views.show(&run(title, id, &homework.sources, recording, failure.as_ref()))?;
    Ok(if failure.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// The answer in the stage's table, however the call's lists are written.
fn expected(course: &Course, id: &StageId, expression: &str) -> Option<String> {
    let (table, (function, _)) = (course.table(id), expression.split_once('(')?);
    let bare = |it: &str| it.trim_start_matches('&').trim_start_matches("vec!").replace(", ", ",");
    let parts = |call: &str| Vec::from_iter(items(call).iter().map(|it| bare(it)));
    let rows = Rows::of(function.trim(), &[&table]);
    let order = if rows.remarks.contains(&ANY_ORDER) { ", in any order" } else { "" };
    let row = rows.all.iter().find(|row| parts(row.call) == parts(expression))?;
    Some(format!("{}{order}", row.answer))
}
