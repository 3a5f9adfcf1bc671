use std::collections::HashMap;

use check::{Diagnosis, Failure, Trial, check};
use trace::Counts;
use warmup::memo::{fib, fib_memo};

use super::recursion::{WRONG_BASE_CASE, WRONG_STEP, same};

const NOT_STORED: Diagnosis = Diagnosis::new(
    "answer not stored",
    "The answer is right, but the memo does not have it. \
     Insert it, with `n` as the key, before you give it back.",
);

const NOT_READ: Diagnosis = Diagnosis::new(
    "memo not read",
    "The memo held this answer, and it was worked out again. \
     Look there first, before any recursive call.",
);

const NOT_SHARED: Diagnosis = Diagnosis::new(
    "exponential work",
    "The smaller calls are not using the memo. \
     Both must go to `fib_memo`, not `fib`, and both must be handed the same `memo`.",
);

const FALSE_ENTRY: Diagnosis = Diagnosis::new(
    "wrong answer stored",
    "A later call would trust this entry. The key is `n`, and the value is the answer for `n`.",
);

fn nth(n: u32) -> u64 {
    (0..n).fold((0, 1), |(this, next), _| (next, this + next)).0
}

fn if_wrong(n: u32) -> Diagnosis {
    if n < 2 { WRONG_BASE_CASE } else { WRONG_STEP }
}

pub fn judge_plain(n: u32) -> Counts {
    Trial::new(format!("fib({n})")).beside(|| _ = fib(2)).begin();
    same(nth(n), fib(n), if_wrong(n));
    trace::counts()
}

pub fn judge_memo(n: u32) -> Counts {
    // On the smallest inputs, a runaway must be free to show itself as one.
    let calls = if n < 10 { u64::MAX } else { 30 * u64::from(n) };
    let mut memo = HashMap::new();
    Trial::new(format!("fib_memo({n}, an empty memo)"))
        .beside(|| _ = fib_memo(2, &mut HashMap::new()))
        .within_calls(calls)
        .if_slow(NOT_SHARED)
        .begin();
    same(nth(n), fib_memo(n, &mut memo), if_wrong(n));
    let counts = trace::counts();

    if n >= 2 && !memo.contains_key(&n) {
        let expected = format!("{n}: {} in the memo", nth(n));
        Failure::new(NOT_STORED).expected(expected).got(format!("no key {n}")).raise();
    }
    if let Some(key) = (0..=n).find(|key| memo.get(key).is_some_and(|&value| value != nth(*key))) {
        let entry = |value| format!("{key}: {value} in the memo");
        Failure::new(FALSE_ENTRY).expected(entry(nth(key))).got(entry(memo[&key])).raise();
    }

    check::trying(format!("fib_memo({n}, memo) a second time, with the same memo"));
    check::same(nth(n), fib_memo(n, &mut memo));
    // Traced helpers are counted too, so ask only that the second time is less work.
    let calls = trace::counts().calls;
    if n > 2 && calls > 2 && calls >= counts.calls {
        Failure::new(NOT_READ).expected("1 call").got(format!("{calls} calls")).raise();
    }
    counts
}

pub fn plain_is_recursive() {
    check::recursive(judge_plain(3), judge_plain(8));
}

pub fn memo_is_recursive() {
    let (small, large) = (judge_memo(3), judge_memo(8));
    check::trying("fib_memo(8, an empty memo)");
    check::recursive(small, large);
}

#[check]
fn plain_fibonacci() {
    (0..=12).for_each(|n| _ = judge_plain(n));
    plain_is_recursive();
}

#[check]
fn remembers_its_answers() {
    (0..=12).for_each(|n| _ = judge_memo(n));
    memo_is_recursive();
}

#[check]
fn reaches_ninety() {
    memo_is_recursive();
    for n in [20, check::rng().u32(30..90), 90] {
        judge_memo(n);
    }
}
