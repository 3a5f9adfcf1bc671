//! The monks of the legend have 64 disks, and no computer can make all their moves.
//! But it can say at once what any one move is.
//!
//! Everything here is about the shortest solution from left to right, for 0 to 64
//! disks, where the smallest is 1. Do not find an answer by going through all the
//! moves before it, and do not call the referee's `best_move`.
//!
//! ```text
//! move_count(3)        7
//! nth_move(3, 4)       Some(Move { disk: 3, from: Left, to: Right })
//! towers_after(3, 4)   Some towers: Left has [], Middle has [2, 1], Right has [3]
//! ```

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use hanoi_kit::Move;
use hanoi_kit::Spindle::{self, Left, Middle, Right};
use trace::traced;

use crate::towers::Towers;

/// How many moves the solution has. For 64 disks that is the largest `u64`.
#[traced]
pub fn move_count(disks: u32) -> u64 {
    todo!()
}

/// The move with this number, counting from 1, or `None` if there is no such move.
#[traced]
pub fn nth_move(disks: u32, number: u64) -> Option<Move> {
    todo!()
}

/// The towers after `made` moves, or `None` if the solution has fewer moves than that.
#[traced]
pub fn towers_after(disks: u32, made: u64) -> Option<Towers> {
    todo!()
}

/// All the moves in order, each calculated only when it is needed, as in a Python generator.
pub struct Moves {
    disks: u32,
    made: u64,
}

impl Moves {
    pub fn new(disks: u32) -> Self {
        Self { disks, made: 0 }
    }
}

impl Iterator for Moves {
    type Item = Move;

    /// The next move, or `None` after the last.
    fn next(&mut self) -> Option<Move> {
        todo!()
    }
}
