//! A recursion that calls itself twice may solve the same problem again and again.
//! The fix is a memo: a table of the answers found so far.
//!
//! Write the Fibonacci numbers twice, first without a memo and then with one.
//!
//! ```text
//! n        0  1  2  3  4  5  6   7
//! fib(n)   0  1  1  2  3  5  8  13
//! ```
//!
//! The memo is a `HashMap`, which is Rust's `dict`:
//!
//! ```text
//! key in memo          memo.contains_key(&key)
//! memo[key]            memo[&key]
//! memo[key] = value    memo.insert(key, value);
//! ```

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use std::collections::HashMap;

use trace::traced;

// If you write a recursive helper of your own, put `#[traced]` above it too.

/// Fibonacci number `n`, by plain recursion.
///
/// - `fib(0)` is 0 and `fib(1)` is 1.
/// - Each later one is the sum of the two before it.
#[traced]
pub fn fib(n: u32) -> u64 {
    todo!()
}

/// The same number, still by recursion, but fast enough for an `n` of 90.
///
/// If `memo` has the answer for `n`, return it. If not, calculate it and store it under
/// the key `n` before you return it. You do not have to store the two base cases.
///
/// `&mut` means that you borrow the memo, and that you may change it. To pass it to a
/// smaller call, just write `memo` as the argument.
#[traced(n)]
pub fn fib_memo(n: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    todo!()
}
