//! With more than three pegs there is a choice to make, and recursion can make it.
//!
//! The Frame-Stewart method parks the smallest few disks on a spare peg, using every
//! peg; moves the rest to the goal, with one peg fewer; and brings the parked disks
//! after them. How many to park is whichever number is cheapest. With three pegs
//! there is no choice: all but the largest.
//!
//! ```text
//! disks       0  1  2  3   4   5   6
//! 3 pegs      0  1  3  7  15  31  63
//! 4 pegs      0  1  3  5   9  13  17
//! ```
//!
//! There are 0 to 64 disks, the smallest being 1, and at least 3 pegs.

use std::collections::HashMap;

use hanoi_kit::{Disk, Move, Peg};
use trace::traced;

/// How many moves the method needs. It must be quick even for 64 disks.
#[traced]
pub fn fewest_moves(disks: u32, pegs: usize) -> u64 {
    // BEGIN SOLUTION
    plan(disks, pegs, &mut Plans::new()).moves
    // END SOLUTION
}

/// Reports each `Move { disk, from, to }` of a solution that short, from `Peg(0)`
/// to `Peg(pegs - 1)`. Any such solution will do.
#[traced(disks, pegs)]
pub fn solve(disks: u32, pegs: usize, report: &mut dyn FnMut(Move<Peg>)) {
    // BEGIN SOLUTION
    let tower: Vec<Disk> = (1..=disks).collect();
    let spares: Vec<Peg> = (1..pegs - 1).map(Peg).collect();
    carry(&tower, Peg(0), Peg(pegs - 1), &spares, &mut Plans::new(), report);
    // END SOLUTION
}

// BEGIN SOLUTION
#[derive(Clone, Copy, Debug)]
struct Plan {
    moves: u64,
    parked: u32,
}

type Plans = HashMap<(u32, usize), Plan>;

/// The cheapest way to split a tower. Not traced, to leave `carry` a clear tree.
fn plan(disks: u32, pegs: usize, known: &mut Plans) -> Plan {
    if disks <= 1 {
        return Plan { moves: disks.into(), parked: 0 };
    }
    if let Some(&plan) = known.get(&(disks, pegs)) {
        return plan;
    }
    let fewest_parked = if pegs == 3 { disks - 1 } else { 1 };
    let mut best = Plan { moves: u64::MAX, parked: fewest_parked };
    for parked in fewest_parked..disks {
        let moves =
            2 * plan(parked, pegs, known).moves + plan(disks - parked, pegs - 1, known).moves;
        if moves < best.moves {
            best = Plan { moves, parked };
        }
    }
    known.insert((disks, pegs), best);
    best
}

/// Moves `tower`, which lists its disks from the smallest.
#[traced(tower, from, to, spares)]
fn carry(
    tower: &[Disk],
    from: Peg,
    to: Peg,
    spares: &[Peg],
    known: &mut Plans,
    report: &mut dyn FnMut(Move<Peg>),
) {
    match *tower {
        [] => {}
        [disk] => report(Move { disk, from, to }),
        _ => {
            let parked = plan(tower.len() as u32, spares.len() + 2, known).parked;
            let (small, large) = tower.split_at(parked as usize);
            let (park, others) = (spares[0], &spares[1..]);
            carry(small, from, park, &[others, &[to]].concat(), known, report);
            carry(large, from, to, others, known, report);
            carry(small, park, to, &[others, &[from]].concat(), known, report);
        }
    }
}
// END SOLUTION
