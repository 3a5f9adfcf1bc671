//! The rules: move one top disk at a time, and never onto a smaller one.
//!
//! Where Python would raise an exception, return an `Err` that names the rule.
//!
//! ```text
//! L: [2]  M: []  R: [1]
//! Right to Left     Ok(Move { disk: 1, from: Right, to: Left })
//! Left to Left      Err(Illegal::SameSpindle(Left))
//! Middle to Right   Err(Illegal::EmptySpindle(Middle))
//! Left to Right     Err(Illegal::LargerOnSmaller { disk: 2, onto: 1 })
//! ```

use hanoi_kit::{Illegal, Move, Spindle};

use crate::towers::Towers;

/// Moves the top disk of `from` onto `to`, and says what it did.
///
/// Test for the three errors in the order above. A refused move changes nothing.
pub fn move_disk(towers: &mut Towers, from: Spindle, to: Spindle) -> Result<Move, Illegal> {
    // BEGIN SOLUTION
    if from == to {
        return Err(Illegal::SameSpindle(from));
    }
    let Some(disk) = towers.top_disk(from) else {
        return Err(Illegal::EmptySpindle(from));
    };
    if let Some(onto) = towers.top_disk(to)
        && onto < disk
    {
        return Err(Illegal::LargerOnSmaller { disk, onto });
    }
    towers.take(from);
    towers.put(to, disk);
    Ok(Move { disk, from, to })
    // END SOLUTION
}
