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

use std::collections::HashMap;

use hanoi_kit::{Disk, Move, Peg};
use trace::traced;

/// How many moves the method needs. It must be fast even for 64 disks.
#[traced]
pub fn fewest_moves(disks: u32, pegs: usize) -> u64 {
    // BEGIN SOLUTION
    plan(disks, pegs, &mut Plans::new()).moves
    // END SOLUTION
}

/// Reports each `Move { disk, from, to }` of a solution with that many moves, from
/// `Peg(0)` to `Peg(pegs - 1)`. Any such solution is accepted.
#[traced(disks, pegs)]
pub fn solve(disks: u32, pegs: usize, report: &mut dyn FnMut(Move<Peg>)) {
    // BEGIN SOLUTION
    let tower: Vec<Disk> = (1..=disks).collect();
    let spares: Vec<Peg> = (1..pegs - 1).map(Peg).collect();
    carry(&tower, Peg(0), Peg(pegs - 1), &spares, &mut Plans::new(), report);
    // END SOLUTION
}

// BEGIN SOLUTION
/// How many disks to park, and how many moves that takes in all.
#[derive(Clone, Copy)]
struct Plan {
    parked: u32,
    moves: u64,
}

/// The plans calculated so far, by their numbers of disks and pegs.
type Plans = HashMap<(u32, usize), Plan>;

/// The cheapest way to split a tower. Not traced, to leave `carry` a clear tree.
fn plan(disks: u32, pegs: usize, known: &mut Plans) -> Plan {
    if disks <= 1 {
        return Plan { parked: 0, moves: u64::from(disks) };
    }
    if pegs == 3 {
        return Plan { parked: disks - 1, moves: 2 * plan(disks - 1, 3, known).moves + 1 };
    }
    if let Some(&best) = known.get(&(disks, pegs)) {
        return best;
    }
    let mut best = Plan { parked: 0, moves: u64::MAX };
    for parked in 1..disks {
        let small = plan(parked, pegs, known);
        let large = plan(disks - parked, pegs - 1, known);
        let moves = 2 * small.moves + large.moves;
        if moves < best.moves {
            best = Plan { parked, moves };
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
    if tower.is_empty() {
        return;
    }
    if tower.len() == 1 {
        report(Move { disk: tower[0], from, to });
        return;
    }
    let best = plan(tower.len() as u32, spares.len() + 2, known);
    let (small, large) = tower.split_at(best.parked as usize);
    let park = spares[0];
    let others = &spares[1..];

    carry(small, from, park, &with(others, to), known, report);
    carry(large, from, to, others, known, report);
    carry(small, park, to, &with(others, from), known, report);
}

/// These pegs and one more.
fn with(pegs: &[Peg], extra: Peg) -> Vec<Peg> {
    let mut all = pegs.to_vec();
    all.push(extra);
    all
}
// END SOLUTION
