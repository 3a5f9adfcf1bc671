//! Runs a stage's code for someone to watch: a failed check again, or any expression.

use anyhow::{Context, Result};
use check::Failure;
use check::diagnosis::{REPEATS, STACK_OVERFLOW, TOO_DEEP};
use check::harness::{CheckId, Limits, Miss, Outcome, Pace, Runner, Variation};
use trace::Recording;
use trace::probe::Experiment;

use crate::build::{Goal, crate_name};
use crate::checker::for_experiment;
use crate::rewrite::probes::{Detail, probes};
use crate::{Checker, Checks, Course, Message, Sources, StageId, Topic};

/// The name of the one failure that is none: it brings back an expression's value.
const VALUE: &str = "value";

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
    BadFile(String),
}

impl Checker<'_> {
    /// The failing input of a check, line by line. It is empty if the code never ran.
    pub fn replay(
        &mut self,
        id: &StageId,
        sources: &Sources,
        miss: &Miss,
        events: usize,
    ) -> Result<Recording> {
        let sources = for_experiment(self.builder.course, id, sources);
        let probes = probes(&sources.text(id), Detail::Locals);
        if !miss.failure.watchable || self.builder.build_changed(id, &sources, &probes)?.is_none() {
            return Ok(Recording::default());
        }
        let only_trial = Some(miss.failure.trial);
        let variation = Variation { keep_events: Some(events), only_trial, ..Variation::default() };
        let topic = self.builder.course.topic(&id.topic)?;
        Ok(self.run(topic, |runner| record(runner, &miss.case, variation))?.1)
    }

    /// Evaluates an expression, with the stage's items and its kit's in scope.
    pub fn evaluate(
        &mut self,
        id: &StageId,
        sources: &Sources,
        expression: &str,
        watching: Watching,
    ) -> Result<Evaluation> {
        let checks = std::mem::replace(&mut self.builder.checks, Checks::Expression);
        let evaluation = self.evaluate_in_copy(id, sources, expression, watching);
        self.builder.checks = checks;
        evaluation
    }

    fn evaluate_in_copy(
        &mut self,
        id: &StageId,
        written: &Sources,
        expression: &str,
        watching: Watching,
    ) -> Result<Evaluation> {
        let course = self.builder.course;
        let topic = course.topic(&id.topic)?;
        let mut sources = for_experiment(course, id, written);
        let text = match sources.stage(id) {
            Some(_) => sources.text(id),
            None => course.starter(id)?,
        };
        // In a file of its own, the expression is shown by the compiler as it was typed.
        let file = format!("exercises/{}/src/{}/expression", id.topic, id.name);
        let block = if expression.contains(';') { ["{ ", "\n}"] } else { ["", ""] };
        sources.insert(file.clone(), block.join(expression).into())?;
        sources.set_stage(id, format!("{text}\n{}", entry(topic, id)));

        let (changes, keep_events) = match watching {
            Watching::Nothing => (Vec::new(), None),
            Watching::Calls(events) => (Vec::new(), Some(events)),
            Watching::Lines(events) => (probes(&text, Detail::Locals), Some(events)),
        };
        if self.builder.build_changed(id, &sources, &changes)?.is_none() {
            // Only the text as it was written gives errors that its writer can know again.
            if written.stage(id).is_some() {
                sources.set_stage(id, format!("{}\n{}", written.text(id), entry(topic, id)));
            }
            let errors = self.builder.compile(topic, &sources, Goal::Verdict)?.err();
            let errors = errors.context("this file cannot be watched; try it with no view")?;
            let is_typed = |error: &Message| {
                let is_appended = |span| span >= sources.text(id).len() - entry(topic, id).len();
                error.spans.iter().any(|span| span.file() == file)
                    || error.place_in(id).is_some_and(|span| is_appended(span.bytes().start))
            };
            let (typed, own): (Vec<_>, Vec<_>) = errors.into_iter().partition(is_typed);
            let said = |errors| self.builder.explained(id, &written.text(id), errors);
            return Ok(match own.is_empty() {
                true => Evaluation::BadExpression(said(&typed).replace(&file, "expression")),
                false => Evaluation::BadFile(said(&own)),
            });
        }

        let (Outcome { check, failure, printed, .. }, recording) = self.run(topic, |runner| {
            let mut cases = runner.list()?;
            cases.retain(|case| case.stage() == id.name);
            let runner = Runner { pace: Pace::Echoing, ..runner.clone() };
            record(&runner, &cases[0], Variation { keep_events, ..Variation::default() })
        })?;
        let mut failure = failure.context("the expression was not evaluated")?;
        if failure.diagnosis.name == VALUE {
            return Ok(Evaluation::Value { value: failure.got, printed, recording });
        }
        failure.input = expression.into();
        failure.got = failure.got.replace(&file, "expression");
        Ok(Evaluation::Stopped { miss: Box::new(Miss::new(&check, failure, printed)), recording })
    }
}

/// Whether a failure is of calls that went ever deeper.
pub fn ran_away(failure: &Failure) -> bool {
    [REPEATS, TOO_DEEP, STACK_OVERFLOW].contains(&failure.diagnosis)
}

/// Runs a case, and takes its recording. A process that is killed leaves none,
/// so then the run is made again, and stopped in good time.
fn record(
    runner: &Runner,
    case: &CheckId,
    variation: Variation,
) -> std::io::Result<(Outcome, Recording)> {
    let limits = Limits { memory_bytes: 4 * runner.limits.memory_bytes, ..runner.limits };
    let run = |variation| Runner { limits, ..runner.varied(variation) }.run(case);
    let take = |outcome: &mut Outcome| outcome.failure.as_mut()?.recording.take();
    let mut outcome = run(variation.clone())?;
    let recording = match (take(&mut outcome), variation.keep_events) {
        (None, Some(events)) => {
            let experiment = Experiment { fuel: Some(4 * events as u64), ..Experiment::default() };
            take(&mut run(Variation { experiment, ..variation })?)
        }
        (recording, _) => recording,
    };
    Ok((outcome, *recording.unwrap_or_default()))
}

/// What is added to a stage's file. Where the stage and the kit share a name, the stage's wins.
fn entry(topic: &Topic, id: &StageId) -> String {
    let (kit, stage) = (crate_name(topic) + "_kit", &id.name);
    format!(
        "#[allow(unused)] pub mod typed_in {{
    use {kit}::*;
    pub fn value() -> String {{
        use super::*;
        ::std::format!(\"{{:?}}\", include!(\"{stage}/expression\"))
    }}
}}
"
    )
}

/// A program of checks, which has for each stage one that evaluates the expression.
pub(crate) fn main(course: &Course, topic: &Topic) -> String {
    let stages: String = (topic.modules().map(|stage| &stage.id.name))
        .map(|stage| {
            format!(
                "use stages::{stage}::*;
                check::inventory::submit!(Registered {{ path: \"{stage}::expression\", line: 0, run }});"
            )
        })
        .collect();
    let (list, topic) =
        (course.root.join("crates").join(&topic.name).join("stages.toml"), &topic.name);
    format!(
        "use check::harness::{{Allocator, Registered, Suite, allocator}};
        {stages}
        fn run() {{
            check::trying(\"\");
            check::Failure::new(check::Diagnosis::new({VALUE:?}, \"\")).got(typed_in::value()).raise()
        }}
        fn main() -> std::process::ExitCode {{
            #[global_allocator]
            static ALLOCATOR: Allocator = allocator();
            let stages = include_str!({list:?});
            check::harness::main(&Suite {{ topic: {topic:?}, stages, package: \"\", allocator: &ALLOCATOR }})
        }}"
    )
}

#[cfg(test)]
mod tests {
    use check::harness::{cores, in_parallel};
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::catalogue::{Verdict, entries};
    use crate::{Builder, Toolchain};

    /// The checks that a right answer fails once it has probes, as a replay gives it.
    fn failures(checker: &mut Checker, id: &StageId, text: &str) -> Result<Vec<String>> {
        let course = checker.builder.course;
        let sources = Sources::of_reference(course)?.with(id, text.into());
        let (sources, topic) = (for_experiment(course, id, &sources), course.topic(&id.topic)?);
        let probes = probes(&sources.text(id), Detail::Locals);
        let kept = checker.builder.build_changed(id, &sources, &probes)?;
        if kept.is_none_or(|kept| 2 * kept.len() <= probes.len()) {
            return Ok(vec![format!("{id}: most probes do not compile")]);
        }
        let variation =
            Variation { keep_events: Some(1_000), only_trial: Some(1), ..Variation::default() };
        let mut failures = Vec::new();
        for case in checker.cases(topic)?.iter().filter(|case| case.stage() == id.name) {
            let (outcome, _) = checker.run(topic, |it| record(it, case, variation.clone()))?;
            failures.extend(outcome.failure.map(|it| format!("{case}: {}", it.diagnosis.name)));
        }
        Ok(failures)
    }

    #[test]
    #[ignore = "takes minutes"]
    fn probes_change_no_right_answers_verdict() -> Result<()> {
        let course = Course::find(None)?;
        let (toolchain, mut answers) = (Toolchain::build(&course)?, Vec::new());
        for id in course.stages().map(|stage| &stage.id) {
            let right = entries(&course, id)?.into_iter().filter(|it| it.verdict == Verdict::Right);
            answers.extend(
                right.map(|it| it.source).chain([course.reference(id)?]).map(|it| (id, it)),
            );
        }
        let folder = tempfile::tempdir()?;
        let failures = in_parallel(cores(), &answers, |job, (id, text)| {
            let builder = Builder::new(&course, &toolchain, &folder.path().join(job.to_string()));
            failures(&mut Checker::new(builder), id, text)
        })?;
        assert_eq!(failures.concat(), Vec::<String>::new());
        Ok(())
    }
}
