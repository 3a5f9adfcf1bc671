//! Builds edits a batch at a time, and races those that could help.

use std::cmp::Reverse;
use std::io;
use std::time::{Duration, Instant};

use anyhow::Result;
use check::harness::{Outcome, Pace};
use syllabus::code::{Outline, lines_of, spliced};
use trace::probe::Findings;
use verdict::Checker;
use verdict::warnings::failing_functions;

use super::race::{Effect, Race, Tried};
use crate::edits::{Edit, Function, Kind, copies, edits};
use crate::probes::{Detail, probes};
use crate::subject::{Inquiry, Subject};

/// How many edits are compiled at a time: as a first edit, and as a second after each lead.
const FIRST: &[usize] = &[80, 300, 500];
const SECOND: &[usize] = &[250];
const LEADS: usize = 2;

/// Counts bound the search, so that every machine finds the same. The clock is for what they
/// cannot see, such as code that sleeps: it ends a student's wait, and later the grader's.
const PATIENCE: [Duration; 2] = [Duration::from_secs(15), Duration::from_secs(30)];

/// What a search saw.
#[derive(Default)]
pub struct Found {
    /// The failure again, with its lines and its recording.
    pub probed: Option<Outcome>,
    /// The likeliest first.
    pub proofs: Vec<Proof>,
    pub is_cut_short: bool,
}

/// One or two edits with which the failing function passes its checks.
pub struct Proof {
    pub edits: Vec<Edit>,
    /// The file, with the edits.
    pub text: String,
    pub passes_stage: bool,
}

struct Search<'s, 'a> {
    checker: &'s mut Checker<'a>,
    inquiry: Inquiry<'s>,
    found: Found,
}

pub fn search(checker: &mut Checker, inquiry: Inquiry) -> Result<Found> {
    let mut search = Search { checker, inquiry, found: Found::default() };
    let outcome = search.run();
    search.checker.builder.deadline = None;
    if let Err(error) = outcome {
        if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::TimedOut) {
            return Err(error);
        }
        search.found.is_cut_short = true;
    }
    Ok(search.found)
}

impl Search<'_, '_> {
    fn run(&mut self) -> Result<()> {
        let (topic, text) = (self.inquiry.subject.topic, self.inquiry.subject.text());
        let deadline = Instant::now() + PATIENCE[usize::from(self.checker.pace == Pace::Thorough)];
        let race = Race::new(self.checker.cases(topic)?, self.inquiry, deadline);
        let mut leads = self.round(&text, &race, None)?;

        // An edit that only gets further is never shown. It is where a second search starts.
        let lines = |text: &str| text.lines().count();
        leads.retain(|it| lines(&spliced(&text, &it.edit.splices)) == lines(&text));
        leads.sort_by_key(|it| (Reverse(it.reach), it.edit.odds));
        leads.dedup_by_key(|it| it.reach);
        for Tried { edit, reach, .. } in leads.into_iter().take(LEADS) {
            if let Some(race) = race.after(reach).filter(|_| self.found.proofs.is_empty()) {
                self.round(&spliced(&text, &edit.splices), &race, Some(&edit))?;
            }
        }
        Ok(())
    }

    /// Tries edits of `text` until one is a proof. Gives those that only got further.
    fn round(&mut self, text: &str, race: &Race, lead: Option<&Edit>) -> Result<Vec<Tried>> {
        let Inquiry { subject, miss, .. } = self.inquiry;
        let Subject { id, topic, .. } = subject;
        let forbidden = self.checker.builder.course.extras_of(id).forbidden;
        let (functions, mut waiting) = edits(text, &miss.failure, &forbidden);
        // Until a run has shown which lines matter, the failure's own words are the best guide.
        let named = failing_functions(id, text, Some(&miss.failure));
        let outline = Outline::of(text);
        let involved = outline.as_ref().map(|it| it.reached_from(&named)).unwrap_or_default();
        let is_involved = |edit: &Edit| involved.contains(&functions[edit.function].name);
        // A public function has checks of its own, which came before the one that fails.
        let public = outline.iter().flat_map(Outline::functions).filter(|it| it.is_public);
        let cleared: Vec<_> = public.map(|it| &it.name).filter(|it| !named.contains(it)).collect();
        let is_cleared =
            |edit: &Edit| !named.is_empty() && cleared.contains(&&functions[edit.function].name);
        let doubt = |edit: &Edit| edit.odds as u8 + u8::from(is_cleared(edit)) * 2;
        // A missing statement fits in many places, and most often belongs in the last.
        let last =
            |it: &Edit| Reverse(if it.kind == Kind::Missing { it.lines[0] } else { u32::MAX });
        waiting.sort_by_key(|edit| (!is_involved(edit), doubt(edit), last(edit)));
        let mut ready =
            if named.is_empty() { waiting.len() } else { waiting.partition_point(is_involved) };

        let (sources, probes) = (subject.with(text.into()), probes(text, Detail::Lines));
        let (mut findings, mut tried) = (None::<Findings>, Vec::<Tried>::new());
        for &size in if lead.is_none() { FIRST } else { SECOND } {
            let batch: Vec<Edit> = waiting.drain(..size.min(ready)).collect();
            let changes = [copies(text, &functions, &batch), probes.clone()].concat();
            self.checker.builder.deadline = Some(race.deadline);
            ready = waiting.len();
            let Some(kept) = self.checker.builder.build_changed(id, &sources, &changes)? else {
                continue;
            };
            if findings.is_none() {
                let probed = self.checker.run(topic, |runner| race.probe(runner))?;
                findings = probed.as_ref().filter(|it| !it.timed_out).map(|it| it.findings.clone());
                self.found.probed = self.found.probed.take().or(probed);
            }
            let Some(findings) = &findings else { break };

            let could_help = |edit: &Edit| has_run(edit, &functions[edit.function], text, findings);
            let built = (1..).zip(batch).filter(|(number, _)| kept.contains(&(*number as usize)));
            let numbered: Vec<(u32, Edit)> = built.filter(|(_, edit)| could_help(edit)).collect();
            tried.extend(self.checker.run(topic, |runner| race.run(runner, &numbered, findings))?);

            waiting.retain(could_help);
            let ran_only_earlier = |edit: &Edit| {
                findings.lines.iter().any(|it| it.number == edit.statement && !it.in_last_run)
            };
            waiting.sort_by_key(|edit| (ran_only_earlier(edit), doubt(edit), last(edit)));
            ready = waiting.len();
            if ready == 0 || tried.iter().any(|it| it.effect > Effect::Input) {
                break;
            }
        }

        let mut proofs = Vec::from_iter(tried.extract_if(.., |it| it.effect > Effect::Input));
        proofs.sort_by_key(|it| {
            (Reverse(it.effect), doubt(&it.edit), it.edit.lines.len(), last(&it.edit))
        });
        self.found.proofs.extend(proofs.into_iter().map(|Tried { edit, effect, .. }| Proof {
            text: spliced(text, &edit.splices),
            edits: lead.cloned().into_iter().chain([edit]).collect(),
            passes_stage: effect == Effect::Stage,
        }));
        Ok(tried)
    }
}

/// Whether the statement that an edit changes ran or, if it has none, its function.
fn has_run(edit: &Edit, function: &Function, text: &str, findings: &Findings) -> bool {
    let lines = match edit.statement {
        0 => lines_of(text, &function.body),
        line => line..=line,
    };
    findings.lines.iter().any(|it| lines.contains(&it.number))
}
