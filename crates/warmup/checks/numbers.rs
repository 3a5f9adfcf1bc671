use check::{Diagnosis, Trial, check};
use pretty_assertions::assert_eq;
use trace::{Call, Counts};
use warmup::numbers::{self as yours, factorial, gcd, power};

use super::answers::base_case;
use super::calls::{halving_allows, too_many};

const ROWS: &str = include_str!("snapshots/numbers.table.snap");

check::table!(factorial(u64));
check::table!(gcd(u64, u64));
check::table!(power(u64, u32));

const TOO_MANY_CALLS: Diagnosis = Diagnosis::new(
    "too many calls",
    "The task asks `power` to make one call, on half the exponent, and to use its answer twice.",
);

/// What any call in this stage should give, unless that is too large to hold or to find.
fn answer(call: &Call) -> Option<String> {
    let first: u64 = call.argument(0)?;
    let answer = match (call.function.as_str(), call.arguments.len()) {
        ("factorial", 1) => (1..=first).try_fold(1, u64::checked_mul),
        ("gcd", 2) => greatest_divisor(first, call.argument(1)?),
        ("power", 2) => first.checked_pow(call.argument(1)?),
        _ => None,
    };
    Some(answer?.to_string())
}

fn greatest_divisor(a: u64, b: u64) -> Option<u64> {
    if a.max(b) > 1000 {
        return None;
    }
    (1..=a.max(b)).rfind(|&divisor| a.is_multiple_of(divisor) && b.is_multiple_of(divisor))
}

fn trying(input: String) {
    Trial::new(input).expecting(answer).begin();
}

fn judge_factorial(n: u64) -> Counts {
    trying(format!("factorial({n})"));
    assert_eq!(factorial(n), (1..=n).product::<u64>());
    trace::counts()
}

pub fn judge_factorials(largest: u64) {
    base_case("factorial(0)", || factorial(0), 1);
    for n in 1..=largest {
        judge_factorial(n);
    }
    check::recursive(judge_factorial(2), judge_factorial(6));
}

fn judge_gcd(a: u64, b: u64) -> Counts {
    trying(format!("gcd({a}, {b})"));
    assert_eq!(gcd(a, b), greatest_divisor(a, b).expect("small, and not both 0"));
    trace::counts()
}

pub fn judge_random_gcds(pairs: usize) {
    check::recursive(judge_gcd(12, 18), judge_gcd(987, 610));
    trying("gcd(1000000, 6)".into());
    assert_eq!(gcd(1_000_000, 6), 2);
    let mut rng = check::rng();
    for _ in 0..pairs {
        let shared = rng.u64(1..20);
        judge_gcd(shared * rng.u64(1..50), shared * rng.u64(1..50));
    }
}

/// `base` to twice the `exponent` must fit, since a right answer may square the base first.
fn judge_power(base: u64, exponent: u32) -> Counts {
    trying(format!("power({base}, {exponent})"));
    assert_eq!(power(base, exponent), base.pow(exponent));
    trace::counts()
}

pub fn judge_random_powers(pairs: usize) {
    let mut rng = check::rng();
    for _ in 0..pairs {
        judge_power(rng.u64(0..10), rng.u32(1..=10));
    }
    check::recursive(judge_power(2, 3), judge_power(2, 31));
}

pub fn power_is_fast(huge: u32) {
    let seven = judge_power(2, 7);
    let (small, large) = (judge_power(2, 3), judge_power(2, 31));
    check::recursive(small, large);
    if large.calls > halving_allows(seven.calls) {
        too_many(TOO_MANY_CALLS, "about 6 calls", large.calls);
    }
    Trial::new(format!("power(1, {huge})")).expecting(answer).within_calls(5_000).begin();
    assert_eq!(power(1, huge), 1);
}

#[check]
fn factorials() {
    judge_factorials(12);
    check::table::also("factorial");
}

#[check]
fn greatest_common_divisors() {
    base_case("gcd(7, 0)", || gcd(7, 0), 7);
    for (a, b) in [(12, 4), (18, 12)] {
        judge_gcd(a, b);
    }
    for larger in 1..=12 {
        for smaller in 0..=larger {
            judge_gcd(larger, smaller);
            judge_gcd(smaller, larger);
        }
    }
    judge_random_gcds(10);
    check::table::also("gcd");
}

#[check]
fn powers() {
    base_case("power(3, 0)", || power(3, 0), 1);
    for base in [3, 2, 1, 0] {
        for exponent in 0..=8 {
            judge_power(base, exponent);
        }
    }
    judge_random_powers(10);
    check::table::also("power");
}

#[check]
fn powers_in_few_calls() {
    power_is_fast(1_000_000_000);
}
