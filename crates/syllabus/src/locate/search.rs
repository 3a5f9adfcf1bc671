//! Tries edits on a failing check. Every bound is a count, so every machine finds the same.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use anyhow::Result;
use check::harness::{
    CheckId, Miss, Outcome, Pace, Runner, StageResult, Variation, cores, in_parallel,
};
use trace::probe::Experiment;

use super::copies::copies;
use super::edits::{Edit, edits};
use crate::rewrite::Outline;
use crate::rewrite::probes::{Detail, probes};
use crate::{Checker, Sources, StageId, failing_functions};

/// How many edits are compiled at a time. The search ends with the first batch that holds a mend.
const BATCHES: [usize; 3] = [120, 300, 400];

/// How many lines of a batch, and edits of each, meet all the checks.
const FINAL_LINES: usize = 8;
const FINAL_EDITS: usize = 4;

/// How many statements an input may take: at an edit's first try, and in any run.
const LEAST_FUEL: u64 = 50_000;
const MOST_FUEL: u64 = 10_000_000;

/// How many events of the failing input are kept.
const EVENTS: usize = 5_000;

/// What a search saw.
pub struct Found {
    /// The failure again, with its lines and its recording.
    pub probed: Outcome,
    /// The edits that got further than the code as written.
    pub tried: Vec<Tried>,
}

pub struct Tried {
    pub edit: Edit,
    pub effect: Effect,
    /// How many cases passed, and how many inputs of the next were begun.
    pub reach: (usize, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// The failing input comes out right.
    Input,
    /// The failing check passes, and no other is broken.
    Check,
    /// Every check that was tried passes.
    Stage,
}

/// The cases that an edit meets, in order, as far as the first that it fails.
struct Hurdles {
    cases: Vec<CheckId>,
    /// The first so many are the failing check's. Then come those of the checks that pass.
    failing: usize,
    needed: usize,
    /// The input that the first case fails on.
    trial: u32,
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
        let (course, text) = (self.builder.course, sources.text(id));
        let topic = course.topic(&id.topic)?;
        let (functions, mut waiting) = edits(&text, &miss.failure, &course.extras_of(id).forbidden);
        // Until a run has shown which lines matter, the failure's own words are the best guide.
        let (named, outline) =
            (failing_functions(id, &text, Some(&miss.failure)), Outline::of(&text));
        let involved = outline.as_ref().map(|it| it.reached_from(&named)).unwrap_or_default();
        waiting.sort_by_key(|edit| !involved.contains(&functions[edit.function].name));
        let known =
            waiting.iter().filter(|it| involved.contains(&functions[it.function].name)).count();

        let (probes, mut found) = (probes(&text, Detail::Lines), None::<Found>);
        for size in BATCHES {
            let size = if found.is_none() { size.min(known) } else { size.min(waiting.len()) };
            let batch: Vec<Edit> = waiting.drain(..size).collect();
            let changes = copies(&text, &functions, &batch);
            let Some(kept) =
                self.builder.build_changed(id, sources, &[changes, probes.clone()].concat())?
            else {
                continue;
            };
            let hurdles = Hurdles::new(self.cases(topic)?, result, miss);
            let found = match &mut found {
                Some(found) => found,
                none => match self.run(topic, |runner| probe(runner, miss))? {
                    Some(probed) => none.insert(Found { probed, tried: Vec::new() }),
                    None => break,
                },
            };
            let line = |edit: &Edit| {
                found.probed.findings.lines.iter().find(|it| it.number == edit.statement)
            };
            let has_run = |edit: &Edit| line(edit).is_some() || edit.statement == 0;
            let numbered =
                (1..).zip(batch).filter(|(number, _)| kept.contains(&(*number as usize)));
            let numbered: Vec<(u32, Edit)> = numbered.filter(|(_, edit)| has_run(edit)).collect();
            let ran = |index: usize| {
                found
                    .probed
                    .findings
                    .lines
                    .iter()
                    .any(|it| functions[index].lines(&text).contains(&it.number))
            };
            let ran: Vec<bool> = (0..functions.len()).map(ran).collect();
            waiting.retain(|edit| ran[edit.function] && has_run(edit));
            waiting.sort_by_key(|edit| (line(edit).is_some_and(|it| !it.in_last_run), edit.odds));

            let findings = &found.probed.findings;
            let last = if findings.ticks > MOST_FUEL / 10 { 0 } else { findings.ticks };
            let fuel = (2 * findings.most_earlier_ticks.max(last)).max(LEAST_FUEL);
            found.tried.extend(self.run(topic, |runner| hurdles.race(runner, &numbered, fuel))?);
            if waiting.is_empty() || found.tried.iter().any(|it| it.effect >= Effect::Check) {
                break;
            }
        }
        Ok(found)
    }
}

/// Runs the code as written. Little fuel ends an endless loop soon, but may not reach the failure.
fn probe(runner: &Runner, Miss { case, failure, .. }: &Miss) -> io::Result<Option<Outcome>> {
    for fuel in [MOST_FUEL / 10, MOST_FUEL] {
        let experiment = Experiment { fuel: Some(fuel), ..Experiment::default() };
        let (keep_events, only_trial) = (Some(EVENTS), Some(failure.trial));
        let outcome = runner.varied(Variation { keep_events, only_trial, experiment }).run(case)?;
        if outcome.failure.as_ref().is_some_and(|again| again.trial == failure.trial) {
            return Ok(Some(outcome));
        }
    }
    Ok(None)
}

impl Hurdles {
    fn new(mut cases: Vec<CheckId>, result: &StageResult, miss: &Miss) -> Self {
        let verdict = |case: &CheckId| result.checks.iter().find(|it| it.check == case.function());
        // What a student is told of a visible check owes nothing to a hidden one.
        cases
            .retain(|case| verdict(case).is_some() && (miss.case.is_hidden() || !case.is_hidden()));
        let is_failing = |case: &CheckId| case.function() == miss.case.function();
        let is_needed = |case: &CheckId| {
            is_failing(case) || verdict(case).is_some_and(|it| it.verdict.is_pass())
        };
        cases.sort_by_key(|case| (*case != miss.case, !is_failing(case), !is_needed(case)));
        let count =
            |counts: &dyn Fn(&CheckId) -> bool| cases.iter().filter(|it| counts(it)).count();
        Self {
            failing: count(&is_failing),
            needed: count(&is_needed),
            trial: miss.failure.trial,
            cases,
        }
    }

    /// Every edit meets the failing check with little fuel, and the best of each line meet all.
    fn race(&self, runner: &Runner, edits: &[(u32, Edit)], fuel: u64) -> io::Result<Vec<Tried>> {
        let jobs = if runner.pace == Pace::Thorough { 1 } else { cores() };
        let reaches = in_parallel(jobs, edits, |_, (number, _)| {
            self.reach(runner, *number, self.failing, fuel)
        })?;
        let mut further: Vec<_> =
            edits.iter().zip(reaches).filter(|(_, (reach, _))| *reach > (0, self.trial)).collect();
        further.sort_by_key(|((_, edit), (reach, is_open))| (!is_open, Reverse(*reach), edit.odds));

        let mut by_line: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
        for (index, ((_, edit), _)) in
            further.iter().enumerate().filter(|(_, (_, (_, is_open)))| *is_open)
        {
            by_line.entry(edit.lines[0]).or_default().push(index);
        }
        let mut finalists: Vec<Vec<usize>> = by_line.into_values().collect();
        finalists.sort();
        finalists.truncate(FINAL_LINES);
        let finals = in_parallel(jobs, &finalists, |_, indexes| {
            let mut reaches = Vec::new();
            for &index in indexes.iter().take(FINAL_EDITS) {
                let (reach, _) =
                    self.reach(runner, further[index].0.0, self.cases.len(), MOST_FUEL)?;
                reaches.push((index, reach));
                if reach.0 == self.cases.len() {
                    break;
                }
            }
            io::Result::Ok(reaches)
        })?;

        let mut tried: Vec<Tried> = (further.into_iter())
            .map(|((_, edit), (reach, _))| Tried {
                edit: edit.clone(),
                effect: Effect::Input,
                reach,
            })
            .collect();
        for (index, reach) in finals.into_iter().flatten() {
            tried[index].reach = reach;
            tried[index].effect = match reach.0 {
                passed if passed == self.cases.len() => Effect::Stage,
                passed if passed >= self.needed => Effect::Check,
                _ => Effect::Input,
            };
        }
        Ok(tried)
    }

    /// How far an edit gets in the first `count` cases, and whether it gave no wrong answer.
    fn reach(
        &self,
        runner: &Runner,
        edit: u32,
        count: usize,
        fuel: u64,
    ) -> io::Result<((usize, u32), bool)> {
        let experiment = Experiment { edit, fuel: Some(fuel), hollow: None };
        let runner =
            runner.varied(Variation { experiment, only_trial: Some(0), keep_events: None });
        for (passed, case) in self.cases[..count].iter().enumerate() {
            let Outcome { failure, findings, .. } = runner.run(case)?;
            if let Some(failure) = failure {
                return Ok(((passed, failure.trial), findings.ticks > fuel));
            }
        }
        Ok(((count, 0), true))
    }
}
