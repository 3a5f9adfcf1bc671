//! Sometimes a call needs to know what the calls before it have seen, and the
//! function has no argument for that. Then write a helper with one more argument,
//! and let the helper recurse. An argument that carries the answer so far is called
//! an accumulator.
//!
//! ```text
//! text[0] == "1", text[1:]   text.starts_with('1'), &text[1..]
//! items[0], items[1:]        items[0], &items[1..]
//! [x] + rest                 let mut all = vec![x]; all.extend(rest);
//! ```
//!
//! You may use any recursion, with or without a helper. Do not call
//! `from_str_radix`. Put `#[traced]` above each helper.

use trace::traced;

//@ forbid from_str_radix

/// The digits of `n`, which has at most 19, in the opposite order: 1230 gives 321.
#[traced]
pub fn reversed(n: u64) -> u64 {
    // Before any digit has been moved, the answer so far is 0.
    move_digits(n, 0)
}

/// `so_far`, followed by the digits of `n` from last to first: 12 and 3 give 321.
#[traced]
fn move_digits(n: u64, so_far: u64) -> u64 {
    // With nothing left to move, the answer so far is the answer.
    if n == 0 {
        return so_far;
    }
    move_digits(n / 10, so_far * 10 + n % 10)
}

/// The balance of an account after each payment: `[5, -2, 4]` gives `[5, 3, 7]`.
/// Each payment is from -1,000,000 to 1,000,000.
//@ payments in -1_000_000..=1_000_000
//@ hint After the first payment, what does the account hold, and which payments are left?
//@ hint That is the same problem again: fewer payments, and a new starting balance.
//@ hint In `balances_from`, no payments give no balances. Otherwise give the balance after the first, and then the balances for the other payments.
#[traced]
pub fn balances(payments: &[i32]) -> Vec<i32> {
    balances_from(payments, 0)
}

/// The same, for an account that holds `opening` already: `[-2, 4]` and 5 give `[3, 7]`.
//@ hint After the first payment, what does the account hold, and which payments are left?
//@ hint That is the same problem again: fewer payments, and a new starting balance.
//@ hint No payments give no balances. Otherwise give the balance after the first, and then the balances for the other payments.
#[traced]
fn balances_from(payments: &[i32], opening: i32) -> Vec<i32> {
    // BEGIN SOLUTION
    if payments.is_empty() {
        return Vec::new();
    }
    let balance = opening + payments[0];
    let mut all = vec![balance];
    all.extend(balances_from(&payments[1..], balance));
    all
    // END SOLUTION
}

/// The number that up to 64 binary digits stand for: `"1101"` gives 13, and `""` gives 0.
//@ bits in "01"
//@ require bits.len() <= 64
//@ hint You have read "110", which is 6, and the next digit is 1. What have you read now?
//@ hint Each digit doubles the number so far, and then adds itself. Let a helper carry that number.
//@ hint The helper takes the digits that are left and the number so far, which starts at 0. With no digits left, that number is the answer.
#[traced]
pub fn from_binary(bits: &str) -> u64 {
    // BEGIN SOLUTION
    append_bits(bits, 0)
    // END SOLUTION
}

// BEGIN SOLUTION
/// The number whose binary digits are those of `so_far`, and then `bits`.
#[traced]
fn append_bits(bits: &str, so_far: u64) -> u64 {
    if bits.is_empty() {
        return so_far;
    }
    let bit = if bits.starts_with('1') { 1 } else { 0 };
    append_bits(&bits[1..], so_far * 2 + bit)
}
// END SOLUTION

/// Whether `n`, which is at most 500, is prime: 2 and 13 are, and 0, 1 and 15 are not.
//@ n in 0..=500
//@ hint 12 is not prime, but that tells you nothing about 13. So what could change from call to call, if `n` does not?
//@ hint The divisor to try. Write a helper that says whether a given divisor, or a larger one, divides `n`.
//@ hint Return `false` for 0 and 1, and start the helper at 2. It stops when the divisor divides `n`, or when its square is greater than `n`. Otherwise it tries the next divisor.
#[traced]
pub fn is_prime(n: u32) -> bool {
    // BEGIN SOLUTION
    n >= 2 && no_divisor_from(n, 2)
    // END SOLUTION
}

// BEGIN SOLUTION
/// Whether nothing from `divisor` up to the square root of `n` divides `n`.
#[traced]
fn no_divisor_from(n: u32, divisor: u32) -> bool {
    if divisor * divisor > n {
        return true;
    }
    !n.is_multiple_of(divisor) && no_divisor_from(n, divisor + 1)
}
// END SOLUTION

/// How many scores are records, which means higher than every score before them:
/// `[-3, 5, 2, 5, 8]` has 3, which are -3, 5 and 8.
//@ hint To know whether a score is a record, what must you remember about the scores before it?
//@ hint The best so far. It cannot start at 0, since scores may be negative, but the first score is always a record.
//@ hint A helper takes the scores that are left and the best so far. A score above the best counts 1 and becomes the best. Any other score counts 0.
#[traced]
pub fn count_records(scores: &[i32]) -> usize {
    // BEGIN SOLUTION
    if scores.is_empty() {
        return 0;
    }
    1 + records_above(&scores[1..], scores[0])
    // END SOLUTION
}

// BEGIN SOLUTION
/// How many new records these scores set, when the record so far is `best`.
#[traced]
fn records_above(scores: &[i32], best: i32) -> usize {
    if scores.is_empty() {
        0
    } else if scores[0] > best {
        1 + records_above(&scores[1..], scores[0])
    } else {
        records_above(&scores[1..], best)
    }
}
// END SOLUTION

/// The length of the longest run, which is a group of equal items next to each other:
/// `[7, 7, 2, 2, 2, 7]` gives 3, and `[]` gives 0.
//@ hint In the middle of the list, what must you remember to know whether the next item makes a run longer?
//@ hint Which item is being repeated, and how many times so far. Give a helper both.
//@ hint With no items left, give the length of this run. An equal item adds one to it. A different item starts a run of 1, and the answer is the longer of the old run and what that call gives.
#[traced]
pub fn longest_run(items: &[i32]) -> usize {
    // BEGIN SOLUTION
    if items.is_empty() {
        return 0;
    }
    longest_after(&items[1..], items[0], 1)
    // END SOLUTION
}

// BEGIN SOLUTION
/// The length of the longest run, if `run` copies of `previous` came before `items`.
#[traced]
fn longest_after(items: &[i32], previous: i32, run: usize) -> usize {
    if items.is_empty() {
        run
    } else if items[0] == previous {
        longest_after(&items[1..], previous, run + 1)
    } else {
        run.max(longest_after(&items[1..], items[0], 1))
    }
}
// END SOLUTION
