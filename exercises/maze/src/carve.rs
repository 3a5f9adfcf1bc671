//! A maze is perfect if there is exactly one way between any two of its rooms.
//!
//! You are given a block of closed rooms. Make it a perfect maze by opening doors.
//! One good way: cut the block in two at random, make each part a perfect maze, and
//! open one door between the parts. For two rows of two rooms:
//!
//! ```text
//! # # # # #
//! # . . . #     join((0, 0), (0, 1))
//! # # # . #     join((0, 1), (1, 1))
//! # . . . #     join((1, 0), (1, 1))
//! # # # # #
//! ```
//!
//! `2..5` is a `Range`, Python's `range(2, 5)`, with `.start`, `.end` and `.len()`.
//! Passing a range moves it, so pass `rows.clone()` if you need it again.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use std::ops::Range;

use maze_kit::{Cell, Rng};
use trace::traced;

/// Makes a perfect maze of the rooms in these rows and columns. Neither range is empty,
/// and either may start above 0. A `Cell` is a room here: walls are not counted.
///
/// `join(one, other)` opens a door between two rooms that share a wall. Take every
/// random choice from `rng`, so that one seed always gives one maze, and other seeds
/// give others: `rng.u32(2..5)` is 2, 3 or 4. You may use any algorithm that carves 40
/// by 40 rooms without going 1,000 calls deep.
#[traced(rows, columns)]
pub fn carve(
    rows: Range<u32>,
    columns: Range<u32>,
    rng: &mut Rng,
    join: &mut dyn FnMut(Cell, Cell),
) {
    todo!()
}
