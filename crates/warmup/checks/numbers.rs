use check::diagnosis::{TOO_DEEP, WRONG_ANSWER};
use check::{Diagnosis, Failure, Trial, check};
use trace::Counts;
use warmup::numbers::{factorial, gcd, power};

use super::recursion::{WRONG_BASE_CASE, WRONG_STEP, base_case, halving_allows, same};

const NOT_HALVED: Diagnosis = Diagnosis::new(
    "exponent not halved",
    "Counting the exponent down takes a call for every step. \
     Call `power` on half of it, and square the answer.",
);

const HALF_TWICE: Diagnosis = Diagnosis::new(
    "half worked out twice",
    "Two calls for the two halves undo all that halving saves. \
     Make one call, keep its answer with `let`, and use that twice.",
);

const ODD_ONE_LOST: Diagnosis = Diagnosis::new(
    "odd exponent rounded down",
    "`/` rounds down, so the two halves of an odd exponent are one short. \
     Multiply by the base once more.",
);

fn judge_factorial(n: u64) -> Counts {
    Trial::new(format!("factorial({n})")).beside(|| _ = factorial(3)).begin();
    same((1..=n).product(), factorial(n), if n == 0 { WRONG_BASE_CASE } else { WRONG_STEP });
    trace::counts()
}

pub fn judge_factorials(largest: u64) {
    (0..=largest).for_each(|n| _ = judge_factorial(n));
    check::recursive(judge_factorial(2), judge_factorial(6));
}

fn judge_gcd(a: u64, b: u64) -> Counts {
    let divides_both = |d: &u64| a.is_multiple_of(*d) && b.is_multiple_of(*d);
    let expected = (1..=a.max(b)).rfind(divides_both).unwrap_or_default();
    check::trying(format!("gcd({a}, {b})"));
    check::same(expected, gcd(a, b));
    trace::counts()
}

pub fn judge_random_gcds(pairs: usize) {
    check::recursive(judge_gcd(12, 18), judge_gcd(987, 610));
    Trial::new("gcd(1000000, 6)").if_deep(TOO_DEEP).begin();
    check::same(2, gcd(1_000_000, 6));
    let mut rng = check::rng();
    for _ in 0..pairs {
        let shared = rng.u64(1..20);
        judge_gcd(shared * rng.u64(1..50), shared * rng.u64(1..50));
    }
}

/// `base` to twice the `exponent` must fit, since a right answer may square the base first.
fn judge_power(base: u64, exponent: u32) -> Counts {
    check::trying(format!("power({base}, {exponent})"));
    let (expected, got) = (base.pow(exponent), power(base, exponent));
    let one_short = exponent % 2 == 1 && got == base.pow(exponent - 1);
    same(expected, got, if one_short { ODD_ONE_LOST } else { WRONG_ANSWER });
    trace::counts()
}

pub fn judge_random_powers(pairs: usize) {
    let mut rng = check::rng();
    (0..pairs).for_each(|_| _ = judge_power(rng.u64(0..10), rng.u32(1..=10)));
    check::recursive(judge_power(2, 3), judge_power(2, 31));
}

pub fn power_is_fast(huge: u32) {
    let seven = judge_power(2, 7);
    let (small, large) = (judge_power(2, 3), judge_power(2, 31));
    check::recursive(small, large);
    if large.calls > halving_allows(seven.calls) {
        let too_deep = large.depth as u64 > halving_allows(seven.depth as u64);
        let diagnosis = if too_deep { NOT_HALVED } else { HALF_TWICE };
        let got = format!("the right answer, after {} calls", large.calls);
        Failure::new(diagnosis).expected("about 6 calls").got(got).raise();
    }
    let trial = Trial::new(format!("power(1, {huge})")).within_calls(5_000);
    trial.if_deep(NOT_HALVED).if_slow(HALF_TWICE).begin();
    check::same(1, power(1, huge));
}

#[check]
fn factorials() {
    judge_factorials(12);
}

#[check]
fn greatest_common_divisors() {
    base_case("gcd(7, 0)", 7, || gcd(7, 0));
    base_case("gcd(12, 0)", 12, || gcd(12, 0));
    for (a, b) in [(12, 4), (18, 12), (7, 7), (9, 4), (4, 12), (0, 5)] {
        judge_gcd(a, b);
    }
    judge_random_gcds(10);
}

#[check]
fn powers() {
    base_case("power(3, 0)", 1, || power(3, 0));
    (1..=8).for_each(|exponent| _ = judge_power(3, exponent));
    judge_random_powers(10);
}

#[check]
fn powers_in_few_calls() {
    power_is_fast(1_000_000_000);
}
