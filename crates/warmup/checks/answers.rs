//! Ways to hold a recursion to its answers.

use std::cell::RefCell;
use std::fmt::Debug;

use check::{Diagnosis, Failure};
use trace::Call;

const BASE_CASE: Diagnosis = Diagnosis::new(
    "wrong answer for a base case",
    "The task tells you the answer for this input. The answers for larger inputs are built from \
     it.",
);

/// Ends the check with a wrong answer of which more can be said.
pub fn wrong(diagnosis: Diagnosis, got: impl Debug, expected: impl Debug) -> ! {
    Failure::new(diagnosis).expected(format!("{expected:?}")).got(format!("{got:?}")).raise()
}

/// Tries an input that the task answers with no recursive call.
pub fn base_case<T: PartialEq + Debug>(input: &str, run: impl FnOnce() -> T, expected: T) {
    check::trying(format!("{input}, a base case"));
    let got = run();
    if got != expected {
        wrong(BASE_CASE, got, expected);
    }
}

type Rows = Vec<(String, String)>;

/// For `Trial::expecting`: what `function` should give for each first argument, both as
/// `{:?}` shows them. It holds until the next table is made.
pub fn table(function: &'static str, rows: Rows) -> fn(&Call) -> Option<String> {
    thread_local! {
        static TABLE: RefCell<(&'static str, Rows)> = RefCell::default();
    }
    TABLE.set((function, rows));
    |call| {
        TABLE.with_borrow(|(function, rows)| {
            let first = call.arguments.first().filter(|_| call.function == *function)?;
            rows.iter().find(|row| row.0 == first.value).map(|row| row.1.clone())
        })
    }
}
