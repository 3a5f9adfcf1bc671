//! How far a run may go.

use trace::Limits;

/// How many traced calls may be open at once.
pub const DEEPEST: usize = 100_000;

/// The stack that a run is given. The system hands out only as much as is used.
pub const STACK_BYTES: usize = 256 << 20;

/// A watched run is stopped after this many calls or steps, so that an endless one is seen too.
pub(crate) const LONGEST_WATCH: u64 = 5_000_000;

pub(crate) fn limits(longest: u64, events: usize) -> Limits {
    let stack_bytes = STACK_BYTES / 4 * 3;
    Limits { depth: DEEPEST, stack_bytes, calls: longest, steps: longest, events }
}
