//! A recursive function answers the smallest input directly: that is its base case.
//! For any other input, it calls itself on a smaller one. Write three of them.
//!
//! Here is one that is finished. It adds 1 + 2 + ... + n, in Python and in Rust:
//!
//! ```text
//! def total(n):                        fn total(n: u64) -> u64 {
//!     if n == 0:                           if n == 0 {
//!         return 0                             return 0;
//!                                          }
//!     return n + total(n - 1)              return n + total(n - 1);
//!                                      }
//! ```
//!
//! `u64` and `u32` are whole numbers that cannot be negative. On a function's last
//! line, you may leave out both `return` and `;`. Replace one `todo!()` at a time,
//! from the top, and save.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use trace::traced;

// Leave each `#[traced]` where it is. It lets the checks show you your calls.
// If you write a recursive helper of your own, put `#[traced]` above that too.

/// 1 × 2 × ... × n, so `factorial(4)` is 24. `n` is at most 20.
///
/// - The factorial of 0 is 1.
/// - The factorial of any other `n` is `n` times the factorial of `n - 1`.
#[traced]
pub fn factorial(n: u64) -> u64 {
    todo!()
}

/// The greatest number that divides both `a` and `b`, so `gcd(18, 12)` is 6.
///
/// - If `b` is 0, it is `a`.
/// - Otherwise it is the gcd of `b` and the remainder `a % b`, in that order.
#[traced]
pub fn gcd(a: u64, b: u64) -> u64 {
    todo!()
}

/// Python's `base ** exponent`, in few calls: `power(2, 10)` is 1024.
///
/// - Anything to the power 0 is 1.
/// - Otherwise make one call, on half the exponent, and use its answer twice.
///   2^10 is 2^5 × 2^5. An odd exponent needs one more: 2^11 is 2^5 × 2^5 × 2.
///
/// `let x = 11 / 2;` makes a variable. It holds 5, since `/` rounds down here.
#[traced]
pub fn power(base: u64, exponent: u32) -> u64 {
    todo!()
}
