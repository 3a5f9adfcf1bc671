//! Your first Rust. Above each function is its Python version: translate it.
//!
//! ```text
//! def fare(age):                       fn fare(age: u32) -> u32 {
//!     if age < 5 or age > 79:              if age < 5 || age > 79 {
//!         return 0                             return 0;
//!     elif age < 18:                       } else if age < 18 {
//!         return age // 4                      return age / 4;
//!                                          }
//!     return 6                             6
//!                                      }
//! ```
//!
//! `u32` is a whole number from 0 to 4,294,967,295. The last line of a function is
//! its answer, and needs no `return` and no `;`. Replace one `todo!()` at a time,
//! and save.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

/// ```python
/// def seconds(minutes):
///     return minutes * 60
/// ```
pub fn seconds(minutes: u32) -> u32 {
    todo!()
}

/// `and` is `&&`. A `bool` is `true` or `false`.
///
/// ```python
/// def may_ride(age, height):
///     return age >= 8 and height >= 120
/// ```
pub fn may_ride(age: u32, height: u32) -> bool {
    todo!()
}

/// ```python
/// def postage(grams):
///     if grams <= 100:
///         return 2
///     return 3 + grams // 500
/// ```
pub fn postage(grams: u32) -> u32 {
    todo!()
}
