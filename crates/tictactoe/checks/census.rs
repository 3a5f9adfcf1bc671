use check::diagnosis::{EXPONENTIAL, WRONG_ANSWER};
use check::{Diagnosis, Failure, Trial, check};
use tictactoe::census::{games, positions};
use tictactoe_kit::{Board, Tally};

use super::known::{self, Known};
use super::umpire::{self, OUT_OF_TURN, PLAYS_ON, Search};

const GAMES_LOST: Diagnosis = Diagnosis::new(
    "games left out",
    "A finished board is one game. A board met again leads to as many games as it did \
     the first time: return its stored tally, not an empty one.",
);

const BOARDS_LOST: Diagnosis = Diagnosis::new(
    "positions left out",
    "Keep every board on the way: the one that you were given, and the finished ones too.",
);

const STRAY_BOARD: Diagnosis = Diagnosis::new(
    "position out of reach",
    "No game from this board leads there. Take turns, and stop when someone has won.",
);

/// The moves that a search may try for each position. Trying each move once takes under 3.
const MOVES_A_POSITION: u64 = 9;

fn begin(function: &str, known: &Known) {
    let trial = Trial::new(umpire::call(function, known, ""));
    if known.moves.len() > 7 { trial.if_slow(EXPONENTIAL) } else { trial }.begin();
}

fn fail(search: &Search, otherwise: Diagnosis, expected: String, got: String) -> ! {
    let diagnosis = match search.log {
        log if log.out_of_turn => OUT_OF_TURN,
        log if log.moves > 0 && search.known.is_over() => PLAYS_ON,
        _ => otherwise,
    };
    Failure::new(diagnosis).expected(expected).got(got).picture(&search.known.board).raise()
}

fn judge_work(search: &Search) {
    let most = search.known.positions as u64 * MOVES_A_POSITION;
    if search.known.moves.len() > 7 && search.work() > most {
        let expected = format!("at most {most} moves, for {} positions", search.known.positions);
        fail(search, EXPONENTIAL, expected, format!("{} moves", search.work()));
    }
}

pub fn judge_games(known: &Known) {
    begin("games", known);
    let (got, search): (Tally, _) = umpire::watch(known, games);
    if got != known.games {
        let diagnosis = if got.total() < known.games.total() { GAMES_LOST } else { WRONG_ANSWER };
        fail(&search, diagnosis, format!("{:?}", known.games), format!("{got:?}"));
    }
    judge_work(&search);
}

pub fn judge_positions(known: &Known) {
    begin("positions", known);
    let (got, search) = umpire::watch(known, positions);
    let expected = format!("a set of {}", known.positions);
    if got.len() < known.positions || !got.contains(&known.board) {
        let lack = if got.contains(&known.board) { "" } else { ", without this board" };
        fail(&search, BOARDS_LOST, expected, format!("a set of {}{lack}", got.len()));
    }
    let is_stray = |later: &&Board| known.moves.len() < 7 && !can_follow(&known.board, later);
    let stray = got.iter().filter(is_stray).map(|stray| format!(", with {stray:?}")).min();
    if got.len() > known.positions || stray.is_some() {
        let got = format!("a set of {}{}", got.len(), stray.unwrap_or_default());
        fail(&search, STRAY_BOARD, expected, got);
    }
    judge_work(&search);
}

/// Whether `later` is a possible board that keeps every mark of `first`.
fn can_follow(first: &Board, later: &Board) -> bool {
    (0..9).all(|at| first.get(at).is_none_or(|mark| later.get(at) == Some(mark)))
        && format!("{later:?}").parse::<Board>().is_ok()
}

#[check]
fn counts_the_games_from_a_board() {
    known::turned(0..=4).iter().for_each(judge_games);
}

#[check]
fn finds_the_positions_after_a_board() {
    known::turned(0..=4).iter().for_each(judge_positions);
}

#[check]
fn counts_all_games_without_repeating_work() {
    known::with_moves(1..=1).iter().chain(&known::with_moves(9..=9)).for_each(judge_games);
}

#[check]
fn finds_positions_without_repeating_work() {
    known::with_moves(1..=1).iter().chain(&known::turned(8..=8)).for_each(judge_positions);
}
