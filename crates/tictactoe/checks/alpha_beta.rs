use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Trial, check};
use tictactoe::alpha_beta::alpha_beta;
use tictactoe_kit::Player;
use tictactoe_kit::referee::SYMMETRIES;
use trace::{Call, Frame};

use super::budgets::BUDGETS;
use super::calls::{self, Finding};
use super::known::{self, Known};
use super::minimax::{WRONG_ENDING, judge_shape};
use super::scores::{Scoring, score};
use super::search::{self, Search, picture};

const TOO_MANY: Diagnosis = Diagnosis::new(
    "too many boards searched",
    "The score is right, but full pruning searches fewer boards, in any order of the cells. If the \
     function that recurses is not `#[traced]`, the count includes any moves that were played only \
     to sort them.",
);

const NO_STOP: Diagnosis = Diagnosis::new(
    "goes on after the bounds meet",
    "With the scores that it had received, the call shown could have stopped: `alpha` had reached \
     `beta`. But it tried another move.",
);

const LOOSE_BOUNDS: Diagnosis = Diagnosis::new(
    "bounds not handed on",
    "X is sure of the highest of `alpha` and X's scores so far, and O is sure of the lowest of \
     `beta` and O's scores so far. The call shown gave its next call wider bounds than those.",
);

const ALPHA_BETA: Scoring =
    Scoring { function: "alpha_beta", worth: i32::signum, bounds, ending: WRONG_ENDING };

/// The bounds of a first call.
pub const OPEN: (i32, i32) = (-2, 2);

/// Bounds that a call further down can be given.
pub const NARROW: [(i32, i32); 6] = [(-2, 0), (0, 2), (-1, 1), (-1, 0), (0, 1), (-2, -1)];

pub fn judge(known: &Known, (alpha, beta): (i32, i32)) -> Search<'_> {
    let input = search::call("alpha_beta", known, &format!(", {alpha}, {beta}"));
    Trial::new(input).expecting(|call| ALPHA_BETA.expected(call)).begin();
    let (got, search) = search::watch(known, |copy, side| alpha_beta(copy, side, alpha, beta));

    let right = known.score().clamp(alpha, beta);
    if got.clamp(alpha, beta) != right {
        let expected = match right {
            _ if right == alpha => format!("{alpha} or less"),
            _ if right == beta => format!("{beta} or more"),
            _ => right.to_string(),
        };
        let finding = ALPHA_BETA.finding().unwrap_or(WRONG_ANSWER.into());
        search.fail(finding, expected, got, picture(known, i32::signum));
    }
    search
}

/// Fails if a search is wrong or over its budget, with the boards turned by `symmetry`.
pub fn judge_pruning(symmetry: &[usize; 9]) {
    let table = known::with_moves(5..=7);
    for (board, bounds, most) in BUDGETS {
        let known = table.iter().find(|known| format!("{:?}", known.board) == board);
        let known = known.expect("the board is in the table").turned(symmetry);
        let search = judge(&known, bounds);
        let searched = boards_searched(&search);
        if searched > most {
            let expected = format!("at most {most} of the {} boards searched", known.tree);
            let finding = calls::first(lost_pruning).unwrap_or(TOO_MANY.into());
            search.fail(finding, expected, searched, &known.board);
        }
    }
}

fn bounds(call: &Call) -> Option<(i32, i32)> {
    let bound = |name| calls::argument(call, name)?.parse().ok();
    Some((bound("alpha")?, bound("beta")?)).filter(|_| call.function == "alpha_beta")
}

/// Follows what a call was sure of from move to move, to the first that made no use of it.
fn lost_pruning(frame: &Frame) -> Option<Finding> {
    let (mut alpha, mut beta) = bounds(&frame.call).filter(|(alpha, beta)| alpha < beta)?;
    let player = calls::board(&frame.call)?.turn();
    for (_, reply) in calls::replies(frame)? {
        let (low, high) = bounds(&reply.call)?;
        if alpha >= beta || low < alpha || high > beta {
            let evidence = format!(
                "{}\nwas sure of alpha={alpha} and beta={beta} when it called\n{}",
                frame.call, reply.call
            );
            let diagnosis = if alpha >= beta { NO_STOP } else { LOOSE_BOUNDS };
            return Some(Finding { diagnosis, evidence });
        }
        match player {
            Player::X => alpha = alpha.max(score(reply)?),
            Player::O => beta = beta.min(score(reply)?),
        }
    }
    None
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
