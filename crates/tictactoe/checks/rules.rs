use std::collections::{HashMap, HashSet};

use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Failure, check};
use tictactoe::rules::{is_full, moves, winner};
use tictactoe_kit::{Board, LINES, Player};

use super::known::{self, Known};

const MISSED_LINE: Diagnosis = Diagnosis::new(
    "line missed",
    "A player holds all three cells of one of the `LINES`, and so has won.",
);

const NO_SUCH_LINE: Diagnosis = Diagnosis::new(
    "win without a line",
    "A player wins only by holding all three cells of one of the `LINES`, and this player does \
     not.",
);

const WRONG_CELLS: Diagnosis = Diagnosis::new(
    "wrong cells",
    "The moves are all the empty cells from 0 to 8, smallest first, even if someone has won.",
);

fn fail(diagnosis: Diagnosis, board: &Board, expected: String, got: String) -> ! {
    Failure::new(diagnosis).expected(expected).got(got).picture(board).raise()
}

/// The empty cells are where the dots are.
fn dots(board: &Board) -> Vec<usize> {
    format!("{board:?}").replace('/', "").match_indices('.').map(|(at, _)| at).collect()
}

pub fn judge_winner(board: &Board, expected: Option<Player>) {
    check::trying(format!("winner({board:?})"));
    let got = winner(board);
    if got != expected {
        let held = |line: &&[usize; 3]| line.map(|at| board.get(at)) == [expected; 3];
        let proof = |side: Player| {
            format!("Some({side}), for the line {:?}", LINES.iter().find(held).unwrap_or(&[0; 3]))
        };
        let diagnosis = if got.is_none() { MISSED_LINE } else { NO_SUCH_LINE };
        fail(diagnosis, board, expected.map_or("None".into(), proof), format!("{got:?}"));
    }
}

pub fn judge_fullness(Known { board, .. }: &Known) {
    check::trying(format!("is_full({board:?})"));
    let (expected, got) = (dots(board).is_empty(), is_full(board));
    if got != expected {
        fail(WRONG_ANSWER, board, expected.to_string(), got.to_string());
    }
}

pub fn judge_moves(Known { board, .. }: &Known) {
    check::trying(format!("moves({board:?})"));
    let (expected, got) = (dots(board), moves(board));
    if got != expected {
        fail(WRONG_CELLS, board, format!("{expected:?}"), format!("{got:?}"));
    }
}

/// All 5,478 boards that a game can reach, emptiest first, and who has won on each.
fn every_board() -> Vec<(Board, Option<Player>)> {
    let endings = known::every_way(0..=0);
    let winners: HashMap<_, _> = endings.iter().map(|it| (&it.board, it.winner())).collect();
    let (mut all, mut seen) = (vec![(Board::new(), None)], HashSet::new());
    let mut next = 0;
    while let Some((board, won)) = all.get(next).cloned() {
        next += 1;
        for cell in (0..9).filter(|&cell| won.is_none() && board.get(cell).is_none()) {
            let mut after = board.clone();
            after.play(cell, board.turn());
            if seen.insert(after.clone()) {
                let won = winners.get(&after).copied().flatten();
                all.push((after, won));
            }
        }
    }
    all
}

#[check]
fn finds_every_line() {
    known::every_way(0..=0).iter().for_each(|known| judge_winner(&known.board, known.winner()));
}

#[check]
fn tells_a_win_from_a_game_that_goes_on() {
    for (board, expected) in trace::aside(every_board) {
        judge_winner(&board, expected);
    }
}

#[check]
fn knows_a_full_board() {
    known::turned(2..=9).iter().rev().chain(&known::every_way(0..=1)).for_each(judge_fullness);
}

#[check]
fn lists_the_empty_cells() {
    known::turned(0..=9).iter().rev().for_each(judge_moves);
}
