use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Failure, check};
use tictactoe::rules::{is_full, moves, winner};
use tictactoe_kit::referee::SYMMETRIES;
use tictactoe_kit::{Board, LINES, Player};

use super::known::{self, Known};

const MISSED_LINE: Diagnosis = Diagnosis::new(
    "line missed",
    "Look at all eight lines, for both players, before you answer `None`. Three empty cells \
     are equal too, but they are no reason to stop looking.",
);

const NO_SUCH_LINE: Diagnosis = Diagnosis::new(
    "win without a line",
    "A player wins only by holding all three cells of one of the `LINES`.",
);

const WRONG_CELLS: Diagnosis = Diagnosis::new(
    "wrong cells",
    "The cells are 0 to 8, which Rust writes `0..9`. List the empty ones, smallest first.",
);

fn fail(diagnosis: Diagnosis, board: &Board, expected: String, got: String) -> ! {
    Failure::new(diagnosis).expected(expected).got(got).picture(board).raise()
}

/// The empty cells are where the dots are.
fn dots(board: &Board) -> Vec<usize> {
    format!("{board:?}").replace('/', "").match_indices('.').map(|(at, _)| at).collect()
}

pub fn judge_winner(known: &Known) {
    let board = &known.board;
    check::trying(format!("winner({board:?})"));
    let expected = (known.is_over() && known.rating != 0).then(|| board.turn().opponent());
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

/// The boards with so many moves, turned and flipped in every way.
fn every_way(moves: std::ops::RangeInclusive<usize>) -> Vec<Known> {
    let boards = known::with_moves(moves);
    boards.iter().flat_map(|known| SYMMETRIES.map(|symmetry| known.turned(&symmetry))).collect()
}

#[check]
fn finds_every_line() {
    every_way(0..=0).iter().for_each(judge_winner);
}

#[check]
fn tells_a_win_from_a_game_that_goes_on() {
    known::turned(0..=9).iter().rev().for_each(judge_winner);
}

#[check]
fn knows_a_full_board() {
    known::turned(2..=9).iter().rev().chain(&every_way(0..=1)).for_each(judge_fullness);
}

#[check]
fn lists_the_empty_cells() {
    known::turned(0..=9).iter().rev().for_each(judge_moves);
}
