//! The reference and its program, against published figures and every possible opponent.

mod budgets;
mod engine;
mod figures;
mod notation;
mod program;

use tictactoe_kit::{Board, Player};
use tictactoe_solution::census::positions;

/// All 5,478 boards that a game can reach.
fn every_board() -> impl Iterator<Item = Board> {
    positions(&mut Board::new(), Player::X).into_iter()
}

fn board(text: &str) -> Board {
    text.parse().expect("a possible board")
}

fn after(board: &Board, cell: usize) -> Board {
    let mut next = board.clone();
    next.play(cell, board.turn());
    next
}
