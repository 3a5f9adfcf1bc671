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

use hanoi_kit::Move;
use hanoi_kit::Spindle::{self, Left, Middle, Right};
use trace::traced;

use crate::towers::Towers;

/// How many moves the solution has. For 64 disks that is the largest `u64`.
#[traced]
pub fn move_count(disks: u32) -> u64 {
    // BEGIN SOLUTION
    if disks == 0 { 0 } else { 2 * move_count(disks - 1) + 1 }
    // END SOLUTION
}

/// The move with this number, counting from 1, or `None` if there is no such move.
#[traced]
pub fn nth_move(disks: u32, number: u64) -> Option<Move> {
    // BEGIN SOLUTION
    find(disks, number, Left, Right, Middle)
    // END SOLUTION
}

/// The towers after `made` moves, or `None` if the solution has fewer moves than that.
#[traced]
pub fn towers_after(disks: u32, made: u64) -> Option<Towers> {
    // BEGIN SOLUTION
    if made > move_count(disks) {
        return None;
    }
    let mut towers = Towers::new(0);
    place(&mut towers, disks, made, Left, Right, Middle);
    Some(towers)
    // END SOLUTION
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
        // BEGIN SOLUTION
        self.made += 1;
        nth_move(self.disks, self.made)
        // END SOLUTION
    }
}

// BEGIN SOLUTION
/// The number of the largest disk's move. The smaller tower's 2^(disks - 1) - 1 come before it.
fn middle_move(disks: u32) -> u64 {
    2_u64.pow(disks - 1)
}

/// Looks only in the half of the solution that holds the move.
#[traced]
fn find(disks: u32, number: u64, start: Spindle, goal: Spindle, spare: Spindle) -> Option<Move> {
    if disks == 0 {
        return None;
    }
    let middle = middle_move(disks);
    if number == middle {
        Some(Move { disk: disks, from: start, to: goal })
    } else if number < middle {
        find(disks - 1, number, start, spare, goal)
    } else {
        find(disks - 1, number - middle, spare, goal, start)
    }
}

/// The largest disk is on `start` until the middle move, and on `goal` from then on.
#[traced(disks, made, start, goal, spare)]
fn place(
    towers: &mut Towers,
    disks: u32,
    made: u64,
    start: Spindle,
    goal: Spindle,
    spare: Spindle,
) {
    if disks == 0 {
        return;
    }
    let middle = middle_move(disks);
    if made < middle {
        towers.put(start, disks);
        place(towers, disks - 1, made, start, spare, goal);
    } else {
        towers.put(goal, disks);
        place(towers, disks - 1, made - middle, spare, goal, start);
    }
}
// END SOLUTION
