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
    // BEGIN SOLUTION
    let mut frames = Stack::new();
    start(stacks, &mut frames, disks, begin, end, temp, report)?;

    while let Some(frame) = frames.pop() {
        report(Event::Popped(frame));
        let Frame { disks, begin, end, temp, resume } = frame;
        match resume {
            Resume::BeforeFirstCall => {
                let waiting = Frame { disks, begin, end, temp, resume: Resume::AfterFirstCall };
                frames.push(waiting);
                report(Event::Pushed(waiting));
                start(stacks, &mut frames, disks - 1, begin, temp, end, report)?;
            }
            Resume::AfterFirstCall => {
                let made = stacks.shift(begin, end)?;
                report(Event::Moved(made));
                start(stacks, &mut frames, disks - 1, temp, end, begin, report)?;
            }
        }
    }
    Ok(())
    // END SOLUTION
}

// BEGIN SOLUTION
/// Replaces a recursive call.
fn start(
    stacks: &mut Stacks,
    frames: &mut Stack<Frame>,
    disks: u32,
    begin: Peg,
    end: Peg,
    temp: Peg,
    report: &mut dyn FnMut(Event),
) -> Result<(), EmptyPeg> {
    if disks == 1 {
        let made = stacks.shift(begin, end)?;
        report(Event::Moved(made));
    } else if disks > 1 {
        let frame = Frame { disks, begin, end, temp, resume: Resume::BeforeFirstCall };
        frames.push(frame);
        report(Event::Pushed(frame));
    }
    Ok(())
}
// END SOLUTION
