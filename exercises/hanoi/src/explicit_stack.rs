//! The recursive solver with no recursion: keep its calls on a `Stack` of your own.
//!
//! A `Frame { disks, begin, end, temp, resume }` is one call. Its `resume` is
//! `Resume::BeforeFirstCall` or `Resume::AfterFirstCall`: where the call continues.
//!
//! - To start a call of two disks or more, push a frame. Move a single disk at
//!   once, with no frame. For no disks, do nothing.
//! - Each turn of the loop pops one frame, and runs it as far as its next call.
//! - Before its first call, a frame goes back on the stack, as `AfterFirstCall`.
//!   Before its second call it does not go back, because it has nothing left to do.
//!
//! Two disks from A to C:
//!
//! ```text
//! push  disks=2 begin=A end=C temp=B BeforeFirstCall
//! pop   disks=2 begin=A end=C temp=B BeforeFirstCall
//! push  disks=2 begin=A end=C temp=B AfterFirstCall
//! move  disk 2 from A to B
//! pop   disks=2 begin=A end=C temp=B AfterFirstCall
//! move  disk 1 from A to C
//! move  disk 2 from B to C
//! ```
//!
//! Do not call the referee's `best_move`, or `nth_move` from a later stage.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use hanoi_kit::{EmptyPeg, Event, Frame, Peg, Resume};
use stack::vec_stack::Stack;
use trace::traced;

use crate::three_stacks::Stacks;

/// Makes the same moves as `three_stacks::solve`, and returns the same errors.
///
/// Report each line of the example as it happens, with `Event::Pushed(frame)`,
/// `Event::Popped(frame)` or `Event::Moved(the_move)`. A `Frame` is `Copy`, so
/// you can push one and still report it.
#[traced(disks, begin, end, temp)]
pub fn solve(
    stacks: &mut Stacks,
    disks: u32,
    begin: Peg,
    end: Peg,
    temp: Peg,
    report: &mut dyn FnMut(Event),
) -> Result<(), EmptyPeg> {
    todo!()
}
