//! No digit may appear twice in a row, a column, or one of the nine 3 by 3 boxes.
//! Find the digits that a blank cell may still hold.
//!
//! ```text
//! 1 2 . | . 3 . | . . .      Row 0, column 2 sees 1, 2 and 3 in its row,
//! 4 . . | . . . | . . .      4 in its box, and 5 in its column.
//! . . . | . . . | . . .      Its candidates are {6, 7, 8, 9}.
//! ------+-------+------
//! . . 5 | . . . | . . .
//! ```
//!
//! Rows and columns run from 0 to 8. `grid.get(Cell { row: 1, column: 0 })` is a
//! digit, here 4, or `BLANK`, which is 0. `Cell { row: 5, ..cell }` is `cell` with
//! another row.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use sudoku_kit::{Cell, Digits, Grid};

/// The top left cell of the box that holds `cell`: for row 4, column 8, it is row 3, column 6.
///
/// On whole numbers `/` rounds down, like Python's `//`.
pub fn box_corner(cell: Cell) -> Cell {
    todo!()
}

/// The digits that are not yet in the row, the column or the box of `cell`, which is blank.
///
/// `Digits` is a set. Start from `Digits::ALL` or `Digits::NONE`, and use `remove`, `insert`
/// and `contains`. Removing `BLANK`, or a digit that has gone already, does nothing.
pub fn candidates(grid: &Grid, cell: Cell) -> Digits {
    todo!()
}
