//! A value that may be missing is an `Option`: either `Some(value)` or `None`. To
//! get the value, use `match`, which makes you handle both cases. Translate three
//! functions.
//!
//! ```text
//! return None                          return None;
//! return 7                             return Some(7);
//!
//! if age is None:                      match age {
//!     return 0                             None => 0,
//! else:                                    Some(years) => years * 12,
//!     return age * 12                  }
//! ```
//!
//! A `match` that comes last in a function is its answer.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

/// ```python
/// def share(sweets, children):
///     if children == 0:
///         return None
///     return sweets // children
/// ```
pub fn share(sweets: u32, children: u32) -> Option<u32> {
    todo!()
}

/// `enumerate` is a method here: `for (seat, &name) in row.iter().enumerate()`.
/// A `char` is one letter, in single quotes.
///
/// ```python
/// def free_seat(row):
///     for seat, name in enumerate(row):
///         if name == '.':
///             return seat
///     return None
/// ```
pub fn free_seat(row: &[char]) -> Option<usize> {
    todo!()
}

/// To make a `String`, write `"full".to_string()` or `format!("seat {number}")`.
///
/// ```python
/// def ticket(seat):
///     if seat is None:
///         return "full"
///     else:
///         return f"seat {seat}"
/// ```
pub fn ticket(seat: Option<usize>) -> String {
    todo!()
}
