//! The same puzzle on three of your own stacks: a move is a pop and a push.
//!
//! The notation is different in this stage. The pegs are A, B and C, and here the
//! **largest** disk is 1. `Stacks::new(3)` prints as
//!
//! ```text
//! A=[1, 2, 3] B=[] C=[]
//! ```
//!
//! A `Peg` is `Peg::A`, `Peg::B` or `Peg::C`, and `peg.index()` is 0, 1 or 2.
//! Do not call the referee's `best_move`, or `nth_move` from a later stage.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use std::fmt;

use hanoi_kit::{Disk, EmptyPeg, Move, Peg};
use stack::vec_stack::Stack;
use trace::traced;

pub struct Stacks {
    pegs: [Stack<Disk>; 3],
}

impl Stacks {
    /// A new puzzle with this many disks on A.
    pub fn new(disks: u32) -> Self {
        todo!()
    }

    /// Moves the top disk of `from` onto `to`, and gives `Move { disk, from, to }`.
    ///
    /// Trust the solver, and do not compare the sizes of the disks. The only error is
    /// `EmptyPeg(from)`.
    pub fn shift(&mut self, from: Peg, to: Peg) -> Result<Move<Peg>, EmptyPeg> {
        todo!()
    }
}

/// One line as above, with no line break.
impl fmt::Display for Stacks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        todo!()
    }
}

/// Moves the top `disks` disks from `begin` to `end` by recursion, in the fewest
/// moves. Call `report(the_move)` after each move, and return any error from `shift`.
/// With 0 disks, make no move and return `Ok(())`.
#[traced(disks, begin, end, temp)]
pub fn solve(
    stacks: &mut Stacks,
    disks: u32,
    begin: Peg,
    end: Peg,
    temp: Peg,
    report: &mut dyn FnMut(Move<Peg>),
) -> Result<(), EmptyPeg> {
    todo!()
}
