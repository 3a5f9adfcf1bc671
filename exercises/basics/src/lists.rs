//! Python's list is two types in Rust. A `Vec<i32>` is a list that you own. A
//! `&[i32]` is a slice: a list, or a part of one, that you borrow to read.
//! Translate three functions.
//!
//! ```text
//! kept = []                            let mut kept = Vec::new();
//! for item in items:                   for &item in items {
//!     kept.append(item)                    kept.push(item);
//!                                      }
//! len(items), items[0]                 items.len(), items[0]
//! items[-1]                            items[items.len() - 1]
//! items[1:], items[2:5]                &items[1..], &items[2..5]
//! ```
//!
//! `i32` is a whole number that may be negative. Lengths and indices are `usize`.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

/// ```python
/// def frosts(temperatures):
///     cold = []
///     for degrees in temperatures:
///         if degrees < 0:
///             cold.append(degrees)
///     return cold
/// ```
pub fn frosts(temperatures: &[i32]) -> Vec<i32> {
    todo!()
}

/// `range(a, b)` is `a..b`.
///
/// ```python
/// def changes(items):
///     steps = []
///     for i in range(1, len(items)):
///         steps.append(items[i] - items[i - 1])
///     return steps
/// ```
pub fn changes(items: &[i32]) -> Vec<i32> {
    todo!()
}

/// An index is never negative: count from the length.
///
/// ```python
/// def without_ends(items):
///     if len(items) <= 2:
///         return []                    # &[]
///     return items[1:-1]
/// ```
pub fn without_ends(items: &[i32]) -> &[i32] {
    todo!()
}
