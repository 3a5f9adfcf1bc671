//! Runs edits against a stage's checks, to see how far each gets.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;
use std::time::{Duration, Instant};

use check::harness::{
    CheckId, Limits, Miss, Outcome, Pace, Runner, StageResult, Variation, cores, in_parallel,
};
use trace::probe::{Experiment, Findings};

use super::edits::Edit;

/// How many lines of a batch, and edits of each, meet all the checks.
const FINAL_LINES: usize = 8;
const FINAL_EDITS: usize = 4;

/// How many statements an input may take: at an edit's first try, and in any run.
const LEAST_FUEL: u64 = 50_000;
const MOST_FUEL: u64 = 10_000_000;

/// Only a run that sleeps lasts so long.
const LONGEST_RUN: Duration = Duration::from_secs(5);

/// How many events of the failing input are kept.
const EVENTS: usize = 5_000;

pub struct Tried {
    pub edit: Edit,
    pub effect: Effect,
    pub reach: Reach,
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

/// How many cases passed, and how many inputs of the next were begun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reach {
    cases: usize,
    inputs: u32,
}

/// An edit after its first try.
struct Heat<'a> {
    number: u32,
    edit: &'a Edit,
    reach: Reach,
    /// Otherwise it passed, or ran out of fuel.
    was_wrong: bool,
}

/// The cases that an edit meets, in order, as far as the first that it fails.
pub struct Race {
    cases: Vec<CheckId>,
    /// The first so many are the failing check's. Then come those of the checks that pass.
    failing: usize,
    needed: usize,
    /// The input that the first case fails on.
    trial: u32,
    deadline: Instant,
}

impl Race {
    pub fn new(
        mut cases: Vec<CheckId>,
        result: &StageResult,
        miss: &Miss,
        deadline: Instant,
    ) -> Self {
        let verdict = |case: &CheckId| result.checks.iter().find(|it| it.check == case.function());
        // What a student is told of a visible check owes nothing to a hidden one.
        let is_fair = |case: &CheckId| miss.case.is_hidden() || !case.is_hidden();
        cases.retain(|case| verdict(case).is_some() && is_fair(case));
        let is_failing = |case: &CheckId| case.function() == miss.case.function();
        let is_needed = |case: &CheckId| {
            is_failing(case) || verdict(case).is_some_and(|it| it.verdict.is_pass())
        };
        cases.sort_by_key(|case| (*case != miss.case, !is_failing(case), !is_needed(case)));
        let (failing, needed) =
            (cases.partition_point(is_failing), cases.partition_point(is_needed));
        Self { cases, failing, needed, trial: miss.failure.trial, deadline }
    }

    /// Runs the code as written. Little fuel ends an endless loop soon, but may not reach the failure.
    pub fn probe(&self, runner: &Runner) -> io::Result<Option<Outcome>> {
        for fuel in [MOST_FUEL / 10, MOST_FUEL] {
            let experiment = Experiment { fuel: Some(fuel), ..Experiment::default() };
            let (keep_events, only_trial) = (Some(EVENTS), Some(self.trial));
            let variation = Variation { keep_events, only_trial, experiment };
            let outcome = self.attempt(runner, variation, &self.cases[0])?;
            let is_same =
                |it: &Outcome| it.failure.as_ref().is_some_and(|it| it.trial == self.trial);
            if outcome.as_ref().is_some_and(is_same) {
                return Ok(outcome);
            }
        }
        Ok(None)
    }

    /// Every edit meets the failing check with little fuel, and the best of each line meet all.
    pub fn run(
        &self,
        runner: &Runner,
        edits: &[(u32, Edit)],
        as_written: &Findings,
    ) -> io::Result<Vec<Tried>> {
        let last = if as_written.ticks > MOST_FUEL / 10 { 0 } else { as_written.ticks };
        let fuel = (2 * as_written.most_earlier_ticks.max(last)).max(LEAST_FUEL);
        let jobs = if runner.pace == Pace::Thorough { 1 } else { cores() };
        let firsts = in_parallel(jobs, edits, |_, (number, _)| {
            self.reach(runner, *number, self.failing, fuel)
        })?;
        let heats = edits.iter().zip(firsts);
        let mut heats: Vec<Heat> = heats
            .map(|((number, edit), (reach, was_wrong))| Heat {
                number: *number,
                edit,
                reach,
                was_wrong,
            })
            .filter(|heat| heat.reach > Reach { cases: 0, inputs: self.trial })
            .collect();
        heats.sort_by_key(|heat| (Reverse(heat.reach), heat.edit.odds));

        let mut by_line: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
        for (rank, heat) in heats.iter().enumerate().filter(|(_, heat)| !heat.was_wrong) {
            by_line.entry(heat.edit.lines[0]).or_default().push(rank);
        }
        let mut finalists: Vec<Vec<usize>> = by_line.into_values().collect();
        finalists.sort();
        finalists.truncate(FINAL_LINES);
        let finals = in_parallel(jobs, &finalists, |_, ranks| {
            let mut reaches = Vec::new();
            for &rank in ranks.iter().take(FINAL_EDITS) {
                let (reach, _) =
                    self.reach(runner, heats[rank].number, self.cases.len(), MOST_FUEL)?;
                reaches.push((rank, reach));
                if reach.cases == self.cases.len() {
                    break;
                }
            }
            io::Result::Ok(reaches)
        })?;

        let finals: BTreeMap<usize, Reach> = finals.into_iter().flatten().collect();
        let tried = |(rank, heat): (usize, &Heat)| {
            let effect = match finals.get(&rank) {
                Some(reach) if reach.cases == self.cases.len() => Effect::Stage,
                Some(reach) if reach.cases >= self.needed => Effect::Check,
                _ => Effect::Input,
            };
            Tried {
                edit: heat.edit.clone(),
                effect,
                reach: *finals.get(&rank).unwrap_or(&heat.reach),
            }
        };
        Ok(heats.iter().enumerate().map(tried).collect())
    }

    /// How far an edit gets in the first `count` cases, and whether a wrong answer stopped it.
    fn reach(
        &self,
        runner: &Runner,
        edit: u32,
        count: usize,
        fuel: u64,
    ) -> io::Result<(Reach, bool)> {
        let experiment = Experiment { edit, fuel: Some(fuel), hollow: None };
        let variation = Variation { experiment, only_trial: Some(0), keep_events: None };
        for (cases, case) in self.cases[..count].iter().enumerate() {
            match self.attempt(runner, variation.clone(), case)? {
                Some(Outcome { failure: None, .. }) => {}
                Some(Outcome { failure: Some(failure), findings, .. }) => {
                    return Ok((Reach { cases, inputs: failure.trial }, findings.ticks <= fuel));
                }
                None => return Ok((Reach { cases, inputs: 0 }, true)),
            }
        }
        Ok((Reach { cases: count, inputs: 0 }, false))
    }

    /// `None` once the time is up.
    fn attempt(
        &self,
        runner: &Runner,
        variation: Variation,
        case: &CheckId,
    ) -> io::Result<Option<Outcome>> {
        let Some(left) = self.deadline.checked_duration_since(Instant::now()) else {
            return Ok(None);
        };
        // A worker that dies is run twice, and any needs a moment to start.
        let wall = LONGEST_RUN.min(left / 2 + Duration::from_millis(200));
        let limits = Limits { wall, ..runner.limits };
        match (Runner { limits, ..runner.varied(variation) }).run(case) {
            Err(error) if error.kind() == io::ErrorKind::TimedOut => Ok(None),
            outcome => outcome.map(Some),
        }
    }
}
