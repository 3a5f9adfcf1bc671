//! A replay runs the code as the verdict did.

use anyhow::Result;
use check::harness::{cores, in_parallel};
use explain::{Detail, Subject, probes};
use pretty_assertions::assert_eq;
use syllabus::catalogue::{Expected, entries};
use syllabus::{Course, Sources, StageId};
use verdict::{Builder, Checker, Toolchain};

/// The checks that a right answer fails once it has probes, as a replay gives it.
fn failures(checker: &mut Checker, id: &StageId, text: &str) -> Result<Vec<String>> {
    let sources = Sources::of_reference(checker.builder.course)?.with(id, text.into());
    let subject = Subject::new(checker, id, &sources)?;
    let probes = probes(&subject.text(), Detail::Locals);
    let kept = checker.builder.build_changed(id, &subject.judged, &probes)?;
    if kept.is_none_or(|kept| 2 * kept.len() <= probes.len()) {
        return Ok(vec![format!("{id}: most probes do not compile")]);
    }
    let variation = check::harness::Variation {
        keep_events: Some(1_000),
        only_trial: Some(1),
        ..Default::default()
    };
    let mut failures = Vec::new();
    for case in checker.cases(subject.topic)?.iter().filter(|case| case.stage() == id.name) {
        let outcome =
            checker.run(subject.topic, |runner| runner.varied(variation.clone()).run(case))?;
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
        let right = entries(&course, id)?.into_iter().filter(|it| it.expected == Expected::Right);
        answers.extend(right.map(|it| it.source).chain([course.reference(id)?]).map(|it| (id, it)));
    }
    let folder = tempfile::tempdir()?;
    let failures = in_parallel(cores(), &answers, |job, (id, text)| {
        let builder = Builder::new(&course, &toolchain, &folder.path().join(job.to_string()));
        failures(&mut Checker::new(builder), id, text)
    })?;
    assert_eq!(failures.concat(), Vec::<String>::new());
    Ok(())
}
