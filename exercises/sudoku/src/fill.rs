//! Guess a digit, and solve the smaller sudoku that is left. If that fails, guess
//! again.
//!
//! ```text
//! fill(3 blanks) → true
//! │ 2 at row 0, column 1          the first candidate
//! │ fill(2 blanks) → false        the next cell has none
//! │ erase row 0, column 1
//! │ 7 at row 0, column 1          the second candidate
//! │ fill(2 blanks) → true
//! ```
//!
//! `grid.blanks().next()` is the first blank cell, or `None`. To take the value out
//! of an `Option`, or return if there is none, write
//! `let Some(value) = an_option else { return ... };`.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use sudoku_kit::Grid;
use trace::traced;

use crate::candidates::candidates;

/// Fills every blank, and returns `true`. If that cannot be done, returns `false` and
/// leaves the grid as it was. If there are several solutions, any of them is accepted.
///
/// Write it recursively, with `grid.write(cell, digit)` and `grid.erase(cell)`. A `for`
/// loop can go through a `Digits`. The digits that you are given never break a rule.
/// Do not call `solutions`, from the next stage.
#[traced]
pub fn fill(grid: &mut Grid) -> bool {
    todo!()
}
