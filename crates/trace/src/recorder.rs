//! Counts a run and holds it to its limits. Each thread has a recorder, which [`record`] switches on.

use std::cell::Cell;

use crate::{Counts, Panic, Recording, Stop, keeper, probe, value};

/// Where a run is stopped, and how much of it is kept.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Traced calls open at once.
    pub depth: usize,
    /// Keep this well under the size of the thread's stack.
    pub stack_bytes: usize,
    pub calls: u64,
    /// For a loop, which makes no calls. Passing it is also [`Stop::TooManyCalls`].
    pub steps: u64,
    /// Events kept. Later ones are counted only.
    pub events: usize,
}

impl Limits {
    const DEFAULT: Self = Self {
        depth: 1_000,
        stack_bytes: 1 << 20,
        calls: u64::MAX,
        steps: u64::MAX,
        events: 2_000,
    };
}

impl Default for Limits {
    fn default() -> Self {
        Self::DEFAULT
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    Off,
    Keeping,
    /// There is room only for an outline.
    Outlining,
    Counting,
}

/// Whether a call counts toward the totals that checks judge.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Counted,
    Uncounted,
}

/// What every call touches. It needs no destructor, which makes it quick to reach.
struct Meter {
    mode: Cell<Mode>,
    limits: Cell<Limits>,
    depth: Cell<usize>,
    deepest: Cell<usize>,
    /// The stack's address when the run began, and the lowest that it has reached.
    stack_top: Cell<usize>,
    stack_bottom: Cell<usize>,
    calls: Cell<u64>,
    steps: Cell<u64>,
}

thread_local! {
    static METER: Meter = const {
        Meter {
            mode: Cell::new(Mode::Off),
            limits: Cell::new(Limits::DEFAULT),
            depth: Cell::new(0),
            deepest: Cell::new(0),
            stack_top: Cell::new(0),
            stack_bottom: Cell::new(0),
            calls: Cell::new(0),
            steps: Cell::new(0),
        }
    };
}

/// Runs `run` with the recorder on. A panic or a passed limit ends it with a [`Stop`].
pub fn record<T>(limits: Limits, run: impl FnOnce() -> T) -> (Result<T, Stop>, Recording) {
    keeper::note_base_of_stack();
    restart(limits);
    let result = Stop::catch(run);
    set_mode(Mode::Off);
    (result, Recording { counts: counts(), ..keeper::take(0) })
}

/// Inside [`record`], forgets all that was recorded and goes on under new limits.
pub fn restart(limits: Limits) {
    keeper::take(limits.events);
    value::begin_run(limits.events >= Recording::PAGE);
    probe::next_run();
    Panic::caught();
    METER.with(|meter| {
        meter.mode.set(Mode::Keeping);
        meter.limits.set(limits);
        meter.depth.set(0);
        meter.stack_top.set(stack_address());
        meter.set_counts(Counts::default());
    });
}

/// Runs work that is no part of the story: it is held to the limits, but neither kept nor counted.
pub fn aside<T>(run: impl FnOnce() -> T) -> T {
    let (mode, counts) = (mode(), counts());
    if mode != Mode::Off {
        set_mode(Mode::Counting);
    }
    let result = run();
    METER.with(|meter| {
        meter.mode.set(mode);
        meter.set_counts(counts);
    });
    result
}

/// The totals so far.
pub fn counts() -> Counts {
    METER.with(|meter| Counts {
        calls: meter.calls.get(),
        steps: meter.steps.get(),
        depth: meter.deepest.get(),
        stack_bytes: meter.stack_top.get() - meter.stack_bottom.get(),
    })
}

pub(crate) fn count_step() {
    METER.with(|meter| meter.count(&meter.steps, meter.limits.get().steps));
}

pub fn enter(function: &str, entry: Entry) {
    METER.with(|meter| {
        if meter.mode.get() == Mode::Off {
            return;
        }
        probe::note_call(function, 1);
        if entry == Entry::Counted {
            meter.depth.set(meter.depth.get() + 1);
            meter.count(&meter.calls, meter.limits.get().calls);
        }
    });
}

pub fn leave(function: &str, entry: Entry) {
    METER.with(|meter| {
        if meter.mode.get() == Mode::Off {
            return;
        }
        probe::note_call(function, -1);
        if entry == Entry::Counted {
            meter.depth.set(meter.depth.get().saturating_sub(1));
        }
    });
}

/// Stops a run that has filled the stack, and leaves its totals as they are.
pub(crate) fn guard_stack() {
    let (top, limits) = METER.with(|meter| (meter.stack_top.get(), meter.limits.get()));
    if top.saturating_sub(stack_address()) > limits.stack_bytes {
        Stop::TooDeep.throw();
    }
}

pub fn is_watching() -> bool {
    matches!(mode(), Mode::Keeping | Mode::Outlining)
}

pub(crate) fn mode() -> Mode {
    METER.with(|meter| meter.mode.get())
}

pub(crate) fn set_mode(mode: Mode) {
    METER.with(|meter| meter.mode.set(mode));
}

impl Meter {
    fn set_counts(&self, Counts { calls, steps, depth, stack_bytes }: Counts) {
        self.calls.set(calls);
        self.steps.set(steps);
        self.deepest.set(depth);
        self.stack_bottom.set(self.stack_top.get().saturating_sub(stack_bytes));
    }

    /// Adds one to a total, and stops the run if it has passed a limit.
    fn count(&self, total: &Cell<u64>, limit: u64) {
        total.set(total.get() + 1);
        let address = stack_address();
        if self.depth.get() > self.deepest.get() || address < self.stack_bottom.get() {
            self.sink_to(address);
        }
        if total.get() > limit {
            Stop::TooManyCalls.throw();
        }
    }

    /// Only a run that is deeper than ever before can have become too deep.
    fn sink_to(&self, address: usize) {
        self.deepest.set(self.deepest.get().max(self.depth.get()));
        self.stack_bottom.set(self.stack_bottom.get().min(address));
        let (counts, limits) = (counts(), self.limits.get());
        if counts.depth > limits.depth || counts.stack_bytes > limits.stack_bytes {
            Stop::TooDeep.throw();
        }
    }
}

/// How far down the stack has grown: the address of a local variable.
pub(crate) fn stack_address() -> usize {
    let local = 0_u8;
    (&raw const local).addr()
}
