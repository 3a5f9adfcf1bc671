//! Every maze solver asks one question again and again: where can I go from here?
//!
//! A `Cell { row, column }` counts from 0 at the top left, and prints as
//! `(row, column)`. `Cell::new(row, column)` makes one. In this maze `#` is a wall:
//!
//! ```text
//! S . #     from (0, 0): [(0, 1), (1, 0)]
//! . . E     from (1, 1): [(1, 2), (1, 0), (0, 1)]
//! ```
//!
//! Rows and columns are `u32`, which has no negative numbers: `0 - 1` panics. Test
//! before you subtract, or use `row.checked_add_signed(-1)`, which gives `None`.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use maze_kit::{Cell, Maze, Neighbours};

/// The cells one move from the open cell `cell`, in the order right, down, left, up.
/// Leave out walls and cells that are outside the maze. The start and exits are open.
///
/// `maze.rows()` and `maze.columns()` give the size. `maze.is_wall(cell)` panics
/// for a cell outside the maze. `Neighbours` is a `Vec` with room for four cells:
/// make one with `Neighbours::new()`, and `push` to it.
pub fn neighbours(maze: &Maze, cell: Cell) -> Neighbours {
    todo!()
}
