//! Runs one check from its start to its end.

use serde::{Deserialize, Serialize};
use trace::probe::{self, Findings};

use super::compare::with_snapshots;
use super::explain::explain;
use super::trial::{self, Setting, Shape};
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

    let running = trial::close();
    let stop = if running.raised.is_some() { Some(trace::Stop::Halted) } else { result.err() };
    let failure = stop.map(|stop| {
        let mut failure = running.trial.sign(explain(stop, &running, &mut recording));
        failure.recording = running.setting.variation.keep_events.map(|_| Box::new(recording));
        failure
    });
    Judgement { failure, shape: running.shape, findings: probe::findings() }
}
