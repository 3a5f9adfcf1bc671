//! Experiments that the harness makes on a run: which lines it takes, how it goes with a
//! small edit, and how it goes without its recursion.
//!
//! Lines and edits exist only in the copies of a stage that the tools write.

use std::cell::{Cell, RefCell};
use std::sync::atomic::Ordering::Relaxed;

use serde::{Deserialize, Serialize};

use crate::meter::{self, Mode};
use crate::{Call, Stop, keeper};

/// What to change in the runs on this thread.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Experiment {
    /// The number of the edited copy to run. 0 is the code as written.
    pub edit: u32,
    /// How many statements each run may take. Passing it is [`Stop::TooManyCalls`].
    pub fuel: Option<u64>,
    /// A function whose calls of itself give an empty answer at once.
    pub hollow: Option<String>,
    /// A function whose calls of itself are given their right answers, where those are known.
    pub trusted: Option<String>,
}

impl Experiment {
    /// Whether the run may do what the code as written never would.
    pub fn changes_the_run(&self) -> bool {
        self.edit != 0 || self.hollow.is_some() || self.trusted.is_some()
    }
}

/// What was learnt from all the runs since [`begin`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// How many statements the last run took, and the longest before it.
    pub ticks: u64,
    pub most_earlier_ticks: u64,
    pub lines: Vec<Line>,
    /// The traced functions that were seen to be called from inside themselves.
    pub recursive: Vec<String>,
}

/// A line that ran.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub number: u32,
    pub in_last_run: bool,
}

/// Gives what a call should return, as `{:?}` shows it, where that is known.
pub type Answers = fn(&Call) -> Option<String>;

thread_local! {
    static EDIT: Cell<u32> = const { Cell::new(0) };
    static FUEL: Cell<u64> = const { Cell::new(u64::MAX) };
    static TRUST: Cell<Option<Answers>> = const { Cell::new(None) };
    static HOLLOW: Cell<Option<&'static str>> = const { Cell::new(None) };
    /// How many calls of the hollow function are open.
    static OPEN: Cell<i32> = const { Cell::new(0) };
    static RUN: Cell<u32> = const { Cell::new(0) };
    static TICKS: Cell<u64> = const { Cell::new(0) };
    static MOST_EARLIER_TICKS: Cell<u64> = const { Cell::new(0) };
    /// For each line, the last run that took it.
    static LINES: RefCell<Vec<Option<u32>>> = const { RefCell::new(Vec::new()) };
}

/// Sets up the one experiment of this process.
pub fn begin(experiment: Experiment) {
    meter::FOLLOWS_THREADS.store(true, Relaxed);
    EDIT.set(experiment.edit);
    FUEL.set(experiment.fuel.unwrap_or(u64::MAX));
    HOLLOW.set(experiment.hollow.map(|function| &*function.leak()));
}

pub fn findings() -> Findings {
    let line =
        |(number, run): (u32, Option<u32>)| Some(Line { number, in_last_run: run? == RUN.get() });
    let lines = (0..).zip(LINES.take()).filter_map(line).collect();
    let recursive = keeper::RECURSIVE.take().into_iter().map(String::from).collect();
    Findings { ticks: TICKS.get(), most_earlier_ticks: MOST_EARLIER_TICKS.get(), lines, recursive }
}

pub(crate) fn next_run() {
    RUN.set(RUN.get() + 1);
    MOST_EARLIER_TICKS.set(MOST_EARLIER_TICKS.get().max(TICKS.take()));
    OPEN.set(0);
}

pub(crate) fn note_call(function: &str, change: i32) {
    if HOLLOW.get() == Some(function) {
        OPEN.set(OPEN.get() + change);
    }
}

#[doc(hidden)]
pub fn is_hollow(function: &str) -> bool {
    OPEN.get() > 0 && HOLLOW.get() == Some(function)
}

/// From now on, a call inside another of the same function gets whatever `answer` gives for it.
pub fn trust(answer: Answers) {
    TRUST.set(Some(answer));
}

pub(crate) fn trusted(function: &str) -> Option<String> {
    TRUST.get().and_then(|answer| answer(&keeper::inner_call(function)?))
}

#[doc(hidden)]
pub fn edit() -> u32 {
    EDIT.get()
}

#[doc(hidden)]
pub fn tick() {
    if meter::mode() != Mode::Off {
        meter::guard_stack();
        if TICKS.replace(TICKS.get() + 1) >= FUEL.get() {
            Stop::TooManyCalls.throw();
        }
    }
}

#[doc(hidden)]
pub fn visit(line: u32) {
    if meter::mode() == Mode::Off {
        return;
    }
    LINES.with_borrow_mut(|lines| {
        lines.resize(lines.len().max(line as usize + 1), None);
        lines[line as usize] = Some(RUN.get());
    });
    tick();
    keeper::keep_visit(line);
}
