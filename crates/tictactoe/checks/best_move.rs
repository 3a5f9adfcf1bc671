use std::convert::identity;

use check::{Diagnosis, check};
use tictactoe::best_move::{best_move, rate};

use super::known::{self, Known};
use super::umpire::{self, OUT_OF_TURN, PLAYS_ON};

const WRONG_SIZE: Diagnosis = Diagnosis::new(
    "right winner, wrong rating",
    "A win is worth 1, and 1 more for each cell that is empty when the game ends. \
     Count them in the base case, and pass that rating up unchanged.",
);

const NO_MOVE: Diagnosis = Diagnosis::new(
    "no legal move",
    "The game goes on, so choose an empty cell, even if every one loses. \
     Return the cell's number, not its rating or its place in the list.",
);

const SLOW_WIN: Diagnosis = Diagnosis::new(
    "win put off",
    "This move wins, but another wins sooner. Compare the moves with `rate`, not `minimax`.",
);

const QUICK_LOSS: Diagnosis = Diagnosis::new(
    "gave up early",
    "Every move loses, but another holds out longer. Compare the moves with `rate`, not `minimax`.",
);

const BLUNDER: Diagnosis = Diagnosis::new(
    "worse move chosen",
    "Another move ends better for this player. X wants the highest rating, and O the lowest.",
);

pub fn judge_rating(known: &Known) {
    check::trying(umpire::call("rate", known, ""));
    let (got, search) = umpire::watch(known, rate);
    if got != known.rating {
        let is_a_move = known.moves.iter().any(|&(_, rating)| rating == got);
        let only_its_size = got.signum() == known.score() && !is_a_move;
        let diagnosis = if only_its_size { WRONG_SIZE } else { search.diagnose(got, identity) };
        search.fail(diagnosis, known.rating, got, identity);
    }
}

pub fn judge_move(known: &Known) {
    check::trying(umpire::call("best_move", known, ""));
    let (got, search) = umpire::watch(known, best_move);
    let chosen = known.moves.iter().find(|&&(at, _)| Some(at) == got);
    let wins = (known.rating > 0) == (known.board.turn() == tictactoe_kit::Player::X);
    let diagnosis = match chosen {
        None if known.is_over() && got.is_none() => return,
        None if known.is_over() => PLAYS_ON,
        None => NO_MOVE,
        Some(&(_, rating)) if rating == known.rating => return,
        Some(_) if search.log.out_of_turn => OUT_OF_TURN,
        Some(&(_, rating)) if rating.signum() != known.score() => BLUNDER,
        Some(_) if wins => SLOW_WIN,
        Some(_) => QUICK_LOSS,
    };
    let equals = known.moves.iter().filter(|&&(_, rating)| rating == known.rating);
    let equals: Vec<_> = equals.map(|(at, _)| format!("Some({at})")).collect();
    let expected = if equals.is_empty() { "None".into() } else { equals.join(" or ") };
    search.fail(diagnosis, expected, format!("{got:?}"), identity);
}

#[check]
fn rates_a_quick_win_higher() {
    known::turned(0..=4).iter().for_each(judge_rating);
}

#[check]
fn chooses_near_the_end() {
    known::with_moves(0..=3).iter().for_each(judge_move);
}

#[check]
fn wins_soonest_and_loses_latest() {
    known::with_moves(4..=5).iter().chain(&known::turned(4..=4)).for_each(judge_move);
}
