//! Who wins, if neither player makes a mistake? Try each move, and ask the same
//! question again.
//!
//! A score is always from X's side, even on O's turn: 1 if X wins, -1 if O wins,
//! and 0 for a draw. So X wants the largest score, and O the smallest.
//!
//! ```text
//! X O X      O to move. Cell 6 wins for O, and scores -1.
//! X X .      Cell 5 lets X take 6, and scores 1.
//! . O O      minimax(board, O) is the smaller: -1.
//! ```
//!
//! Do not call `rate` or `alpha_beta`, from the later stages.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use tictactoe_kit::{Board, Player};
use trace::traced;

use crate::rules::{is_full, moves, winner};

/// The score of a game that is over, or `None` if it is not over.
pub fn final_score(board: &Board) -> Option<i32> {
    todo!()
}

/// The score that the game ends with, if `player` moves next and both play perfectly.
///
/// Write it recursively. `board.play(cell, player)` makes a move, `board.undo(cell)`
/// undoes it, and `player.opponent()` is the other player. `&mut Board` is the caller's
/// own board, not a copy, so leave it as you found it. You may also play each move on a
/// `board.clone()`. You may write helpers: put `#[traced]` above each one that
/// recurses.
///
/// `if let Some(n) = an_option { ... }` runs its block only when there is a value.
#[traced]
pub fn minimax(board: &mut Board, player: Player) -> i32 {
    todo!()
}
