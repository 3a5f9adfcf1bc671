use check::{Diagnosis, Failure, Trial, check};
use tictactoe::alpha_beta::alpha_beta;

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
     as well as when it is larger.",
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

/// The boards searched from the empty one, with cells tried from 0 to 8.
const FROM_EMPTY: u64 = 18_297;

pub fn judge(known: &Known, (alpha, beta): (i32, i32)) -> Search<'_> {
    let call = umpire::call("alpha_beta", known, &format!(", {alpha}, {beta}"));
    let trial = Trial::new(call);
    if known.moves.len() > 7 { trial.if_slow(PRUNES_LITTLE) } else { trial }.begin();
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

/// Fails if the search is wrong, or looks at more than `most` boards.
pub fn judge_work(known: &Known, most: u64) {
    let tried = judge(known, OPEN).work();
    if tried > most {
        let diagnosis = if tried + 1 >= known.tree { PRUNES_NOTHING } else { PRUNES_LITTLE };
        Failure::new(diagnosis)
            .expected(format!("at most {most} of the {} boards searched", known.tree))
            .got(tried + 1)
            .picture(&known.board)
            .raise();
    }
}

/// Any order of moves saves a quarter of a large tree.
pub fn judge_pruning(known: &Known) {
    judge_work(known, known.tree * 3 / 4);
}

pub fn judge_empty_board() {
    known::with_moves(9..=9).iter().for_each(|empty| judge_work(empty, FROM_EMPTY));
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
    known::with_moves(7..=7).iter().for_each(judge_pruning);
    judge_empty_board();
}
