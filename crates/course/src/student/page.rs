//! A run, as the viewer takes it.

use check::Failure;
use syllabus::{Sources, StageId};
use trace::Recording;
use viewer::{Culprit, Place, Run, Source};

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
    let parts = [
        ("expected  ", expected),
        ("got       ", got),
        ("", &facts.join(" ")),
        ("", picture),
        ("", &diagnosis.advice.to_string()),
    ];
    let parts = parts.into_iter().filter(|(_, text)| !text.is_empty());
    let parts: String = parts.map(|(label, text)| format!("\n{label}{text}")).collect();
    let own = suspects.iter().filter(|it| it.place.file == id.file());
    let places = own.map(|it| Place { line: it.place.line, evidence: it.evidence.clone() });
    let culprit = if explain::ran_away(failure) { Culprit::Runaway } else { Culprit::Unknown };
    let text = format!("{}{parts}", diagnosis.name);
    viewer::Failure { text, places: places.collect(), culprit }
}
