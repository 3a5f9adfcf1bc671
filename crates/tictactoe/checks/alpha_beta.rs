use check::{Diagnosis, Failure, check};
use tictactoe::alpha_beta::alpha_beta;
use tictactoe_kit::referee::SYMMETRIES;

use super::budgets::BUDGETS;
use super::known::{self, Known};
use super::minimax::judge_shape;
use super::umpire::{self, Search};

const PRUNES_NOTHING: Diagnosis = Diagnosis::new(
    "pruning that prunes nothing",
    "The score is right, but every move was tried. Update `alpha` or `beta` after each move, \
     hand the new values to the next call, and leave the loop when they meet.",
);

const PRUNES_LITTLE: Diagnosis = Diagnosis::new(
    "prunes too little",
    "Prune on both players' turns, pass both bounds down, and stop when `alpha` equals `beta` \
     as well as when it is larger. The order of the cells is not the cause. If you play moves \
     just to sort them, put `#[traced]` on the function that recurses, or they count too.",
);

const PRUNES_TOO_MUCH: Diagnosis = Diagnosis::new(
    "prunes a move that matters",
    "Moves were skipped and the score is wrong. Only X raises `alpha` and only O lowers `beta`. \
     Pass them down in that order, and stop only when `alpha` has reached `beta`.",
);

const UNMOVED_BOUND: Diagnosis = Diagnosis::new(
    "bound returned as a score",
    "No game scores 2 or -2, so that is a bound which never moved. Pass `alpha` and `beta` down \
     in that order. X raises `alpha` and returns it; O lowers `beta` and returns it.",
);

/// The bounds of a first call.
pub const OPEN: (i32, i32) = (-2, 2);

/// Bounds that a call further down can be given.
pub const NARROW: [(i32, i32); 6] = [(-2, 0), (0, 2), (-1, 1), (-1, 0), (0, 1), (-2, -1)];

pub fn judge(known: &Known, (alpha, beta): (i32, i32)) -> Search<'_> {
    check::trying(umpire::call("alpha_beta", known, &format!(", {alpha}, {beta}")));
    let (got, search) = umpire::watch(known, |copy, side| alpha_beta(copy, side, alpha, beta));

    let right = known.score().clamp(alpha, beta);
    if got.clamp(alpha, beta) != right {
        let expected = match right {
            _ if right == alpha => format!("{alpha} or less"),
            _ if right == beta => format!("{beta} or more"),
            _ => right.to_string(),
        };
        let skipped = search.work() + 1 < known.tree && !search.log.out_of_turn;
        let diagnosis = match got {
            -2 | 2 => UNMOVED_BOUND,
            _ if skipped => PRUNES_TOO_MUCH,
            _ => search.diagnose(got, i32::signum),
        };
        search.fail(diagnosis, expected, got, i32::signum);
    }
    search
}

/// Fails if a search is wrong or over its budget, with the boards turned by `symmetry`.
pub fn judge_pruning(symmetry: &[usize; 9]) {
    let table = known::with_moves(5..=7);
    for (board, bounds, most) in BUDGETS {
        let known = table.iter().find(|known| format!("{:?}", known.board) == board);
        let known = known.expect("the board is in the table").turned(symmetry);
        let searched = boards_searched(&judge(&known, bounds));
        if searched > most {
            Failure::new(if searched >= known.tree { PRUNES_NOTHING } else { PRUNES_LITTLE })
                .expected(format!("at most {most} of the {} boards searched", known.tree))
                .got(searched)
                .picture(&known.board)
                .raise();
        }
    }
}

/// A search may play moves just to sort them. If its recursion is traced, the calls tell.
fn boards_searched(search: &Search) -> u64 {
    let played = search.work() + 1;
    if search.counts.depth > 3 { played.min(search.counts.calls) } else { played }
}

#[check]
fn agrees_with_minimax() {
    known::turned(0..=5).iter().for_each(|known| _ = judge(known, OPEN));
}

#[check]
fn keeps_to_its_bounds() {
    for known in known::turned(2..=3) {
        NARROW.into_iter().for_each(|bounds| _ = judge(&known, bounds));
    }
}

#[check]
fn is_recursive() {
    judge_shape(|known| judge(known, OPEN).counts);
}

#[check]
fn prunes() {
    judge_pruning(&SYMMETRIES[0]);
}
