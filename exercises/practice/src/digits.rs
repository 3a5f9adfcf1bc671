//! From now on, the task does not give you the recursion: you find it. For each
//! function, ask which inputs you can answer at once, and which smaller input's
//! answer would help with the rest.
//!
//! The first function is a finished example, the second is half done, and you write
//! the others.
//!
//! ```text
//! n // 10, n % 10          n / 10, n % 10
//! max(a, b)                a.max(b)
//! str(n), f"{a}-{b:03}"    n.to_string(), format!("{a}-{b:03}")
//! ```
//!
//! You may use any recursion, even with a loop in it, if the answer is built from
//! the calls. If you write a helper, put `#[traced]` above it.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use trace::traced;

/// How many digits `n` has: 2048 has 4, and 0 has 1.
#[traced]
pub fn count_digits(n: u64) -> u32 {
    // Which inputs can I answer at once? Those of a single digit.
    if n < 10 {
        return 1;
    }
    // Which smaller answer would help? The one for 204. The 8 is one digit more.
    count_digits(n / 10) + 1
}

/// The largest digit of `n`: 2748 gives 8, and 931 gives 9.
#[traced]
pub fn largest_digit(n: u64) -> u64 {
    if n < 10 {
        return n;
    }
    todo!()
}

/// How many of the digits of `n` are `digit`: 7077 has three 7s, and 0 has one 0.
#[traced]
pub fn occurrences(n: u64, digit: u64) -> u32 {
    todo!()
}

/// Whether no digit is smaller than the one on its left: true for 1337 and 5, false for 132.
#[traced]
pub fn never_falls(n: u64) -> bool {
    todo!()
}

/// `n`, of up to nine digits, with each digit twice: 305 gives 330055, and 7 gives 77.
#[traced]
pub fn stutter(n: u64) -> u64 {
    todo!()
}

/// `n` with commas between its thousands: 1234005 gives `"1,234,005"`, and 42 gives `"42"`.
#[traced]
pub fn with_commas(n: u64) -> String {
    todo!()
}
