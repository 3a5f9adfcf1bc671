//! From a failure to its line.
//!
//! A small edit that makes the checks pass is strong evidence, and needs neither a catalogue nor
//! the reference. Where none does, the run and the compiler's warnings give weaker clues.

mod clues;
mod copies;
mod edits;
mod oddities;
mod race;
mod search;

use anyhow::Result;
use check::diagnosis::NO_RECURSION;
use check::harness::{Mend, StageResult, Work};
use clues::Clues;
use race::Effect;

use crate::build::Goal;
use crate::checker::for_experiment;
use crate::rewrite::probes::TRACED;
use crate::rewrite::{Outline, Splice, spliced};
use crate::{Checker, Message, Sources, StageId, ran_away, warnings};

impl Checker<'_> {
    /// Adds to a stage's first failure the lines to look at. It gives the versions of the file,
    /// best first, that one edit took through the checks that were tried.
    pub fn locate(
        &mut self,
        id: &StageId,
        written: &Sources,
        result: &mut StageResult,
    ) -> Result<Vec<String>> {
        let miss = result
            .first_miss()
            .filter(|miss| miss.failure.watchable && result.work == Work::Compiles);
        // A loop that gives the right answers has no faulty line.
        let Some(miss) = miss.filter(|it| it.failure.diagnosis.name != NO_RECURSION.name).cloned()
        else {
            return Ok(Vec::new());
        };
        let sources = for_experiment(self.builder.course, id, written);
        let (text, mut clues, mut mends) = (written.text(id), Clues::default(), Vec::new());
        clues.of_panic(id, &miss.failure);
        if let Some(mut found) = self.search(id, &sources, result, &miss)? {
            clues.of_edits(&found.tried);
            clues.of_run(&text, &found);
            found.tried.retain(|it| it.effect == Effect::Stage);
            found.tried.sort_by_key(|it| it.edit.odds);
            let edited = found.tried.iter().map(|it| spliced(&sources.text(id), &it.edit.splices));
            mends.extend(edited.map(|text| text.replace(copies::TICK, "").replace(TRACED, "")));
        }
        if !clues.has_mend() {
            let text = if ran_away(&miss.failure) { untraced(&text) } else { sources.text(id) };
            let all = self.said_of(id, &sources.with(id, text.clone()), Goal::Warnings)?;
            clues.of_warnings(&warnings::bearing_on(id, &text, &all, Some(&miss.failure)));
        }
        let suspects = clues.suspects(id, &text);
        let is_told = |warning: &String| {
            suspects.iter().any(|told| {
                let here = warning.strip_prefix(&format!("{}: ", told.place));
                here.and_then(|it| it.lines().next()).is_some_and(|it| told.evidence.contains(it))
            })
        };
        result.warnings.retain(|warning| !is_told(warning));
        result
            .first_miss_mut()
            .into_iter()
            .for_each(|miss| miss.failure.suspects = suspects.clone());
        Ok(mends)
    }

    /// As [`locate`](Self::locate), and adds an edit, or the compiler's own fix, with which the
    /// whole stage passes when it is checked afresh.
    pub fn locate_and_mend(
        &mut self,
        id: &StageId,
        written: &Sources,
        result: &mut StageResult,
    ) -> Result<()> {
        let (stage, text) = (self.builder.course.stage(&id.to_string())?, written.text(id));
        let mut versions = self.locate(id, written, result)?;
        if matches!(result.work, Work::DoesNotCompile(_)) {
            let sources = for_experiment(self.builder.course, id, written).with(id, text.clone());
            let errors = self.said_of(id, &sources, Goal::Verdict)?;
            let fixes: Vec<Splice> =
                errors.iter().flat_map(|error| error.suggested_fix(id)).collect();
            versions.extend((!fixes.is_empty()).then(|| spliced(&text, &fixes)));
        }
        for version in versions.into_iter().take(2) {
            if self.check(&[stage], &written.with(id, version.clone()))?[id].is_complete() {
                result.mend = Some(difference(&text, &version));
                break;
            }
        }
        Ok(())
    }

    /// The compiler's errors or, with none, its warnings.
    fn said_of(&mut self, id: &StageId, sources: &Sources, goal: Goal) -> Result<Vec<Message>> {
        let topic = self.builder.course.topic(&id.topic)?;
        Ok(self.builder.compile(topic, sources, goal)?.unwrap_or_else(|errors| errors))
    }
}

/// `#[traced]` hides the compiler's warning of a function that cannot but call itself.
fn untraced(text: &str) -> String {
    let items = Outline::of(text).map_or(Vec::new(), |outline| outline.items);
    let attributes = items.into_iter().filter_map(|item| item.traced);
    spliced(text, &attributes.map(|bytes| Splice::new(bytes, "")).collect::<Vec<_>>())
}

/// The lines from the first that differs to the last.
fn difference(before: &str, after: &str) -> Mend {
    let (mut before, mut after) = (before.lines().peekable(), after.lines().peekable());
    let mut line = 1;
    while before.peek().is_some() && before.peek() == after.peek() {
        (_, _, line) = (before.next(), after.next(), line + 1);
    }
    let (mut before, mut after): (Vec<_>, Vec<_>) = (before.collect(), after.collect());
    while before.len() > 1 && before.last() == after.last() {
        _ = (before.pop(), after.pop());
    }
    Mend { line, before: before.join("\n"), after: after.join("\n") }
}
