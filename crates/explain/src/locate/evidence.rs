//! Weighs what a search and the compiler found, and names the lines that earn it.

use anyhow::Result;
use check::Suspect;
use check::diagnosis::NO_RECURSION;
use syllabus::code::{Outline, Splice, spliced};
use verdict::{Checker, Goal, TRACED, warnings};

use super::{clues, search};
use crate::edits::TICK;
use crate::ran_away;
use crate::subject::Inquiry;

pub const CUT_SHORT: &str = "The search for the faulty line was cut short.";

#[derive(Clone, Default)]
pub struct Located {
    pub suspects: Vec<Suspect>,
    /// The versions of the file, best first, that passed every check that was tried.
    pub versions: Vec<String>,
    pub remark: Option<String>,
}

impl Located {
    /// No line, and the reason.
    pub fn nowhere(remark: &str) -> Self {
        Self { remark: Some(remark.into()), ..Self::default() }
    }
}

pub fn locate(checker: &mut Checker, inquiry: Inquiry) -> Result<Located> {
    let (subject, failure) = (inquiry.subject, &inquiry.miss.failure);
    // A loop that gives the right answers has no faulty line.
    if !failure.watchable || failure.diagnosis.name == NO_RECURSION.name || !subject.is_harmless {
        return Ok(Located::default());
    }
    let (id, text) = (&subject.id, subject.text());
    let Some(outline) = Outline::of(&text) else {
        let remark = format!("{} is too long to be searched for the faulty line.", id.file());
        return Ok(Located::nowhere(&remark));
    };
    let found = search::search(checker, inquiry)?;
    let mut clues = clues::of_proofs(&found.proofs);
    let odd = found.probed.as_ref().map_or(Vec::new(), |it| clues::of_run(&text, it));
    for (line, words) in &mut clues {
        words.extend(odd.iter().filter(|it| it.0 == *line).map(|it| format!(" {}", it.1)));
    }
    if clues.is_empty() && !found.is_cut_short {
        let text = if ran_away(failure) { untraced(&text, outline) } else { text.clone() };
        let sources = subject.with(text.clone());
        let compiled = checker.builder.compile(subject.topic, &sources, Goal::Warnings)?;
        let said = compiled.unwrap_or_default();
        clues = clues::of_warnings(&warnings::bearing_on(id, &text, &said, Some(failure)));
        clues.extend(odd);
        if clues.is_empty() {
            clues.extend(found.probed.as_ref().and_then(clues::of_short_run));
        }
    }
    let whole = found.proofs.iter().filter(|proof| proof.passes_stage);
    Ok(Located {
        remark: (found.is_cut_short && clues.is_empty()).then(|| CUT_SHORT.into()),
        suspects: clues::suspects(id, &subject.written.text(id), clues),
        versions: whole.map(|proof| proof.text.replace(TICK, "").replace(TRACED, "")).collect(),
    })
}

/// `#[traced]` hides the compiler's warning of a function that cannot but call itself.
fn untraced(text: &str, outline: Outline) -> String {
    let attributes = outline.items.into_iter().filter_map(|item| item.traced);
    spliced(text, &attributes.map(|bytes| Splice::new(bytes, "")).collect::<Vec<_>>())
}
