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

use trace::traced;

//@ forbid is_sorted, rposition, sort, sort_unstable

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
//@ hint The call on the rest gave `None`. How long is `items`?
//@ hint It has one item, so that is the smallest. The answer is an `Option`.
#[traced]
pub fn smallest(items: &[i32]) -> Option<i32> {
    if items.is_empty() {
        return None;
    }
    match smallest(&items[1..]) {
        Some(of_the_rest) => Some(of_the_rest.min(items[0])),
        None => {
            // BEGIN SOLUTION
            Some(items[0])
            // END SOLUTION
        }
    }
}

/// Whether no item is smaller than the one before: true for `[1, 4, 4]`, false for `[1, 4, 2]`.
//@ hint You know that all the items after the first are in order. What is left to compare?
//@ hint The first item with the second. So the base case is every list that has no second item.
//@ hint A list of 0 or 1 items gives `true`. Otherwise compare the first two, and make a call on the list without its first item. The second item must stay in that list.
#[traced]
pub fn in_order(items: &[i32]) -> bool {
    // BEGIN SOLUTION
    if items.len() <= 1 {
        return true;
    }
    items[0] <= items[1] && in_order(&items[1..])
    // END SOLUTION
}

/// The last index of `target`: in `[7, 3, 7, 5]`, 7 gives `Some(2)` and 4 gives `None`.
//@ hint Which end of the list could give you the answer at once?
//@ hint The back. And cutting an item off the back changes no other item's index.
//@ hint An empty list gives `None`. If the last item is the target, give its index. Otherwise give the answer for the list without it.
#[traced]
pub fn last_index(items: &[i32], target: i32) -> Option<usize> {
    // BEGIN SOLUTION
    if items.is_empty() {
        return None;
    }
    let last = items.len() - 1;
    if items[last] == target { Some(last) } else { last_index(&items[..last], target) }
    // END SOLUTION
}

/// A sorted list with `item` added in its place: `[1, 4, 6]` and 5 give `[1, 4, 5, 6]`.
//@ require sorted.is_sorted()
//@ hint Which two items could be the first of the answer?
//@ hint The new item, or the list's first. If it is the list's, the rest of the answer is the same problem on a shorter list.
//@ hint If the list is empty or the item belongs in front, give the item and then the list. Otherwise give the first item, and then the answer of `slot_in` for the rest.
#[traced]
pub fn slot_in(sorted: &[i32], item: i32) -> Vec<i32> {
    // BEGIN SOLUTION
    if sorted.is_empty() || item <= sorted[0] {
        let mut all = vec![item];
        all.extend(sorted);
        return all;
    }
    let mut all = vec![sorted[0]];
    all.extend(slot_in(&sorted[1..], item));
    all
    // END SOLUTION
}

/// One item from `a`, then one from `b`, and so on. When one list ends, the rest of the other
/// follows: `[1, 2]` and `[6, 7, 8, 9]` give `[1, 6, 2, 7, 8, 9]`.
//@ hint Take the 1 off the front of the example's answer. Which two lists would give what is left?
//@ hint `[6, 7, 8, 9]` and `[2]`, in that order. The two lists can change places at each call.
//@ hint If `a` is empty, give a copy of `b`. Otherwise give the first item of `a`, and then the answer of `interleave` for `b` and the rest of `a`.
#[traced]
pub fn interleave(a: &[i32], b: &[i32]) -> Vec<i32> {
    // BEGIN SOLUTION
    if a.is_empty() {
        return b.to_vec();
    }
    let mut all = vec![a[0]];
    all.extend(interleave(b, &a[1..]));
    all
    // END SOLUTION
}
