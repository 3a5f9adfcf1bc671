//! Starts and ends a recording, and hears of each call.

use crate::meter::{self, Limits, Mode, counts, set_mode};
use crate::{Panic, Recording, Stop, keeper, probe, value};

/// Whether a call counts toward the totals that checks judge.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Counted,
    Uncounted,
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
    meter::start(limits);
}

pub fn enter(function: &str, entry: Entry) {
    probe::note_call(function, 1);
    if entry == Entry::Counted {
        meter::count_call();
    }
}

pub fn leave(function: &str, entry: Entry) {
    probe::note_call(function, -1);
    if entry == Entry::Counted {
        meter::count_return();
    }
}
