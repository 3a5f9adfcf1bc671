//! Builds edits a batch at a time, and races those that could help.

use std::time::{Duration, Instant};

use anyhow::Result;
use check::harness::{Miss, Outcome, Pace, StageResult};
use trace::probe::Findings;

use super::copies::{Function, copies};
use super::edits::{Edit, edits};
use super::race::{Effect, Race, Tried};
use crate::rewrite::probes::{Detail, probes};
use crate::rewrite::{Item, Outline, lines_of};
use crate::{Checker, Sources, StageId, failing_functions};

/// How many edits are compiled at a time. The search ends once it has a mend.
const BATCHES: [usize; 3] = [150, 300, 400];

/// Counts bound the search, so that every machine finds the same. The clock is for what they
/// cannot see, such as code that sleeps: it ends a student's wait, and later the grader's.
const PATIENCE: [Duration; 2] = [Duration::from_secs(9), Duration::from_secs(30)];

/// What a search saw.
pub struct Found {
    /// The failure again, with its lines and its recording.
    pub probed: Outcome,
    /// The edits that got further than the code as written.
    pub tried: Vec<Tried>,
}

impl Checker<'_> {
    /// `None` if the file cannot be probed, or does not fail in the same place when it is.
    pub(super) fn search(
        &mut self,
        id: &StageId,
        sources: &Sources,
        result: &StageResult,
        miss: &Miss,
    ) -> Result<Option<Found>> {
        let deadline = Instant::now() + PATIENCE[usize::from(self.pace == Pace::Thorough)];
        let (course, text) = (self.builder.course, sources.text(id));
        let topic = course.topic(&id.topic)?;
        let (functions, mut waiting) = edits(&text, &miss.failure, &course.extras_of(id).forbidden);
        // Until a run has shown which lines matter, the failure's own words are the best guide.
        let (named, outline) =
            (failing_functions(id, &text, Some(&miss.failure)), Outline::of(&text));
        let involved = outline.as_ref().map(|it| it.reached_from(&named)).unwrap_or_default();
        let is_involved = |edit: &Edit| involved.contains(&functions[edit.function].name);
        // A public function has checks of its own, which came before the one that fails.
        let public = outline.iter().flat_map(Outline::functions).filter(|it| it.is_public);
        let cleared: Vec<_> = public.map(|it| &it.name).filter(|it| !named.contains(it)).collect();
        let is_cleared =
            |edit: &Edit| !named.is_empty() && cleared.contains(&&functions[edit.function].name);
        let doubt = |edit: &Edit| edit.odds as u8 + u8::from(is_cleared(edit)) * 2;
        waiting.sort_by_key(|edit| (!is_involved(edit), doubt(edit)));
        let mut ready =
            if named.is_empty() { waiting.len() } else { waiting.partition_point(is_involved) };

        let (probes, mut found) = (probes(&text, Detail::Lines), None::<Found>);
        // Where all is written, one more batch may hold an edit that passes more than one check.
        let is_whole = outline.iter().flat_map(Outline::functions).all(Item::is_written);
        let mut enough = if is_whole { Effect::Stage } else { Effect::Check };
        for size in BATCHES {
            let batch: Vec<Edit> = waiting.drain(..size.min(ready)).collect();
            let changes = [copies(&text, &functions, &batch), probes.clone()].concat();
            // The first build may be of checks that were never compiled here.
            self.builder.deadline = found.is_some().then_some(deadline);
            let kept = self.builder.build_changed(id, sources, &changes);
            (self.builder.deadline, ready) = (None, waiting.len());
            let Some(kept) = kept? else { continue };
            let race = Race::new(self.cases(topic)?, result, miss, deadline);
            if found.is_none() {
                let probed = self.run(topic, |runner| race.probe(runner))?;
                found = probed.map(|probed| Found { probed, tried: Vec::new() });
            }
            let Some(Found { probed, tried }) = found.as_mut().filter(|it| !it.probed.timed_out)
            else {
                break;
            };

            let findings = &probed.findings;
            let could_help =
                |edit: &Edit| has_run(edit, &functions[edit.function], &text, findings);
            let mut numbered: Vec<(u32, Edit)> = (1..).zip(batch).collect();
            numbered
                .retain(|(number, edit)| kept.contains(&(*number as usize)) && could_help(edit));
            tried.extend(self.run(topic, |runner| race.run(runner, &numbered, findings))?);

            waiting.retain(could_help);
            let ran_only_earlier = |edit: &Edit| {
                findings.lines.iter().any(|it| it.number == edit.statement && !it.in_last_run)
            };
            waiting.sort_by_key(|edit| (ran_only_earlier(edit), doubt(edit)));
            ready = waiting.len();
            let is_mended = tried.iter().any(|it| it.effect >= enough);
            enough = Effect::Check;
            if ready == 0 || is_mended || Instant::now() + PATIENCE[0] / 4 > deadline {
                break;
            }
        }
        Ok(found)
    }
}

/// Whether the statement that an edit changes ran or, if it has none, its function.
fn has_run(edit: &Edit, function: &Function, text: &str, findings: &Findings) -> bool {
    let lines = if edit.statement == 0 {
        lines_of(text, &function.body)
    } else {
        edit.statement..=edit.statement
    };
    findings.lines.iter().any(|it| lines.contains(&it.number))
}
