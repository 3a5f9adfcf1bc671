//! One input tried on the student's code, and the check that strings such trials together.

use std::cell::RefCell;
use std::fmt::Display;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use trace::{Call, Frame};

use super::compare::with_snapshots;
use super::explain::explain;
use crate::diagnosis::{ENDLESS_LOOP, NOT_WRITTEN, PREREQUISITE};
use crate::{Diagnosis, Failure, StageId};

/// The stack of the thread that runs a check.
pub(crate) const STACK_BYTES: usize = 8 << 20;

/// An input about to be tried, and how to read the ways in which it could go wrong.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[must_use = "a trial does nothing until `begin`"]
pub struct Trial {
    pub(crate) input: String,
    pub(crate) if_slow: Option<Diagnosis>,
    pub(crate) if_deep: Option<Diagnosis>,
    pub(crate) blame: Option<StageId>,
    pub(crate) calls: Option<u64>,
    #[serde(skip)]
    pub(crate) neighbour: Option<fn()>,
    #[serde(skip)]
    pub(crate) expecting: Option<fn(&Call) -> Option<String>>,
}

/// What a check is run with.
pub(crate) struct Setting {
    pub stage: StageId,
    pub seed: u64,
    /// How many events to hand back with a failure, for the viewer.
    pub keep_events: Option<usize>,
    /// Told of each trial, in case the process does not live to report on it.
    pub announce: Box<dyn Fn(&Trial) + Send>,
}

struct Running {
    setting: Setting,
    rng: Rng,
    trial: Trial,
    /// Kept here and not thrown, so that catching the unwind cannot lose it.
    raised: Option<Failure>,
}

thread_local! {
    static RUNNING: RefCell<Option<Running>> = const { RefCell::new(None) };
}

/// Names the input that the student's code is about to get.
pub fn trying(input: impl Display) {
    Trial::new(input).begin();
}

/// Random numbers that repeat: fixed for a visible check, and drawn from the
/// assignment's seed for a hidden one.
pub fn rng() -> Rng {
    running(|running| running.rng.fork())
}

/// The traced calls of this trial so far. A long run is cut short, and an experiment keeps
/// none, so let them choose a failure's words and never decide a pass.
pub fn calls() -> Vec<Frame> {
    trace::recorded().frames()
}

impl Trial {
    pub fn new(input: impl Display) -> Self {
        Self { input: input.to_string(), ..Self::default() }
    }

    /// The diagnosis for running out of time, memory or [`calls`](Self::within_calls).
    pub fn if_slow(self, diagnosis: Diagnosis) -> Self {
        Self { if_slow: Some(diagnosis), ..self }
    }

    /// The diagnosis for running out of stack.
    pub fn if_deep(self, diagnosis: Diagnosis) -> Self {
        Self { if_deep: Some(diagnosis), ..self }
    }

    /// Allows this many traced calls, and calls any more exponential work.
    pub fn within_calls(self, calls: u64) -> Self {
        Self { calls: Some(calls), ..self }
    }

    /// Marks the code as a recursion, and gives a call of it on another small input.
    /// If this input runs away and that one stops, a base case was skipped, not missing.
    pub fn beside(self, neighbour: fn()) -> Self {
        Self { neighbour: Some(neighbour), ..self }
    }

    /// Gives what any call should return, as `{:?}` shows it, or `None` where that is not
    /// known. A failure can then go down to the first call that is wrong.
    pub fn expecting(self, answer: fn(&Call) -> Option<String>) -> Self {
        Self { expecting: Some(answer), ..self }
    }

    /// Says that this trial only tries out a prerequisite, which is to blame if it fails.
    pub fn blaming(self, stage: &str) -> Self {
        Self { blame: Some(stage.parse().expect("a check names a real stage")), ..self }
    }

    /// Starts the trial. Calls and counts start again from nothing.
    pub fn begin(self) {
        let limits = running(|running| {
            (running.setting.announce)(&self);
            running.trial = self;
            running.limits()
        });
        trace::restart(limits);
    }

    /// A failure for running out of time or memory in this trial.
    pub(crate) fn too_slow(&self) -> Failure {
        Failure::new(self.if_slow.clone().unwrap_or(ENDLESS_LOOP))
    }

    /// Adds to a failure what this trial knows.
    pub(crate) fn sign(&self, mut failure: Failure) -> Failure {
        failure.input = self.input.clone();
        failure.blame = failure.blame.or(self.blame.clone());
        if failure.blame.is_some() {
            failure.diagnosis = PREREQUISITE;
        }
        failure
    }
}

impl Running {
    fn limits(&self) -> trace::Limits {
        let usual = trace::Limits::default();
        trace::Limits {
            stack_bytes: STACK_BYTES / 2,
            calls: self.trial.calls.unwrap_or(usual.calls),
            events: self.setting.keep_events.unwrap_or(usual.events),
            ..usual
        }
    }
}

fn running<T>(act: impl FnOnce(&mut Running) -> T) -> T {
    RUNNING.with_borrow_mut(|running| act(running.as_mut().expect("called from a check")))
}

pub(crate) fn raise(failure: Failure) -> ! {
    running(|running| _ = running.raised.get_or_insert(failure));
    trace::halt()
}

/// Runs a whole check on this thread, which needs [`STACK_BYTES`] of stack.
pub(crate) fn judge(check: fn(), setting: Setting) -> Option<Failure> {
    let rng = Rng::with_seed(setting.seed);
    let start = Running { setting, rng, trial: Trial::default(), raised: None };
    let limits = start.limits();
    RUNNING.set(Some(start));
    let (result, recording) = with_snapshots(|| trace::record(limits, check));

    let Running { setting, trial, raised, .. } = RUNNING.take().expect("set above");
    let stop = if raised.is_some() { trace::Stop::Halted } else { result.err()? };
    let mut failure = trial.sign(explain(stop, raised, &trial, &setting.stage, &recording));
    let is_written = ![NOT_WRITTEN, PREREQUISITE].contains(&failure.diagnosis);
    failure.watchable = is_written && !recording.events.is_empty();
    failure.recording = setting.keep_events.map(|_| Box::new(recording));
    Some(failure)
}
