//! Find the recursion in five problems about lists. Any of the lists may be
//! empty.
//!
//! ```text
//! items == [], len(items)    items.is_empty(), items.len()
//! items[1:], items[:k]       &items[1..], &items[..k]
//! list(items), [x]           items.to_vec(), vec![x]
//! out.append(x)              out.push(x);
//! out.extend(more)           out.extend(more);
//! ```
//!
//! You may use any recursion, but do not call `is_sorted`, `rposition`, `sort` or
//! `sort_unstable`. If you write a helper, put `#[traced]` above it.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use trace::traced;

/// The sum of the items: `[4, -1, 2]` gives 5, and `[]` gives 0.
#[traced]
pub fn total(items: &[i32]) -> i32 {
    // The base case is no items, not one item, so that every list has an answer.
    if items.is_empty() {
        return 0;
    }
    // A list is its first item and a shorter list. Cutting off the last would work too.
    items[0] + total(&items[1..])
}

/// The smallest item, if there is one: `[4, -1, 2]` gives `Some(-1)`.
#[traced]
pub fn smallest(items: &[i32]) -> Option<i32> {
    if items.is_empty() {
        return None;
    }
    match smallest(&items[1..]) {
        Some(of_the_rest) => Some(of_the_rest.min(items[0])),
        None => {
            todo!()
        }
    }
}

/// Whether no item is smaller than the one before: true for `[1, 4, 4]`, false for `[1, 4, 2]`.
#[traced]
pub fn in_order(items: &[i32]) -> bool {
    todo!()
}

/// The last index of `target`: in `[7, 3, 7, 5]`, 7 gives `Some(2)` and 4 gives `None`.
#[traced]
pub fn last_index(items: &[i32], target: i32) -> Option<usize> {
    todo!()
}

/// A sorted list with `item` added in its place: `[1, 4, 6]` and 5 give `[1, 4, 5, 6]`.
#[traced]
pub fn slot_in(sorted: &[i32], item: i32) -> Vec<i32> {
    todo!()
}

/// One item from `a`, then one from `b`, and so on. When one list ends, the rest of the other
/// follows: `[1, 2]` and `[6, 7, 8, 9]` give `[1, 6, 2, 7, 8, 9]`.
#[traced]
pub fn interleave(a: &[i32], b: &[i32]) -> Vec<i32> {
    todo!()
}
