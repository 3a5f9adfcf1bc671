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
    pub last_line: Option<u32>,
    /// The traced functions that were seen to be called from inside themselves.
    pub recursive: Vec<String>,
}

/// A line that ran.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub number: u32,
    pub in_last_run: bool,
    pub in_earlier_run: bool,
}

/// Gives what a call should return, as `{:?}` shows it, where that is known.
pub type Answers = fn(&Call) -> Option<String>;

/// What every call and statement touches.
struct State {
    edit: Cell<u32>,
    fuel: Cell<u64>,
    ticks: Cell<u64>,
    most_earlier_ticks: Cell<u64>,
    last_line: Cell<Option<u32>>,
    hollow: Cell<Option<&'static str>>,
    /// How many calls of that function are open.
    open: Cell<i32>,
    run: Cell<u32>,
}

thread_local! {
    static STATE: State = const {
        State {
            edit: Cell::new(0),
            fuel: Cell::new(u64::MAX),
            ticks: Cell::new(0),
            most_earlier_ticks: Cell::new(0),
            last_line: Cell::new(None),
            hollow: Cell::new(None),
            open: Cell::new(0),
            run: Cell::new(0),
        }
    };
    static TRUST: Cell<Option<Answers>> = const { Cell::new(None) };
    /// For each line, the first and the last run that took it.
    static LINES: RefCell<Vec<Option<(u32, u32)>>> = const { RefCell::new(Vec::new()) };
}

/// Sets up the one experiment of this process.
pub fn begin(experiment: Experiment) {
    meter::FOLLOWS_THREADS.store(true, Relaxed);
    STATE.with(|state| {
        state.edit.set(experiment.edit);
        state.fuel.set(experiment.fuel.unwrap_or(u64::MAX));
        state.hollow.set(experiment.hollow.map(|function| &*function.leak()));
    });
}

pub fn findings() -> Findings {
    let (ticks, most_earlier_ticks) =
        STATE.with(|state| (state.ticks.get(), state.most_earlier_ticks.get()));
    let (last_line, run) = STATE.with(|state| (state.last_line.get(), state.run.get()));
    let line = |(number, runs): (u32, Option<(u32, u32)>)| {
        let (first, last) = runs?;
        Some(Line { number, in_last_run: last == run, in_earlier_run: first < run })
    };
    let lines = (0..).zip(LINES.take()).filter_map(line).collect();
    let recursive = keeper::RECURSIVE.take().into_iter().map(String::from).collect();
    Findings { ticks, most_earlier_ticks, lines, last_line, recursive }
}

pub(crate) fn next_run() {
    STATE.with(|state| {
        state.run.set(state.run.get() + 1);
        state.most_earlier_ticks.set(state.most_earlier_ticks.get().max(state.ticks.take()));
        state.open.set(0);
        state.last_line.set(None);
    });
}

pub(crate) fn note_call(function: &str, change: i32) {
    STATE.with(|state| {
        if state.hollow.get() == Some(function) {
            state.open.set(state.open.get() + change);
        }
    });
}

#[doc(hidden)]
pub fn is_hollow(function: &str) -> bool {
    STATE.with(|state| state.open.get() > 0 && state.hollow.get() == Some(function))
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
    STATE.with(|state| state.edit.get())
}

#[doc(hidden)]
pub fn tick() {
    if meter::mode() != Mode::Off {
        meter::guard_stack();
        if STATE.with(|state| state.ticks.replace(state.ticks.get() + 1) >= state.fuel.get()) {
            Stop::TooManyCalls.throw();
        }
    }
}

#[doc(hidden)]
pub fn visit(line: u32) {
    if meter::mode() == Mode::Off {
        return;
    }
    let run = STATE.with(|state| {
        state.last_line.set(Some(line));
        state.run.get()
    });
    LINES.with_borrow_mut(|lines| {
        let line = line as usize;
        if lines.len() <= line {
            lines.resize(line + 1, None);
        }
        lines[line].get_or_insert((run, run)).1 = run;
    });
    tick();
    keeper::keep_visit(line);
}
