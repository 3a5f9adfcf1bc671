//! What every run of a check is given.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::CheckId;

/// The usual limit on memory.
pub const MEMORY_BYTES: usize = 128 << 20;

/// What one check may use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    /// Processor time, which a busy machine does not use up.
    pub cpu: Duration,
    /// Far above `cpu`: it is there to end code that sleeps.
    pub wall: Duration,
    pub memory_bytes: usize,
    pub output_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cpu: Duration::from_secs(3),
            wall: Duration::from_secs(60),
            memory_bytes: MEMORY_BYTES,
            output_bytes: 16 << 20,
        }
    }
}

/// Where the hidden checks' inputs come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// The seed for one check. A visible check ignores the assignment's, so that
    /// self-check and grade agree.
    pub(super) fn of(self, check: &CheckId) -> u64 {
        let start = if check.is_hidden() { self.0 } else { 0 };
        check.0.bytes().fold(start, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()))
    }
}

/// How a list of checks is gone through.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pace {
    /// Someone waits. Every core is used, and nothing new starts after a time-out,
    /// since whatever calls the same loop would take as long again.
    #[default]
    Hurried,
    /// The same, and all that the code prints is passed on.
    Echoing,
    /// Every check runs, one at a time.
    Thorough,
}
