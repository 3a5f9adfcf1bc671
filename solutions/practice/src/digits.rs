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
//@ hint Somebody tells you the largest digit of 274. What else do you need, to answer for 2748?
//@ hint Only the last digit. The answer is the larger of those two.
#[traced]
pub fn largest_digit(n: u64) -> u64 {
    if n < 10 {
        return n;
    }
    // BEGIN SOLUTION
    largest_digit(n / 10).max(n % 10)
    // END SOLUTION
}

/// How many of the digits of `n` are `digit`: 7077 has three 7s, and 0 has one 0.
//@ digit in 0..=9
//@ hint How many 7s are in 707, and how many are in 7077? And how many 0s are in the number 0?
//@ hint Use a call to count in all the digits except the last, and then look at the last digit yourself. 0 has one digit, so stop at one digit and not at none.
//@ hint Decide whether the last digit counts as 1 or as 0. Below 10, that is the answer. Otherwise add it to the answer for `n / 10`.
#[traced]
pub fn occurrences(n: u64, digit: u64) -> u32 {
    // BEGIN SOLUTION
    let here = if n % 10 == digit { 1 } else { 0 };
    if n < 10 {
        return here;
    }
    occurrences(n / 10, digit) + here
    // END SOLUTION
}

/// Whether no digit is smaller than the one on its left: true for 1337 and 5, false for 132.
//@ hint You know that 133 never falls. Which two digits of 1337 has nobody compared yet?
//@ hint The last two. A number never falls if those two digits do not fall, and the number without its last digit never falls.
//@ hint One digit gives `true`. Otherwise compare `n / 10 % 10` with `n % 10`, and join that to the call on `n / 10` with `&&`.
#[traced]
pub fn never_falls(n: u64) -> bool {
    // BEGIN SOLUTION
    if n < 10 {
        return true;
    }
    let front = n / 10;
    front % 10 <= n % 10 && never_falls(front)
    // END SOLUTION
}

/// `n`, of up to nine digits, with each digit twice: 305 gives 330055, and 7 gives 77.
//@ n in 0..=999_999_999
//@ hint 30 gives 3300. What calculation turns that into 330055?
//@ hint Multiplying by 100 makes room for two digits, and 11 times a digit writes it twice.
//@ hint Answer one digit directly. Otherwise take 100 times the answer for `n / 10`, and add the last digit, written twice.
#[traced]
pub fn stutter(n: u64) -> u64 {
    // BEGIN SOLUTION
    if n == 0 {
        return 0;
    }
    stutter(n / 10) * 100 + n % 10 * 11
    // END SOLUTION
}

/// `n` with commas between its thousands: 1234005 gives `"1,234,005"`, and 42 gives `"42"`.
//@ hint Which numbers need no comma? And does the smaller problem have to be only one digit smaller?
//@ hint Cut off three digits at a time, with `/ 1000` and `% 1000`. The three that you cut off keep their zeros.
//@ hint Below 1000, give the number as text. Otherwise give the text for `n / 1000`, a comma, and `n % 1000` written with `{:03}`.
#[traced]
pub fn with_commas(n: u64) -> String {
    // BEGIN SOLUTION
    if n < 1000 {
        return n.to_string();
    }
    format!("{},{:03}", with_commas(n / 1000), n % 1000)
    // END SOLUTION
}
