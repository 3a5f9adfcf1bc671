//! Divide and conquer: cut a list in half, and pass a half to the recursive call.
//!
//! Write binary search and merge sort. A `&[i32]` is a slice: a list of whole
//! numbers, or a part of one, that you borrow to read. A `Vec<i32>` is a list that
//! you own. An item may be any `i32`, even the smallest or the largest.
//!
//! ```text
//! len(items)               items.len()
//! items[:k], items[k:]     &items[..k], &items[k..]
//! list(items)              items.to_vec()
//! out = []                 let mut out = Vec::new();
//! out.append(x)            out.push(x);
//! out.extend(items[k:])    out.extend(&items[k..]);
//! while a < b and c < d:   while a < b && c < d { ... }
//! ```
//!
//! A variable that will change needs `let mut`.
//!
//! Do not call the library methods that would do the job for you: any method whose
//! name begins with `sort` or `binary_search`, and also `partition_point` and
//! `into_sorted_vec`.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use trace::traced;

// If you write a recursive helper of your own, put `#[traced]` above it too.

/// Where `target` is in a sorted list: `Some(index)`, or `None` if it is not there.
/// In `[2, 4, 6]`, 6 is at `Some(2)`. If it is there twice, return either index.
///
/// An empty list gives `None`. In any other list, look at the middle item: if that is
/// not the target, search only the part before it, or only the part after it. You may
/// pass a shorter slice to `search`, or write a recursive helper that takes the list
/// and two indices.
///
/// `let index = search(...)?;` takes the number out of a `Some`. If the call gives
/// `None`, the `?` returns `None` for you.
#[traced]
pub fn search(sorted: &[i32], target: i32) -> Option<usize> {
    todo!()
}

/// Makes one sorted list from two: `[1, 4]` and `[2, 3]` give `[1, 2, 3, 4]`.
///
/// Take the smaller of the two front items, again and again. A loop is fine here. Keep
/// repeats.
pub fn merge(left: &[i32], right: &[i32]) -> Vec<i32> {
    todo!()
}

/// A sorted copy of `items`: `[3, 1, 2]` gives `[1, 2, 3]`.
///
/// A list of 0 or 1 items is sorted already. For a longer one, sort each half and
/// merge the two. Put `&` before a `Vec` to pass it as a slice.
#[traced]
pub fn merge_sort(items: &[i32]) -> Vec<i32> {
    todo!()
}
