//! Guess where a guess is safest: in the cell with the fewest candidates. Then
//! continue the search after the first solution, to learn whether it is the only
//! one.
//!
//! ```text
//! solutions(grid, 2).len()    0  the puzzle is contradictory
//!                             1  it is a proper sudoku
//!                             2  it is ambiguous, with two solutions or more
//! ```

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use sudoku_kit::{Cell, Grid};
use trace::traced;

use crate::candidates::candidates;

/// A blank cell with the fewest candidates, or `None` if no cell is blank.
///
/// `grid.blanks()` goes through the blank cells, and a `Digits` has a `len()`. If several
/// cells have the fewest, return any of them. You may also return any cell with just one
/// candidate: it needs no guess, so you may stop looking there.
pub fn tightest(grid: &Grid) -> Option<Cell> {
    todo!()
}

/// Every solution, in any order, but no more than `limit` of them. `limit` is at least 1.
///
/// Always fill the `tightest` cell next, stop searching as soon as you have enough, and
/// leave the grid as you found it. The digits that you are given never break a rule.
///
/// `vec![grid.clone()]` is a list of one copy, and `list.extend(other)` is Python's `extend`.
#[traced]
pub fn solutions(grid: &mut Grid, limit: usize) -> Vec<Grid> {
    todo!()
}
