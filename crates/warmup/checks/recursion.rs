//! What goes wrong in a first recursion, whatever it is about.

use std::fmt::Debug;
use std::panic::{self, AssertUnwindSafe};

use check::{Diagnosis, Failure, Trial};

pub const WRONG_BASE_CASE: Diagnosis = Diagnosis::new(
    "wrong base case",
    "This input is a base case, and every larger answer is built on it. \
     The comment above your function says what it should give.",
);

pub const WRONG_STEP: Diagnosis = Diagnosis::new(
    "wrong recursive step",
    "The smaller inputs came out right. So look at the recursive call: \
     what you hand to it, and what you do with its answer.",
);

const NO_BASE_CASE_HERE: Diagnosis = Diagnosis::new(
    "no base case for this input",
    "This input cannot be made smaller, and your function tries to. \
     Test for it first, and answer it with no recursive call.",
);

/// How Rust complains of a step taken from an input that has nothing left.
const NOTHING_LEFT: [&str; 4] =
    ["divisor of zero", "out of bounds", "out of range", "subtract with overflow"];

/// Fails with `diagnosis` unless the two are equal.
pub fn same<T: PartialEq + Debug>(expected: T, got: T, diagnosis: Diagnosis) {
    if expected != got {
        Failure::new(diagnosis).expected(format!("{expected:?}")).got(format!("{got:?}")).raise();
    }
}

/// The most calls, or levels, that halving may take on a large input, given what the same code
/// took on one of half as many halvings. It is a ratio because traced helpers are counted too.
pub fn halving_allows(for_small: u64) -> u64 {
    (3 * for_small).max(24)
}

/// Tries an input that must be answered directly.
pub fn base_case<T: PartialEq + Debug>(input: &str, expected: T, run: impl FnOnce() -> T) {
    Trial::new(input).if_deep(NO_BASE_CASE_HERE).begin();
    same(expected, explaining(&NOTHING_LEFT, NO_BASE_CASE_HERE, run), WRONG_BASE_CASE);
}

/// Runs the student's code, and gives `diagnosis` for a panic with one of these `signs`.
pub fn explaining<T>(signs: &[&str], diagnosis: Diagnosis, run: impl FnOnce() -> T) -> T {
    panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|payload| {
        let message = (payload.downcast_ref::<String>().map(String::as_str))
            .or(payload.downcast_ref::<&str>().copied())
            .unwrap_or_default();
        if signs.iter().any(|sign| message.contains(sign)) {
            Failure::new(diagnosis).got(format!("a panic: {message}")).raise();
        }
        panic::resume_unwind(payload)
    })
}
