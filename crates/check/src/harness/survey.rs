//! Checks a topic stage by stage, and sums up where each stage stands.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::{CheckId, Outcome, Runner};
use crate::diagnosis::NOT_WRITTEN;
use crate::{Failure, Stage, StageId};

/// Where a stage stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Done,
    NotStarted,
    /// It fails, and so does this stage that it is built on.
    Waiting(StageId),
    Failing {
        passed: usize,
        total: usize,
    },
    /// Left out because an earlier check ran out of time.
    NotRun,
    /// Only the tools get this far: `cargo test` stops at a compile error.
    DoesNotCompile,
}

/// One stage's checks.
#[derive(Clone, Debug)]
pub struct StageReport {
    pub stage: Stage,
    pub status: Status,
    pub outcomes: Vec<Outcome>,
}

impl StageReport {
    pub fn first_failure(&self) -> Option<(&Outcome, &Failure)> {
        self.outcomes.iter().find_map(|outcome| Some((outcome, outcome.failure.as_ref()?)))
    }
}

/// The stage to explain: the first with a failure.
pub fn first_to_mend(reports: &[StageReport]) -> Option<&StageReport> {
    reports.iter().find(|report| report.first_failure().is_some())
}

/// Runs those of `checks` that belong to `stages`, on every core, and adds to `reports`.
///
/// Nothing new starts after a time-out: whatever calls the same loop would make
/// the student wait as long again. `source` gives the text of a stage's file.
pub fn survey(
    runner: &Runner,
    stages: &[Stage],
    checks: &[CheckId],
    source: &dyn Fn(&StageId) -> String,
    reports: &mut Vec<StageReport>,
) -> io::Result<()> {
    let checks_of = |stage: &Stage| -> Vec<&CheckId> {
        checks.iter().filter(|check| check.stage() == stage.id.name).collect()
    };
    let outcomes = run_all(runner, stages.iter().flat_map(checks_of).collect())?;

    for stage in stages {
        let is_ours = |outcome: &&Outcome| outcome.check.stage() == stage.id.name;
        let outcomes = outcomes.iter().filter(is_ours).cloned().collect();
        let mut report = StageReport { stage: stage.clone(), status: Status::NotRun, outcomes };
        report.status = status(&report, checks_of(stage).len(), reports, source);
        reports.push(report);
    }
    Ok(())
}

fn run_all(runner: &Runner, checks: Vec<&CheckId>) -> io::Result<Vec<Outcome>> {
    let queue = Mutex::new(checks.into_iter().enumerate());
    let stalled = AtomicBool::new(false);
    let next = || queue.lock().ok()?.next().filter(|_| !stalled.load(Relaxed));
    let work = || {
        let run = |(index, check)| {
            let outcome = runner.run(check);
            stalled.fetch_or(outcome.as_ref().is_ok_and(|outcome| outcome.timed_out), Relaxed);
            (index, outcome)
        };
        std::iter::from_fn(next).map(run).collect::<Vec<_>>()
    };

    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut outcomes: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().expect("running does not panic"))
            .collect()
    });
    outcomes.sort_by_key(|(index, _)| *index);
    outcomes.into_iter().map(|(_, outcome)| outcome).collect()
}

fn status(
    report: &StageReport,
    total: usize,
    earlier: &[StageReport],
    source: &dyn Fn(&StageId) -> String,
) -> Status {
    let StageReport { stage, outcomes, .. } = report;
    let passed = outcomes.iter().filter(|outcome| outcome.failure.is_none()).count();
    let Some((_, failure)) = report.first_failure() else {
        return if passed == total && total > 0 { Status::Done } else { Status::NotRun };
    };
    let unfinished = |need: &&StageId| {
        earlier.iter().any(|report| report.stage.id == **need && report.status != Status::Done)
    };
    let cause = failure.blame.as_ref().or(stage.needs.iter().find(unfinished));
    let not_reached = cause.is_some() || failure.diagnosis == NOT_WRITTEN;
    match cause {
        _ if passed == 0 && not_reached && source(&stage.id).contains("todo!(") => {
            Status::NotStarted
        }
        Some(need) => Status::Waiting(need.clone()),
        None => Status::Failing { passed, total },
    }
}
