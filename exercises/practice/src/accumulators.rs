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

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use trace::traced;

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
#[traced]
pub fn balances(payments: &[i32]) -> Vec<i32> {
    balances_from(payments, 0)
}

/// The same, for an account that holds `opening` already: `[-2, 4]` and 5 give `[3, 7]`.
#[traced]
fn balances_from(payments: &[i32], opening: i32) -> Vec<i32> {
    todo!()
}

/// The number that up to 64 binary digits stand for: `"1101"` gives 13, and `""` gives 0.
#[traced]
pub fn from_binary(bits: &str) -> u64 {
    todo!()
}

/// Whether `n`, which is at most 500, is prime: 2 and 13 are, and 0, 1 and 15 are not.
#[traced]
pub fn is_prime(n: u32) -> bool {
    todo!()
}

/// How many scores are records, which means higher than every score before them:
/// `[-3, 5, 2, 5, 8]` has 3, which are -3, 5 and 8.
#[traced]
pub fn count_records(scores: &[i32]) -> usize {
    todo!()
}

/// The length of the longest run, which is a group of equal items next to each other:
/// `[7, 7, 2, 2, 2, 7]` gives 3, and `[]` gives 0.
#[traced]
pub fn longest_run(items: &[i32]) -> usize {
    todo!()
}
