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
    // BEGIN SOLUTION
    if disks == 0 {
        return Ok(());
    }
    if start == goal || start == spare {
        return Err(Illegal::SameSpindle(start));
    }
    if goal == spare {
        return Err(Illegal::SameSpindle(goal));
    }
    if towers.height(start) < disks as usize {
        return Err(Illegal::NotEnoughDisks { disks, start });
    }

    solve(towers, disks - 1, start, spare, goal, report)?;
    let made = move_disk(towers, start, goal)?;
    report(made, towers);
    solve(towers, disks - 1, spare, goal, start, report)
    // END SOLUTION
}

/// Solves the top `disks` disks from left to right, and returns a text like the one
/// above: the towers, then each move and the towers after it. Every line ends with
/// `\n`.
///
/// `{}` prints a `Move` as its line. Add `Puzzle complete` only if a disk moved
/// and the left and middle spindles are now empty. A closure such as
/// `&mut |made, towers| { ... }` can be given as `report`.
pub fn transcript(towers: &mut Towers, disks: u32) -> Result<String, Illegal> {
    // BEGIN SOLUTION
    use Spindle::{Left, Middle, Right};

    let mut text = format!("{towers}\n");
    solve(towers, disks, Left, Right, Middle, &mut |made, towers| {
        text += &format!("{made}\n{towers}\n");
    })?;
    if disks > 0 && towers.height(Left) == 0 && towers.height(Middle) == 0 {
        text += "Puzzle complete\n";
    }
    Ok(text)
    // END SOLUTION
}
