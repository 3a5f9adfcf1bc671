//! Holds the checks to the catalogue of mistakes.

use anyhow::Result;
use check::harness::report::account;
use check::harness::{Pace, StageResult, Work};
use syllabus::catalogue::{Entry, Expected, Told};
use syllabus::{Sources, Stage, say};
use verdict::{Checker, Checks};

/// Says what a stage's catalogue lacks.
pub fn gap(stage: &Stage, entries: &[Entry]) -> Option<String> {
    let has = |expected| entries.iter().any(|entry| entry.expected == expected);
    let lack = "its catalogue needs a constant and a right answer; see docs/authoring.md";
    (!has(Expected::Constant) || !has(Expected::Right)).then(|| format!("{}: {lack}", stage.id))
}

/// Checks one entry among the reference's other stages, and says how it went wrong.
pub fn problem(checker: &mut Checker, entry: &Entry) -> Result<Option<String>> {
    let course = checker.builder.course;
    let stage = course.stage(&entry.stage.name)?;
    let sources = Sources::of_reference(course)?.with(&stage.id, entry.source.clone());
    // A mistake need only fail, and that on a check which the student can run.
    (checker.pace, checker.only) = match entry.expected {
        Expected::Mistake(_) => (Pace::Hurried, Checks::Visible),
        _ => (Pace::Thorough, Checks::VisibleAndHidden),
    };
    let results = checker.check(&[stage], &sources)?;
    let name = format!("{}, {:?}", stage.id, entry.name);
    Ok(misjudged(entry, &name, &results[&stage.id]).map(|problem| format!("{name}: {problem}")))
}

fn misjudged(entry: &Entry, title: &str, result: &StageResult) -> Option<String> {
    if let Work::DoesNotCompile(errors) = &result.work {
        return Some(format!("does not compile\n{errors}"));
    }
    match (&entry.expected, result.first_miss()) {
        (Expected::Constant, _) => {
            let passed = &result.checks.iter().find(|it| it.verdict.is_pass())?.check;
            Some(format!("passes {passed}; give that check inputs with different answers"))
        }
        (Expected::Right, Some(it)) => Some(format!("must pass\n{}", account(&entry.stage, it))),
        (Expected::Right, None) => result.doubts.first().cloned(),
        (Expected::Mistake(_), None) => Some("passes every visible check".into()),
        (Expected::Mistake(Told::Exactly(name)), Some(miss)) if miss.diagnosis().name != *name => {
            Some(format!("must be told {name:?}, and is told\n{}", account(&entry.stage, miss)))
        }
        (Expected::Mistake(Told::Formerly(name)), Some(miss)) if miss.diagnosis().name != *name => {
            say!("{title}: it names {name:?}, and is now told {:?}.", miss.diagnosis().name);
            None
        }
        (Expected::Mistake(_), Some(_)) => None,
    }
}
