use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Failure, Trial, check, rstest};
use pretty_assertions::assert_eq;
use tictactoe::minimax::{final_score, minimax};
use trace::Counts;

use super::known::{self, Known};
use super::scores::{Scoring, unbounded};
use super::search::{self, example, picture};

pub const WRONG_ENDING: Diagnosis = Diagnosis::new(
    "wrong score for a finished game",
    "A line for X scores 1, and a line for O scores -1. It does not matter whose turn it is, or \
     whether the board is full. Only a full board with no line scores 0.",
);

const NOT_OVER: Diagnosis = Diagnosis::new(
    "score for a game that goes on",
    "Nobody has a line and a cell is free, so the game has no final score yet.",
);

const MINIMAX: Scoring =
    Scoring { function: "minimax", worth: i32::signum, bounds: unbounded, ending: WRONG_ENDING };

pub fn judge_ending(known: &Known) {
    check::trying(format!("final_score({:?})", known.board));
    let (expected, got) = (known.is_over().then(|| known.score()), final_score(&known.board));
    if got != expected {
        let failure = match known.is_over() {
            true => Failure::new(WRONG_ENDING).picture(picture(known, i32::signum)),
            false => Failure::new(NOT_OVER).picture(&known.board),
        };
        failure.expected(format!("{expected:?}")).got(format!("{got:?}")).raise();
    }
}

pub fn judge(known: &Known) -> Counts {
    Trial::new(search::call("minimax", known, "")).expecting(|call| MINIMAX.expected(call)).begin();
    let (got, search) = search::watch(known, minimax);
    if got != known.score() {
        let finding = MINIMAX.finding().unwrap_or(WRONG_ANSWER.into());
        search.fail(finding, known.score(), got, picture(known, i32::signum));
    }
    search.counts
}

/// Compares a search of two moves with one of six or more.
pub fn judge_shape(judge: fn(&Known) -> Counts) {
    let deepest = |moves| {
        let counts = known::with_moves(moves..=moves).into_iter().take(8).map(|it| judge(&it));
        counts.max_by_key(|counts| (counts.depth, counts.stack_bytes)).unwrap_or_default()
    };
    check::recursive(deepest(2), deepest(6));
}

#[check]
fn scores_a_finished_game() {
    known::every_way(0..=0).iter().chain(&known::turned(1..=9)).for_each(judge_ending);
}

#[check]
fn looks_up_to_two_moves_ahead() {
    known::turned(0..=2).iter().for_each(|known| _ = judge(known));
    assert_eq!(example("minimax", minimax, "XOX/XX./.OO"), -1);
}

#[rstest]
#[case::x_wins_at_once("XOX/X.O/..O", 1)]
#[case::o_holds_the_draw(".../XXO/.OX", 0)]
#[case::x_makes_two_threats("X../..O/OX.", 1)]
#[test_attr(check)]
fn looks_to_the_end_of_the_game(#[case] board: &str, #[case] score: i32) {
    known::as_open_as(board).iter().for_each(|known| _ = judge(known));
    assert_eq!(example("minimax", minimax, board), score);
}

#[check]
fn is_recursive() {
    judge_shape(judge);
}
