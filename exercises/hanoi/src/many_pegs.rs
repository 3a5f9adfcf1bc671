//! With more than three pegs there is a choice to make, and recursion can make it.
//!
//! The Frame-Stewart method parks the smallest few disks on a spare peg, using
//! every peg. Then it moves the rest to the goal, with one peg fewer. Last, it
//! moves the parked disks on top of them. It parks the number of disks that gives
//! the fewest moves. With three pegs there is no choice: it parks all the disks
//! except the largest.
//!
//! ```text
//! disks       0  1  2  3   4   5   6
//! 3 pegs      0  1  3  7  15  31  63
//! 4 pegs      0  1  3  5   9  13  17
//! ```
//!
//! There are 0 to 64 disks, and 3 to 100 pegs. The smallest disk is 1.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use std::collections::HashMap;

use hanoi_kit::{Disk, Move, Peg};
use trace::traced;

/// How many moves the method needs. It must be fast even for 64 disks.
#[traced]
pub fn fewest_moves(disks: u32, pegs: usize) -> u64 {
    todo!()
}

/// Reports each `Move { disk, from, to }` of a solution with that many moves, from
/// `Peg(0)` to `Peg(pegs - 1)`. Any such solution is accepted.
#[traced(disks, pegs)]
pub fn solve(disks: u32, pegs: usize, report: &mut dyn FnMut(Move<Peg>)) {
    todo!()
}
