//! Counts a run and holds it to its limits. Each thread has a meter of its own.

use std::cell::RefCell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use crate::{Counts, Stop};

/// In a check's process there is one run, so every other thread was started by it.
/// Of the calls on those threads, only the depth is measured.
pub(crate) static FOLLOWS_THREADS: AtomicBool = AtomicBool::new(false);
static DEEPEST_ELSEWHERE: AtomicUsize = AtomicUsize::new(0);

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

impl Default for Limits {
    fn default() -> Self {
        let (calls, steps) = (u64::MAX, u64::MAX);
        Self { depth: 1_000, stack_bytes: 1 << 20, calls, steps, events: 2_000 }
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

/// What every call touches. It needs no destructor, which makes it quick to reach.
struct Meter {
    mode: Mode,
    limits: Limits,
    /// How many counted calls are open.
    depth: usize,
    /// The stack's address when the run began.
    stack_top: usize,
    counts: Counts,
}

const OFF: Meter = Meter {
    mode: Mode::Off,
    limits: Limits { depth: 0, stack_bytes: 0, calls: 0, steps: 0, events: 0 },
    depth: 0,
    stack_top: 0,
    counts: Counts { calls: 0, steps: 0, depth: 0, stack_bytes: 0 },
};

thread_local! {
    static METER: RefCell<Meter> = const { RefCell::new(OFF) };
}

/// Starts counting from zero, under these limits.
pub(crate) fn start(limits: Limits) {
    if FOLLOWS_THREADS.load(Relaxed) {
        DEEPEST_ELSEWHERE.store(0, Relaxed);
    }
    METER.set(Meter { mode: Mode::Keeping, limits, stack_top: stack_address(), ..OFF });
}

/// Runs work that is no part of the story: it is held to the limits, but neither kept nor counted.
pub fn aside<T>(run: impl FnOnce() -> T) -> T {
    let (mode, counts) = (mode(), counts());
    if mode != Mode::Off {
        set_mode(Mode::Counting);
    }
    let result = run();
    METER.with_borrow_mut(|meter| (meter.mode, meter.counts) = (mode, counts));
    result
}

/// The totals so far.
pub fn counts() -> Counts {
    let own = METER.with_borrow(|meter| meter.counts);
    Counts { depth: own.depth.max(DEEPEST_ELSEWHERE.load(Relaxed)), ..own }
}

pub(crate) fn count_step() {
    METER.with_borrow_mut(|meter| {
        meter.counts.steps += 1;
        meter.guard(meter.counts.steps, meter.limits.steps);
    });
}

pub(crate) fn count_call() {
    METER.with_borrow_mut(|meter| {
        if meter.mode != Mode::Off {
            meter.depth += 1;
            meter.counts.calls += 1;
            meter.guard(meter.counts.calls, meter.limits.calls);
        } else if meter.is_elsewhere() {
            meter.depth += 1;
            DEEPEST_ELSEWHERE.fetch_max(meter.depth, Relaxed);
        }
    });
}

pub(crate) fn count_return() {
    METER.with_borrow_mut(|meter| {
        if meter.mode != Mode::Off || meter.is_elsewhere() {
            meter.depth = meter.depth.saturating_sub(1);
        }
    });
}

/// Stops a run that has filled the stack, and leaves its totals as they are.
pub(crate) fn guard_stack() {
    if METER.with_borrow(|meter| meter.stack_bytes() > meter.limits.stack_bytes) {
        Stop::TooDeep.throw();
    }
}

pub fn is_watching() -> bool {
    matches!(mode(), Mode::Keeping | Mode::Outlining)
}

pub(crate) fn mode() -> Mode {
    METER.with_borrow(|meter| meter.mode)
}

pub(crate) fn set_mode(mode: Mode) {
    METER.with_borrow_mut(|meter| meter.mode = mode);
}

impl Meter {
    fn is_elsewhere(&self) -> bool {
        self.stack_top == 0 && FOLLOWS_THREADS.load(Relaxed)
    }

    fn stack_bytes(&self) -> usize {
        self.stack_top.saturating_sub(stack_address())
    }

    /// Stops the run if it is too deep, or if a total has passed its limit.
    fn guard(&mut self, total: u64, limit: u64) {
        let (stack_bytes, Self { counts, limits, depth, .. }) = (self.stack_bytes(), self);
        // Only a run that is deeper than ever before can have become too deep.
        if *depth > counts.depth || stack_bytes > counts.stack_bytes {
            counts.depth = counts.depth.max(*depth);
            counts.stack_bytes = counts.stack_bytes.max(stack_bytes);
            let deepest = counts.depth.max(DEEPEST_ELSEWHERE.load(Relaxed));
            if deepest > limits.depth || counts.stack_bytes > limits.stack_bytes {
                Stop::TooDeep.throw();
            }
        }
        if total > limit {
            Stop::TooManyCalls.throw();
        }
    }
}

/// How far down the stack has grown: the address of a local variable.
pub(crate) fn stack_address() -> usize {
    let local = 0_u8;
    (&raw const local).addr()
}
