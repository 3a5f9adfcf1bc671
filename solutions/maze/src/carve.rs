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
    // BEGIN SOLUTION
    if rows.len() == 1 && columns.len() == 1 {
        return;
    }
    if rows.len() > columns.len() {
        let cut = rng.u32(rows.start + 1..rows.end);
        carve(rows.start..cut, columns.clone(), rng, join);
        carve(cut..rows.end, columns.clone(), rng, join);
        let door = rng.u32(columns);
        join(Cell::new(cut - 1, door), Cell::new(cut, door));
    } else {
        let cut = rng.u32(columns.start + 1..columns.end);
        carve(rows.clone(), columns.start..cut, rng, join);
        carve(rows.clone(), cut..columns.end, rng, join);
        let door = rng.u32(rows);
        join(Cell::new(door, cut - 1), Cell::new(door, cut));
    }
    // END SOLUTION
}
