//! Runs a stage's code for someone to watch: a failed check again, or any expression.

use anyhow::{Context, Result};
use check::Failure;
use check::diagnosis::{REPEATS, STACK_OVERFLOW, TOO_DEEP};
use check::harness::{CheckId, Miss, Outcome, Pace, Runner, Variation};
use trace::Recording;

use syllabus::{Course, Stage, StageId, Topic};
use verdict::{Checker, Checks, Goal};

use crate::Subject;
use crate::probes::{Detail, probes};

/// The name of the one failure that is none: it brings back an expression's value.
const VALUE: &str = "value";

const UNREADABLE: &str = "an argument cannot be read";

/// How much of a run to keep. The numbers are of events.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Watching {
    Nothing,
    Calls(usize),
    /// Also each line, with its variables.
    Lines(usize),
}

#[derive(Debug)]
pub enum Evaluation {
    /// As `{:?}` shows it.
    Value {
        value: String,
        printed: String,
        recording: Recording,
    },
    Stopped {
        miss: Box<Miss>,
        recording: Recording,
    },
    /// The compiler's errors.
    BadExpression(String),
}

/// The failing input of a check, line by line. It is empty if the code never ran.
pub fn replay(
    checker: &mut Checker,
    subject: &Subject,
    miss: &Miss,
    events: usize,
) -> Result<Recording> {
    let Subject { id, topic, judged, .. } = subject;
    let probes = probes(&subject.text(), Detail::Locals);
    if !miss.failure.watchable || checker.builder.build_changed(id, judged, &probes)?.is_none() {
        return Ok(Recording::default());
    }
    let only_trial = Some(miss.failure.trial);
    let variation = Variation { keep_events: Some(events), only_trial, ..Variation::default() };
    Ok(checker.run(topic, |runner| record(runner.varied(variation), &miss.case))?.1)
}

/// Evaluates an expression, with the stage's items and its kit's in scope.
pub fn evaluate(
    checker: &mut Checker,
    subject: &Subject,
    expression: &str,
    watching: Watching,
) -> Result<Evaluation> {
    let program = Checks::Given(checks(subject.topic));
    let checks = std::mem::replace(&mut checker.builder.checks, program);
    let mut evaluation = evaluate_in_copy(checker, subject, expression, expression, watching);
    if let (Ok(Evaluation::BadExpression(_)), Some(code)) = (&evaluation, as_printed(expression)) {
        match evaluate_in_copy(checker, subject, &code, expression, watching) {
            Ok(Evaluation::BadExpression(_)) => {}
            Ok(Evaluation::Stopped { miss, .. }) if miss.failure.got.contains(UNREADABLE) => {}
            second => evaluation = second,
        }
    }
    checker.builder.checks = checks;
    evaluation
}

/// Code for a call as a failure prints it, such as `mirror(5(2, _))`, which is not Rust.
fn as_printed(call: &str) -> Option<String> {
    let read = |text: &&str| format!("::trace::text::read({text:?}).expect({UNREADABLE:?})");
    let arguments = Vec::from_iter(trace::text::items(call).iter().map(read)).join(", ");
    Some(format!("{}({arguments})", call.split_once('(')?.0))
}

fn evaluate_in_copy(
    checker: &mut Checker,
    subject: &Subject,
    code: &str,
    expression: &str,
    watching: Watching,
) -> Result<Evaluation> {
    let Subject { id, topic, .. } = subject;
    let text = match subject.judged.stage(id) {
        Some(_) => subject.text(),
        None => checker.builder.course.starter(id)?,
    };
    // In a file of its own, the expression is shown by the compiler as it was typed.
    let file = format!("exercises/{}/src/{}/expression", id.topic, id.name);
    let block = if code.contains(';') { ["{ ", "\n}"] } else { ["", ""] };
    let mut sources = subject.with(format!("{text}\n{}", entry(checker.builder.course, topic, id)));
    sources.insert(file.clone(), block.join(code).into())?;

    let (changes, keep_events) = match watching {
        Watching::Nothing => (Vec::new(), None),
        Watching::Calls(events) => (Vec::new(), Some(events)),
        Watching::Lines(events) => (probes(&text, Detail::Locals), Some(events)),
    };
    if checker.builder.build_changed(id, &sources, &changes)?.is_none() {
        let errors = checker.builder.compile(topic, &sources, Goal::Verdict)?.err();
        let errors = errors.context("this file cannot be watched; try it with no view")?;
        let said = checker.builder.worded(id, &errors);
        return Ok(Evaluation::BadExpression(said.replace(&file, "expression")));
    }

    let variation = Variation { keep_events, ..Variation::default() };
    let (Outcome { check, failure, printed, .. }, recording) = checker.run(topic, |runner| {
        let runner = Runner { pace: Pace::Echoing, ..runner.varied(variation) };
        record(runner, &CheckId::new(&id.name, "run"))
    })?;
    let mut failure = failure.context("the expression was not evaluated")?;
    if failure.diagnosis.name == VALUE {
        return Ok(Evaluation::Value { value: failure.got, printed, recording });
    }
    failure.input = expression.into();
    failure.got = failure.got.replace(&file, "expression");
    Ok(Evaluation::Stopped { miss: Box::new(Miss::new(&check, failure, printed)), recording })
}

/// Whether a failure is of calls that went ever deeper.
pub fn ran_away(failure: &Failure) -> bool {
    [REPEATS, TOO_DEEP, STACK_OVERFLOW].contains(&failure.diagnosis)
}

/// Runs a case, and takes its recording. A process that is killed leaves none,
/// so then the run is made again, and stopped in good time.
fn record(mut runner: Runner, case: &CheckId) -> std::io::Result<(Outcome, Recording)> {
    runner.limits.memory_bytes *= 4;
    let take = |outcome: &mut Outcome| outcome.failure.as_mut()?.recording.take();
    let mut outcome = runner.run(case)?;
    let mut recording = take(&mut outcome);
    if let (None, Some(events)) = (&recording, runner.variation.keep_events) {
        runner.variation.experiment.fuel = Some(4 * events as u64);
        recording = take(&mut runner.run(case)?);
    }
    Ok((outcome, *recording.unwrap_or_default()))
}

/// What is added to a stage's file. Where the stage and the kit share a name, the stage's wins.
fn entry(course: &Course, topic: &Topic, id: &StageId) -> String {
    let kits: String =
        course.kits(topic).iter().map(|it| format!("use {}::*;", it.replace('-', "_"))).collect();
    let stage = &id.name;
    format!(
        "#[allow(unused)] pub mod typed_in {{
    {kits}
    pub fn value() -> String {{
        use super::*;
        ::std::format!(\"{{:?}}\", include!(\"{stage}/expression\"))
    }}
}}
"
    )
}

/// For each stage, a check that evaluates the expression.
fn checks(topic: &Topic) -> String {
    let module = |Stage { id, .. }: &Stage| {
        let name = &id.name;
        format!("use stages::{name}::*; mod {name} {{ use crate::run; check::register!(run); }}")
    };
    let modules: String = topic.modules().map(module).collect();
    format!(
        "{modules} fn run() {{
            check::trying(\"\");
            check::Failure::new(check::Diagnosis::new({VALUE:?}, \"\")).got(typed_in::value()).raise()
        }}"
    )
}
