//! To move a tower, move a smaller tower out of the way, twice.
//!
//! Write the recursive solver, and then a transcript of it. For one disk:
//!
//! ```text
//! L: [1]
//! M: []
//! R: []
//! Move disk 1 from spindle L to R
//! L: []
//! M: []
//! R: [1]
//! Puzzle complete
//! ```
//!
//! Do not call the referee's `best_move`, or `nth_move` from a later stage.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use hanoi_kit::{Illegal, Move, Spindle};
use trace::traced;

use crate::moves::move_disk;
use crate::towers::Towers;

/// Moves the top `disks` disks from `start` to `goal`, in the fewest moves.
///
/// Immediately after each move, call `report(the_move, towers)`. With 0 disks, make no
/// move and return `Ok(())`. Otherwise, before anything moves, return an error for:
/// - the same spindle in two arguments: `Illegal::SameSpindle(that_spindle)`;
/// - too few disks on `start`: `Illegal::NotEnoughDisks { disks, start }`.
///
/// If both are wrong, return either error.
#[traced(disks, start, goal, spare)]
pub fn solve(
    towers: &mut Towers,
    disks: u32,
    start: Spindle,
    goal: Spindle,
    spare: Spindle,
    report: &mut dyn FnMut(Move, &Towers),
) -> Result<(), Illegal> {
    todo!()
}

/// Solves the top `disks` disks from left to right, and returns a text like the one
/// above: the towers, then each move and the towers after it. Every line ends with
/// `\n`.
///
/// `{}` prints a `Move` as its line. Add `Puzzle complete` only if a disk moved
/// and the left and middle spindles are now empty. A closure such as
/// `&mut |made, towers| { ... }` can be given as `report`.
pub fn transcript(towers: &mut Towers, disks: u32) -> Result<String, Illegal> {
    todo!()
}
