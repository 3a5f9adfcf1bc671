//! Weighs what a search and the compiler found, and names the lines that earn it.

use anyhow::Result;
use check::Suspect;
use check::diagnosis::NO_RECURSION;
use check::harness::{Miss, StageResult};
use syllabus::code::{Outline, Splice, spliced};
use verdict::{Checker, Goal, TRACED, warnings};

use super::{clues, search};
use crate::edits::TICK;
use crate::{Subject, ran_away};

pub const CUT_SHORT: &str = "The search for the faulty line was cut short.";

#[derive(Clone, Default)]
pub struct Located {
    pub suspects: Vec<Suspect>,
    /// The versions of the file, best first, that passed every check that was tried.
    pub versions: Vec<String>,
    pub remark: Option<String>,
}

impl Located {
    pub fn cut_short() -> Self {
        Self { remark: Some(CUT_SHORT.into()), ..Self::default() }
    }
}

pub fn locate(
    checker: &mut Checker,
    subject: &Subject,
    result: &StageResult,
    miss: &Miss,
) -> Result<Located> {
    // A loop that gives the right answers has no faulty line.
    if !miss.failure.watchable
        || miss.failure.diagnosis.name == NO_RECURSION.name
        || !subject.is_harmless
    {
        return Ok(Located::default());
    }
    let (id, text) = (&subject.id, subject.text());
    if Outline::of(&text).is_none() {
        let remark = format!("{} is too long to be searched for the faulty line.", id.file());
        return Ok(Located { remark: Some(remark), ..Located::default() });
    }
    let found = search::search(checker, subject, result, miss)?;
    let (mut clues, odd) = (
        clues::of_proofs(&found.proofs),
        Vec::from_iter(found.probed.iter().flat_map(|it| clues::of_run(&text, it))),
    );
    for (line, words) in &mut clues {
        words.extend(odd.iter().filter(|it| it.0 == *line).map(|it| format!(" {}", it.1)));
    }
    if clues.is_empty() && !found.is_cut_short {
        let text = if ran_away(&miss.failure) { untraced(&text) } else { text.clone() };
        let said =
            checker.builder.compile(subject.topic, &subject.with(text.clone()), Goal::Warnings)?;
        let warnings = said.unwrap_or_default();
        clues.extend(clues::of_warnings(&warnings::bearing_on(
            id,
            &text,
            &warnings,
            Some(&miss.failure),
        )));
        clues.extend(odd);
        clues
            .extend(found.probed.iter().filter(|_| clues.is_empty()).find_map(clues::of_short_run));
    }
    let whole = found.proofs.iter().filter(|proof| proof.passes_stage);
    Ok(Located {
        remark: (found.is_cut_short && clues.is_empty()).then(|| CUT_SHORT.into()),
        suspects: clues::suspects(id, &subject.written.text(id), clues),
        versions: whole.map(|proof| proof.text.replace(TICK, "").replace(TRACED, "")).collect(),
    })
}

/// `#[traced]` hides the compiler's warning of a function that cannot but call itself.
fn untraced(text: &str) -> String {
    let items = Outline::of(text).map_or(Vec::new(), |outline| outline.items);
    let attributes = items.into_iter().filter_map(|item| item.traced);
    spliced(text, &attributes.map(|bytes| Splice::new(bytes, "")).collect::<Vec<_>>())
}
