//! A ruled-out call costs a check only if it supplied that check's answer: with a constant in
//! its place, and no assertion to object, the answer is wrong.

use anyhow::Result;
use check::diagnosis::{FORBIDDEN_CALL, PANIC};
use check::harness::{CheckId, CheckResult, Pace, Runner, StageResult, Variation};
use check::{Failure, Suspect};
use syllabus::code::{Splice, spliced};
use syllabus::{Sources, StageId};
use trace::probe::Experiment;

use super::calls::{Use, Uses, ruled_out};
use crate::{Checker, Goal};

/// Checks that pass, and the build that they pass on.
#[derive(Default)]
pub struct Passes {
    pub sources: Sources,
    pub checks: Vec<CheckId>,
}

pub fn judge(
    checker: &mut Checker,
    id: &StageId,
    Passes { sources, checks }: &Passes,
    result: &mut StageResult,
) -> Result<()> {
    let topic = checker.builder.course.topic(&id.topic)?;
    let uses = ruled_out(&mut checker.builder, id, sources)?;
    let unread = |path| format!("{path} is too long to be read for calls that the task rules out.");
    result.doubts.extend(uses.unread.iter().map(unread));
    let doubt = |Use { place, name, .. }: &Use| {
        format!("{place} may use `{name}`, which the task rules out.")
    };
    let (calls, unclear): (Vec<&Use>, Vec<&Use>) =
        uses.all.iter().partition(|it| it.call.is_some());
    result.doubts.extend(unclear.into_iter().map(doubt));
    let Some(first) = calls.first() else { return Ok(()) };
    if checker.objection(topic, sources).is_some()
        || checker.builder.compile(topic, &without(&uses, sources), Goal::Experiment)?.is_err()
    {
        result.doubts.push(doubt(first));
        return Ok(());
    }

    let mut failures = Vec::new();
    // The constant for a `bool` is `false` in the first run, and `true` in the second.
    let mut checks = checks.clone();
    for edit in [0, 1] {
        let cases = checker.cases_of(topic, &checks)?;
        let experiment = Experiment { edit, ..Experiment::default() };
        failures = checker.run(topic, |runner| {
            let runner = runner.varied(Variation { experiment, ..Variation::default() });
            Runner { pace: Pace::Thorough, ..runner }.verdicts(&cases)
        })?;
        failures.retain(|it| it.verdict.miss().is_some());
        checks = failures.iter().map(|it| it.check.clone()).collect();
    }

    let suspect = |Use { name, place, .. }: &&Use| {
        let text = sources.texts().into_iter().find(|it| it.0 == place.file)?.1;
        let text = text.lines().nth(place.line as usize - 1)?.into();
        Some(Suspect { place: place.clone(), text, evidence: format!("This line calls `{name}`.") })
    };
    let failure = Failure {
        facts: vec!["Your answers are right with such calls, and wrong without them.".into()],
        suspects: calls.iter().filter_map(suspect).take(3).collect(),
        ..Failure::new(FORBIDDEN_CALL)
    };
    // After a panic, nobody knows what the answer would have been.
    for CheckResult { check, verdict } in failures {
        match verdict.miss().is_some_and(|miss| miss.diagnosis().name != PANIC.name) {
            true => result.take_away(&check, failure.clone()),
            false => result.doubts.push(doubt(first)),
        }
    }
    Ok(())
}

/// The files with a constant in place of each call, and with assertions that cannot fail.
fn without(uses: &Uses, sources: &Sources) -> Sources {
    sources.texts().into_iter().fold(sources.clone(), |copy, (path, text)| {
        let mut splices = Vec::new();
        for call in uses.all.iter().filter(|it| it.place.file == path).flat_map(|it| &it.call) {
            splices.push(Splice::insert(call.start, "::trace::empty!("));
            splices.push(Splice::insert(call.end, ")"));
        }
        let assertions = uses.assertions.iter().filter(|it| it.0 == path);
        splices.extend(assertions.map(|(_, name)| Splice::new(name.clone(), "::trace::unchecked")));
        if splices.is_empty() { copy } else { copy.with_file(&path, spliced(&text, &splices)) }
    })
}
