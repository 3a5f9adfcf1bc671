//! Runs edits against a stage's checks, to see how far each gets.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;
use std::time::Instant;

use check::harness::{CheckId, Outcome, Pace, Runner, Variation, Verdict, cores, in_parallel};
use trace::probe::{Experiment, Findings};

use crate::edits::Edit;
use crate::subject::Inquiry;

/// How many lines of a batch, and edits of each, meet all the checks.
const FINAL_LINES: usize = 8;
const FINAL_EDITS: usize = 4;

/// How many statements an input may take: at an edit's first try, and in any run.
const LEAST_FUEL: u64 = 50_000;
const MOST_FUEL: u64 = 10_000_000;

/// How many events of the failing input are kept.
const EVENTS: usize = 5_000;

pub struct Tried {
    pub edit: Edit,
    pub effect: Effect,
    pub reach: Reach,
    number: u32,
    /// Whether a wrong answer ended its first try. Otherwise it passed, or ran out of fuel.
    was_wrong: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// The failing input comes out right.
    Input,
    /// Every check of the failing function passes, and no other is broken.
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

/// The cases that an edit meets, in order, as far as the first that it fails.
pub struct Race {
    cases: Vec<CheckId>,
    /// The first so many are the failing check's. Then come the others that an edit must pass.
    failing: usize,
    needed: usize,
    /// The input that the first case fails on.
    trial: u32,
    pub deadline: Instant,
}

impl Race {
    pub fn new(mut cases: Vec<CheckId>, inquiry: Inquiry, deadline: Instant) -> Self {
        let Inquiry { result, miss, .. } = inquiry;
        let verdict = |case: &CheckId| result.checks.iter().find(|it| it.check == case.function());
        // What a student is told of a visible check owes nothing to a hidden one.
        let is_fair = |case: &CheckId| miss.case.is_hidden() || !case.is_hidden();
        let has_run =
            |case: &CheckId| verdict(case).is_some_and(|it| it.verdict != Verdict::NotRun);
        cases.retain(|case| has_run(case) && is_fair(case));
        let is_failing = |case: &CheckId| case.function() == miss.case.function();
        let is_needed = |case: &CheckId| {
            let other = verdict(case).and_then(|it| it.verdict.miss());
            other.is_none_or(|it| it.function == miss.function && it.failure.watchable)
                || is_failing(case)
        };
        cases.sort_by_key(|case| (*case != miss.case, !is_failing(case), !is_needed(case)));
        let (failing, needed) =
            (cases.partition_point(is_failing), cases.partition_point(is_needed));
        Self { cases, failing, needed, trial: miss.failure.trial, deadline }
    }

    /// The race for a second edit, if a first one stopped at an input of some case.
    pub fn after(&self, Reach { cases: stopped, inputs }: Reach) -> Option<Self> {
        let mut cases = self.cases.clone();
        cases.get_mut(..=stopped)?.rotate_right(1);
        (inputs > 0).then_some(Self { cases, failing: 1, trial: inputs, ..*self })
    }

    /// Runs the code as written. Little fuel ends an endless loop soon, but may not reach the failure.
    pub fn probe(&self, runner: &Runner) -> io::Result<Option<Outcome>> {
        for fuel in [MOST_FUEL / 10, MOST_FUEL] {
            let experiment = Experiment { fuel: Some(fuel), ..Experiment::default() };
            let (keep_events, only_trial) = (Some(EVENTS), Some(self.trial));
            let variation = Variation { keep_events, only_trial, experiment };
            let outcome = self.attempt(runner.varied(variation), &self.cases[0])?;
            if outcome.failure.as_ref().is_some_and(|it| it.trial == self.trial) {
                return Ok(Some(outcome));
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
        let mut tried = in_parallel(jobs, edits, |_, (number, edit)| {
            let (number, edit, effect) = (*number, edit.clone(), Effect::Input);
            let (reach, was_wrong) = self.reach(runner, number, self.failing, fuel)?;
            io::Result::Ok(Tried { edit, effect, reach, number, was_wrong })
        })?;
        tried.retain(|it| it.reach > Reach { cases: 0, inputs: self.trial });
        tried.sort_by_key(|it| (Reverse(it.reach), it.edit.odds));

        let mut by_line: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
        for (rank, it) in tried.iter().enumerate().filter(|(_, it)| !it.was_wrong) {
            by_line.entry(it.edit.lines[0]).or_default().push(rank);
        }
        let mut finalists: Vec<Vec<usize>> = by_line.into_values().collect();
        finalists.sort();
        finalists.truncate(FINAL_LINES);
        let all = self.cases.len();
        let finals = in_parallel(jobs, &finalists, |_, ranks| {
            let mut reaches = Vec::new();
            for &rank in ranks.iter().take(FINAL_EDITS) {
                let (reach, _) = self.reach(runner, tried[rank].number, all, MOST_FUEL)?;
                reaches.push((rank, reach));
                if reach.cases == all {
                    break;
                }
            }
            io::Result::Ok(reaches)
        })?;

        for (rank, reach) in finals.into_iter().flatten() {
            tried[rank].reach = reach;
            if reach.cases >= self.needed {
                tried[rank].effect = if reach.cases == all { Effect::Stage } else { Effect::Check };
            }
        }
        Ok(tried)
    }

    /// How far an edit gets in the first `count` cases, and whether a wrong answer stopped it.
    fn reach(
        &self,
        runner: &Runner,
        edit: u32,
        count: usize,
        fuel: u64,
    ) -> io::Result<(Reach, bool)> {
        let experiment = Experiment { edit, fuel: Some(fuel), ..Experiment::default() };
        let variation = Variation { experiment, only_trial: Some(0), keep_events: None };
        for (cases, case) in self.cases[..count].iter().enumerate() {
            let outcome = self.attempt(runner.varied(variation.clone()), case)?;
            if let Outcome { failure: Some(failure), findings, .. } = outcome {
                return Ok((Reach { cases, inputs: failure.trial }, findings.ticks <= fuel));
            }
        }
        Ok((Reach { cases: count, inputs: 0 }, false))
    }

    /// A run that the clock ends says nothing of its edit, so it is an error.
    fn attempt(&self, mut runner: Runner, case: &CheckId) -> io::Result<Outcome> {
        runner.limits.wall = self.deadline.saturating_duration_since(Instant::now());
        runner.limits.cpu /= 3;
        let outcome = runner.run(case)?;
        if Instant::now() >= self.deadline {
            return Err(io::ErrorKind::TimedOut.into());
        }
        Ok(outcome)
    }
}
