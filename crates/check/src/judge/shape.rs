//! Is it a recursion or a loop? Run a small input and a large one, and compare.
//!
//! Either of two signs proves recursion: traced calls nest deeper, or the steps
//! that the code reports come from further down the stack.

use trace::Counts;

use super::trial::{self, Shape};
use crate::Failure;
use crate::diagnosis::{LOOP_NOT_RECURSION, RECURSION_NOT_LOOP};

/// Four more levels of the smallest possible stack frame.
const TELLING_BYTES: usize = 64;

/// Fails unless `large` went deeper than `small`.
///
/// Take each from [`trace::counts`] straight after its trial. `small` should
/// reach every branch of the code, and `large` need at least four levels more.
///
/// A check that passes this runs again without the inner calls, and fails if that changes nothing.
pub fn recursive(small: Counts, large: Counts) {
    let shape = if went_deeper(small, large) { Shape::Deep } else { Shape::Flat };
    if !trial::allows(shape) {
        Failure::new(LOOP_NOT_RECURSION)
            .expected("calls inside calls, deeper than for a smaller input")
            .got("the same depth for both")
            .raise();
    }
}

/// Fails if `large` went deeper than `small`, which are as for [`recursive`].
pub fn iterative(small: Counts, large: Counts) {
    if went_deeper(small, large) {
        Failure::new(RECURSION_NOT_LOOP)
            .expected("no deeper than for a smaller input")
            .got("calls inside calls")
            .raise();
    }
}

pub(crate) fn went_deeper(small: Counts, large: Counts) -> bool {
    large.depth > small.depth || large.stack_bytes >= small.stack_bytes + TELLING_BYTES
}
