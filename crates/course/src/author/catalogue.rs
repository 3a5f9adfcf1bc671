//! Holds the checks to the catalogue of mistakes.

use std::collections::BTreeMap;

use anyhow::Result;
use check::harness::{Outcome, Runner, explanation};
use syllabus::catalogue::{Entry, Verdict};
use syllabus::{Course, Sources, Stage, Workshop};

/// Says what a stage's catalogue lacks.
pub fn gap(stage: &Stage, entries: &[Entry]) -> Option<String> {
    let count =
        |is: fn(&Verdict) -> bool| entries.iter().filter(|entry| is(&entry.verdict)).count();
    let enough = count(|verdict| matches!(verdict, Verdict::Mistake(_))) >= 2
        && count(|verdict| *verdict == Verdict::Constant) >= 1
        && count(|verdict| *verdict == Verdict::Right) >= 1;
    (!enough).then(|| {
        format!("{}: its catalogue needs two mistakes, a constant and a right answer", stage.id)
    })
}

/// Checks one entry among the reference's other stages, and says how it went wrong.
pub fn problem(course: &Course, workshop: &mut Workshop, entry: &Entry) -> Result<Option<String>> {
    let stage = course.stage(&entry.stage.name)?;
    let mut sources = Sources::of_reference(course)?;
    sources.set_stage(&stage.id, entry.source.as_str());
    let built = workshop.build(course.topic(&stage.id.topic)?, &sources)?;

    let runner = Runner::new(&built.program);
    let mut checks = runner.list()?;
    checks.retain(|check| check.stage() == stage.id.name);
    let mut outcomes = checks.iter().map(|check| runner.run(check));
    let problem = if let Some(errors) = built.set_aside.values().next() {
        Some(format!("does not compile\n{errors}"))
    } else if entry.verdict == Verdict::Constant {
        earns_marks(&outcomes.collect::<Result<Vec<_>, _>>()?)
    } else {
        let first = outcomes
            .find(|outcome| !outcome.as_ref().is_ok_and(|outcome| outcome.failure.is_none()));
        misjudged(stage, &entry.verdict, first.transpose()?)
    };
    Ok(problem.map(|problem| format!("{}, {:?}: {problem}", stage.id, entry.name)))
}

fn earns_marks(outcomes: &[Outcome]) -> Option<String> {
    let mut passed = BTreeMap::new();
    for outcome in outcomes {
        *passed.entry(outcome.check.function()).or_insert(true) &= outcome.failure.is_none();
    }
    let (function, _) = passed.into_iter().find(|(_, passed)| *passed)?;
    Some(format!("passes {function}; give that check inputs with different answers"))
}

fn misjudged(stage: &Stage, verdict: &Verdict, first_failed: Option<Outcome>) -> Option<String> {
    let failed =
        first_failed.as_ref().and_then(|outcome| Some((outcome, outcome.failure.as_ref()?)));
    match (verdict, failed) {
        (Verdict::Mistake(_), None) => Some("passes every check".into()),
        (Verdict::Mistake(_), Some((outcome, _))) if outcome.check.is_hidden() => {
            Some("passes every visible check".into())
        }
        (Verdict::Mistake(name), Some((_, failure))) if failure.diagnosis.name == *name => None,
        (Verdict::Mistake(name), Some((outcome, failure))) => Some(format!(
            "must be told {name:?}, and is told\n{}",
            explanation(stage, outcome, failure)
        )),
        (_, Some((outcome, failure))) => {
            Some(format!("must pass\n{}", explanation(stage, outcome, failure)))
        }
        (_, None) => None,
    }
}
