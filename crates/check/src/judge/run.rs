//! Runs one check from its start to its end.

use serde::{Deserialize, Serialize};
use trace::probe::{self, Findings};

use super::compare::with_snapshots;
use super::explain::explain;
use super::trial::{self, Running, Setting, Shape};
use crate::Failure;

/// All that a check's process has to tell.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Judgement {
    pub failure: Option<Failure>,
    pub shape: Shape,
    pub findings: Findings,
}

/// Runs a whole check on this thread, which needs [`trial::STACK_BYTES`] of stack.
pub(crate) fn judge(check: fn(), setting: Setting) -> Judgement {
    probe::begin(setting.variation.experiment.clone());
    let limits = trial::open(setting);
    let (result, mut recording) = with_snapshots(|| trace::record(limits, check));

    let Running { setting, trial, shape, raised, .. } = trial::close();
    let stop = if raised.is_some() { Some(trace::Stop::Halted) } else { result.err() };
    let failure = stop.map(|stop| {
        let mut failure = trial.sign(explain(stop, raised, &trial, &setting.stage, &mut recording));
        failure.recording = setting.variation.keep_events.map(|_| Box::new(recording));
        failure
    });
    Judgement { failure, shape, findings: probe::findings() }
}
