use check::diagnosis::WRONG_ANSWER;
use check::{Failure, check};
use tictactoe::minimax::{final_score, minimax};
use trace::Counts;

use super::known::{self, Known};
use super::umpire::{self, PLAYS_ON};

pub fn judge_ending(known: &Known) {
    check::trying(format!("final_score({:?})", known.board));
    let (expected, got) = (known.is_over().then(|| known.score()), final_score(&known.board));
    if got != expected {
        let diagnosis = match (expected, got) {
            (Some(1 | -1), None) => Some(PLAYS_ON),
            (Some(_), Some(got)) => umpire::misread_ending(known, got),
            _ => None,
        };
        Failure::new(diagnosis.unwrap_or(WRONG_ANSWER))
            .expected(format!("{expected:?}"))
            .got(format!("{got:?}"))
            .picture(&known.board)
            .raise();
    }
}

pub fn judge(known: &Known) -> Counts {
    check::trying(umpire::call("minimax", known, ""));
    let (got, search) = umpire::watch(known, minimax);
    if got != known.score() {
        search.fail(search.diagnose(got, i32::signum), known.score(), got, i32::signum);
    }
    search.counts
}

/// Compares a search of two moves with one of six or more.
pub fn judge_shape(judge: fn(&Known) -> Counts) {
    let deepest = |moves| {
        let counts = known::with_moves(moves..=moves).into_iter().map(|known| judge(&known));
        counts.max_by_key(|counts| (counts.depth, counts.stack_bytes)).unwrap_or_default()
    };
    check::recursive(deepest(2), deepest(6));
}

#[check]
fn scores_a_finished_game() {
    known::turned(0..=9).iter().for_each(judge_ending);
}

#[check]
fn looks_up_to_two_moves_ahead() {
    known::with_moves(0..=2).iter().for_each(|known| _ = judge(known));
}

#[check]
fn looks_to_the_end_of_the_game() {
    known::turned(3..=5).iter().for_each(|known| _ = judge(known));
}

#[check]
fn is_recursive() {
    judge_shape(judge);
}
