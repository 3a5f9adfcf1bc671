//! The recorder: one for each thread, switched on by [`record`].

use std::cell::{Cell, RefCell};
use std::hint::black_box;

use crate::{Counts, Event, Recording, Scene, Step, Stop};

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
enum Mode {
    Off,
    Keeping,
    Counting,
}

/// What every call touches. It needs no destructor, which makes it quick to reach.
struct Meter {
    mode: Cell<Mode>,
    limits: Cell<Limits>,
    depth: Cell<usize>,
    stack_top: Cell<usize>,
    counts: Cell<Counts>,
}

thread_local! {
    static METER: Meter = const {
        Meter {
            mode: Cell::new(Mode::Off),
            limits: Cell::new(Limits::DEFAULT),
            depth: Cell::new(0),
            stack_top: Cell::new(0),
            counts: Cell::new(Counts { calls: 0, steps: 0, depth: 0, stack_bytes: 0 }),
        }
    };
    static KEPT: RefCell<Recording> = RefCell::default();
}

/// Runs `run` with the recorder on. A panic or a passed limit ends it with a [`Stop`].
pub fn record<T>(limits: Limits, run: impl FnOnce() -> T) -> (Result<T, Stop>, Recording) {
    restart(limits);
    let result = Stop::catch(run);
    METER.with(|meter| meter.mode.set(Mode::Off));
    (result, Recording { counts: counts(), ..KEPT.take() })
}

/// Inside [`record`], forgets all that was recorded and goes on under new limits.
pub fn restart(limits: Limits) {
    KEPT.take();
    METER.with(|meter| {
        meter.mode.set(Mode::Keeping);
        meter.limits.set(limits);
        meter.depth.set(0);
        meter.stack_top.set(stack_address());
        meter.counts.take();
    });
}

/// Runs work that is no part of the story: it is held to the limits, but neither kept nor counted.
pub fn aside<T>(run: impl FnOnce() -> T) -> T {
    let (mode, counts) = (mode(), counts());
    if mode == Mode::Keeping {
        METER.with(|meter| meter.mode.set(Mode::Counting));
    }
    let result = run();
    METER.with(|meter| {
        meter.mode.set(mode);
        meter.counts.set(counts);
    });
    result
}

/// The totals so far.
pub fn counts() -> Counts {
    METER.with(|meter| meter.counts.get())
}

/// Says which puzzle the steps to come belong to.
pub fn scene(describe: impl FnOnce() -> Scene) {
    if mode() == Mode::Keeping && METER.with(|meter| meter.limits.get().events) > 0 {
        let scene = describe();
        KEPT.with_borrow_mut(|kept| kept.scene = Some(scene));
    }
}

/// Reports a step of the puzzle. `describe` runs only if the step is kept.
#[inline]
pub fn step(describe: impl FnOnce() -> Step) {
    if mode() != Mode::Off {
        count(|counts| counts.steps += 1);
        keep(|| Event::Step(describe()));
    }
}

#[inline]
pub(crate) fn enter(describe: impl FnOnce() -> Event) {
    if mode() != Mode::Off {
        METER.with(|meter| meter.depth.set(meter.depth.get() + 1));
        keep(describe);
        count(|counts| counts.calls += 1);
    }
}

#[inline]
pub(crate) fn leave(describe: impl FnOnce() -> Event) {
    if mode() != Mode::Off {
        METER.with(|meter| meter.depth.set(meter.depth.get().saturating_sub(1)));
        keep(describe);
    }
}

#[inline]
fn mode() -> Mode {
    METER.with(|meter| meter.mode.get())
}

/// Updates the totals, and stops the run if one has passed its limit.
#[inline]
fn count(add: impl FnOnce(&mut Counts)) {
    METER.with(|meter| {
        let (mut counts, limits) = (meter.counts.get(), meter.limits.get());
        add(&mut counts);
        counts.depth = counts.depth.max(meter.depth.get());
        let stack_bytes = meter.stack_top.get().saturating_sub(stack_address());
        counts.stack_bytes = counts.stack_bytes.max(stack_bytes);
        meter.counts.set(counts);

        if meter.depth.get() > limits.depth || stack_bytes > limits.stack_bytes {
            Stop::TooDeep.throw();
        }
        if counts.calls > limits.calls || counts.steps > limits.steps {
            Stop::TooManyCalls.throw();
        }
    });
}

#[inline]
fn keep(describe: impl FnOnce() -> Event) {
    if mode() == Mode::Keeping {
        keep_if_room(describe);
    }
}

#[cold]
fn keep_if_room(describe: impl FnOnce() -> Event) {
    METER.with(|meter| {
        if KEPT.with_borrow(|kept| kept.events.len()) >= meter.limits.get().events {
            KEPT.with_borrow_mut(|kept| kept.truncated = true);
            return meter.mode.set(Mode::Counting);
        }
        // Describing runs `Debug` code, which may call traced functions itself.
        meter.mode.set(Mode::Off);
        let event = describe();
        meter.mode.set(Mode::Keeping);
        KEPT.with_borrow_mut(|kept| kept.events.push(event));
    });
}

/// How far down the stack has grown: the address of a local variable.
#[inline]
fn stack_address() -> usize {
    let local = 0_u8;
    black_box(&raw const local).addr()
}
