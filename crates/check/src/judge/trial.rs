//! One input tried on the student's code, and the check that strings such trials together.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, Write};

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use trace::probe::Experiment;
use trace::{Call, Frame};

use crate::diagnosis::{DOES_NOT_COMPILE, NOT_WRITTEN, PREREQUISITE};
use crate::harness::START_AGAIN;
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
    /// Its place among the trials of its check, from 1.
    number: u32,
    #[serde(skip)]
    pub(crate) expecting: Option<fn(&Call) -> Option<String>>,
}

/// What a check is run with.
pub(crate) struct Setting {
    pub stage: StageId,
    pub seed: u64,
    pub variation: Variation,
    /// Told of each trial, in case the process does not live to report on it.
    pub announce: Box<dyn Fn(&Trial) + Send>,
}

/// How a run differs from the one that gives a verdict.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Variation {
    /// Hand back a recording of up to this many events with a failure.
    pub keep_events: Option<usize>,
    /// Keep the events and the printing of this trial alone.
    pub only_trial: Option<u32>,
    pub experiment: Experiment,
}

/// What [`recursive`](crate::recursive) saw in a check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Shape {
    #[default]
    NotAsked,
    Deep,
    Flat,
}

pub(super) struct Running {
    pub setting: Setting,
    rng: Rng,
    pub trial: Trial,
    pub shape: Shape,
    /// Kept here and not thrown, so that catching the unwind cannot lose it.
    pub raised: Option<Failure>,
}

thread_local! {
    static RUNNING: RefCell<Option<Running>> = const { RefCell::new(None) };
}

/// Names the input that the student's code is about to get.
pub fn trying(input: impl Display) {
    Trial::new(input).begin();
}

/// Names an input that carries on from the last, with the same objects. It is all one run.
pub fn then(input: impl Display) {
    running(|running| {
        running.trial.input = input.to_string();
        (running.setting.announce)(&running.trial);
    });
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

    /// Allows this many traced calls, and stops the code at the next.
    pub fn within_calls(self, calls: u64) -> Self {
        Self { calls: Some(calls), ..self }
    }

    /// Does nothing. The sample check of an instructor's topic of format 1 calls it.
    #[doc(hidden)]
    pub fn beside(self, _: fn()) -> Self {
        self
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
            running.trial = Self { number: running.trial.number + 1, ..self };
            (running.setting.announce)(&running.trial);
            if running.setting.variation.only_trial == Some(running.trial.number) {
                print!("{}", char::from(START_AGAIN));
                _ = io::stdout().flush();
            }
            running.limits()
        });
        trace::restart(limits);
    }

    /// Adds to a failure what this trial knows.
    pub(crate) fn sign(&self, mut failure: Failure) -> Failure {
        (failure.input, failure.trial) = (self.input.clone(), self.number);
        failure.blame = failure.blame.or(self.blame.clone());
        if failure.blame.is_some() {
            failure.diagnosis = PREREQUISITE;
        }
        let has_run = ![NOT_WRITTEN, PREREQUISITE, DOES_NOT_COMPILE].contains(&failure.diagnosis);
        failure.watchable = has_run && self.number > 0;
        failure
    }
}

impl Running {
    fn limits(&self) -> trace::Limits {
        let usual = trace::Limits::default();
        let Variation { keep_events, only_trial, .. } = self.setting.variation;
        let is_kept = only_trial.is_none_or(|number| number == self.trial.number);
        trace::Limits {
            stack_bytes: STACK_BYTES / 2,
            calls: self.trial.calls.unwrap_or(usual.calls),
            events: if is_kept { keep_events.unwrap_or(usual.events) } else { 0 },
            ..usual
        }
    }
}

fn running<T>(act: impl FnOnce(&mut Running) -> T) -> T {
    RUNNING.with_borrow_mut(|running| act(running.as_mut().expect("called from a check")))
}

impl Failure {
    /// Ends the check. Raised from a callback, it shows the calls open at that moment.
    pub fn raise(self) -> ! {
        running(|running| _ = running.raised.get_or_insert(self));
        trace::halt()
    }
}

/// Notes whether the code recursed. Where its recursion was taken out, it need not have.
pub(super) fn allows(shape: Shape) -> bool {
    running(|running| {
        running.shape = running.shape.max(shape);
        shape == Shape::Deep || running.setting.variation.experiment.hollow.is_some()
    })
}

pub(crate) fn stage() -> StageId {
    running(|running| running.setting.stage.clone())
}

pub(crate) fn trusted() -> String {
    running(|running| running.setting.variation.experiment.trusted.clone().unwrap_or_default())
}

/// Starts a check on this thread, and gives the limits that hold until its first trial.
pub(super) fn open(setting: Setting) -> trace::Limits {
    let (rng, (trial, shape, raised)) = (Rng::with_seed(setting.seed), Default::default());
    RUNNING.set(Some(Running { setting, rng, trial, shape, raised }));
    running(|running| running.limits())
}

pub(super) fn close() -> Running {
    RUNNING.take().expect("a check is open")
}
