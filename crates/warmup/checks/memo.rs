use std::collections::HashMap;

use check::{Diagnosis, Failure, Trial, check};
use pretty_assertions::assert_eq;
use trace::{Call, Counts, Frame};
use warmup::memo::{self as yours, fib, fib_memo};

use super::answers::base_case;
use super::calls::too_many;

const ROWS: &str = include_str!("snapshots/memo.table.snap");

check::table!(fib(u32));

const NOT_STORED: Diagnosis = Diagnosis::new(
    "answer not in the memo",
    "The answer is right, but afterwards the memo that your function borrowed does not have it. \
     The task asks for it to be there, under the key `n`.",
);

const FALSE_ENTRY: Diagnosis = Diagnosis::new(
    "wrong entry in the memo",
    "A later call would trust this entry. The key is `n`, and the value is the answer for `n`.",
);

const WORKED_AGAIN: Diagnosis = Diagnosis::new(
    "stored answer worked out again",
    "The memo held this answer, but your code made at least as many calls as the first time. An \
     answer that is in the memo needs no recursive call.",
);

const PLAIN_FIB: Diagnosis = Diagnosis::new(
    "too many calls, some to plain fib",
    "This run of `fib_memo` called `fib`, which has no memo to look in.",
);

const TOO_MANY_CALLS: Diagnosis = Diagnosis::new(
    "too many calls",
    "With one memo for the whole run, each answer is calculated once and looked up after that.",
);

const LARGEST: u32 = 90;

fn nth(n: u32) -> u64 {
    (0..n).fold((0, 1), |(this, next), _| (next, this + next)).0
}

fn answer(call: &Call) -> Option<String> {
    let n = call.argument(0).filter(|&n| n <= LARGEST)?;
    let signature = (call.function.as_str(), call.arguments.len());
    matches!(signature, ("fib" | "fib_memo", 1)).then(|| nth(n).to_string())
}

pub fn judge_plain(n: u32) -> Counts {
    Trial::new(format!("fib({n})")).expecting(answer).begin();
    assert_eq!(fib(n), nth(n));
    trace::counts()
}

pub fn judge_memo(n: u32) -> Counts {
    let mut memo = HashMap::new();
    // Enough for plain recursion to finish on 20, and show what it did.
    let trial = Trial::new(format!("fib_memo({n}, an empty memo)")).within_calls(30_000);
    trial.expecting(answer).begin();
    assert_eq!(fib_memo(n, &mut memo), nth(n));
    let first_time = trace::counts();
    judge_entries(n, &memo);
    if n >= 10 && first_time.calls > 30 * u64::from(n) {
        let is_fib = |frame: &Frame| frame.call.function == "fib";
        let is_plain = check::calls().iter().flat_map(Frame::all).any(is_fib);
        let diagnosis = if is_plain { PLAIN_FIB } else { TOO_MANY_CALLS };
        too_many(diagnosis, &format!("about {} calls", 2 * n), first_time.calls);
    }

    let again = format!("fib_memo({n}, memo) a second time, with the same memo");
    Trial::new(again).expecting(answer).begin();
    assert_eq!(fib_memo(n, &mut memo), nth(n));
    // Traced helpers are counted too, so ask only that the second time is less work.
    let calls = trace::counts().calls;
    if n > 2 && calls > 2 && calls >= first_time.calls {
        Failure::new(WORKED_AGAIN).expected("1 call").got(format!("{calls} calls")).raise();
    }
    first_time
}

fn judge_entries(n: u32, memo: &HashMap<u32, u64>) {
    let entry = |key, value| format!("{key}: {value} in the memo");
    if n >= 2 && !memo.contains_key(&n) {
        Failure::new(NOT_STORED).expected(entry(n, nth(n))).got(format!("no key {n}")).raise();
    }
    for key in 0..=n {
        if let Some(&value) = memo.get(&key).filter(|&&value| value != nth(key)) {
            Failure::new(FALSE_ENTRY).expected(entry(key, nth(key))).got(entry(key, value)).raise();
        }
    }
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
    base_case("fib(0)", || fib(0), 0);
    base_case("fib(1)", || fib(1), 1);
    for n in 2..=12 {
        judge_plain(n);
    }
    plain_is_recursive();
}

#[check]
fn remembers_its_answers() {
    base_case("fib_memo(0, an empty memo)", || fib_memo(0, &mut HashMap::new()), 0);
    base_case("fib_memo(1, an empty memo)", || fib_memo(1, &mut HashMap::new()), 1);
    for n in 0..=12 {
        judge_memo(n);
    }
    memo_is_recursive();
}

#[check]
fn reaches_ninety() {
    memo_is_recursive();
    for n in [20, check::rng().u32(30..LARGEST), LARGEST] {
        judge_memo(n);
    }
}
