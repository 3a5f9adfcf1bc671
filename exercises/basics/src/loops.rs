//! `let` makes a variable, and `let mut` makes one that may change. Translate
//! three loops.
//!
//! ```text
//! total = 0                            let mut total = 0;
//! for i in range(1, n + 1):            for i in 1..=n {
//!     total += i                           total += i;
//!                                      }
//! while total > 9:                     while total > 9 {
//!     total -= 9                           total -= 9;
//!                                      }
//! ```
//!
//! Write `let` only the first time: a second `let total` would make a second
//! variable.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

/// ```python
/// def sum_of_squares(n):
///     total = 0
///     for i in range(1, n + 1):
///         total += i * i
///     return total
/// ```
pub fn sum_of_squares(n: u32) -> u32 {
    todo!()
}

/// ```python
/// def doublings(goal):
///     size = 1
///     days = 0
///     while size < goal:
///         size *= 2
///         days += 1
///     return days
/// ```
pub fn doublings(goal: u32) -> u32 {
    todo!()
}

/// A `String` is text. A range only counts up, and `.rev()` reverses it.
///
/// ```text
/// def countdown(n):
///     text = ""                        String::new()
///     for i in range(n, 0, -1):        (1..=n).rev()
///         text += f"{i}, "             text += &format!("{i}, ");
///     return text + "go!"
/// ```
pub fn countdown(n: u32) -> String {
    todo!()
}
