use std::convert::identity;

use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Trial, check, rstest};
use pretty_assertions::assert_eq;
use tictactoe::best_move::{best_move, rate};
use tictactoe_kit::Player;

use super::known::{self, Known};
use super::scores::{Scoring, unbounded};
use super::search::{self, PLAYS_ON, example, picture};

const WRONG_ENDING: Diagnosis = Diagnosis::new(
    "wrong rating for a finished game",
    "A win for X is worth 1, and 1 more for each empty cell. A win for O is worth the same, but \
     negative, and a draw is 0.",
);

const NO_MOVE: Diagnosis = Diagnosis::new(
    "no legal move",
    "The game is not over, so the answer is the number of an empty cell, even if every move loses.",
);

const SLOW_WIN: Diagnosis = Diagnosis::new(
    "win put off",
    "This move wins, but another wins sooner, and so has the better rating.",
);

const QUICK_LOSS: Diagnosis = Diagnosis::new(
    "gave up early",
    "Every move loses, but another move loses later, and so has the better rating.",
);

const BLUNDER: Diagnosis = Diagnosis::new(
    "worse move chosen",
    "Another move ends better for this player. X wants the highest rating, and O the lowest.",
);

const RATE: Scoring =
    Scoring { function: "rate", worth: identity, bounds: unbounded, ending: WRONG_ENDING };

fn begin(function: &str, known: &Known) {
    Trial::new(search::call(function, known, "")).expecting(|call| RATE.expected(call)).begin();
}

pub fn judge_rating(known: &Known) {
    begin("rate", known);
    let (got, search) = search::watch(known, rate);
    if got != known.rating {
        let finding = RATE.finding().unwrap_or(WRONG_ANSWER.into());
        search.fail(finding, known.rating, got, picture(known, identity));
    }
}

pub fn judge_move(known: &Known) {
    begin("best_move", known);
    let (got, search) = search::watch(known, best_move);
    let wins = (known.rating > 0) == (known.board.turn() == Player::X);
    let diagnosis = match got.and_then(|cell| known.rating_of(cell)) {
        None if known.is_over() && got.is_none() => return,
        None if known.is_over() => PLAYS_ON,
        None => NO_MOVE,
        Some(rating) if rating == known.rating => return,
        Some(rating) if rating.signum() != known.score() => BLUNDER,
        Some(_) if wins => SLOW_WIN,
        Some(_) => QUICK_LOSS,
    };
    let equals = known.moves.iter().filter(|&&(_, rating)| rating == known.rating);
    let equals: Vec<_> = equals.map(|(at, _)| format!("Some({at})")).collect();
    let expected = if equals.is_empty() { "None".into() } else { equals.join(" or ") };
    let finding = RATE.finding().unwrap_or(diagnosis.into());
    search.fail(finding, expected, format!("{got:?}"), picture(known, identity));
}

#[check]
fn rates_a_quick_win_higher() {
    known::turned(0..=4).iter().for_each(judge_rating);
}

#[check]
fn chooses_near_the_end() {
    known::turned(0..=3).iter().for_each(judge_move);
    assert_eq!(example("best_move", best_move, "XOX/X.O/..O"), Some(6));
}

#[rstest]
#[case::o_holds_out("OOX/X../..X", 5)]
#[case::x_blocks("X../..O/.XO", 2)]
#[case::x_wins_at_once(".../..X/OOX", 2)]
#[test_attr(check)]
fn wins_soonest_and_loses_latest(#[case] board: &str, #[case] cell: usize) {
    known::as_open_as(board).iter().for_each(judge_move);
    assert_eq!(example("best_move", best_move, board), Some(cell));
}
