//! `minimax` gives a score but no move, and it scores a later win the same as a win
//! now. Write an engine that wins as soon as it can, and loses as late as it can.
//!
//! ```text
//! . . .      X to move. Cells 0 and 2 both score 1, but 2 wins at once,
//! . . X      with four cells still empty. So rate(board, X) is 5,
//! O O X      and best_move(board, X) is Some(2).
//! ```

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use tictactoe_kit::{Board, Player};
use trace::traced;

use crate::minimax::final_score;
use crate::rules::moves;

/// Like `minimax`, but a win is worth 1, and 1 more for each cell still empty when the
/// game ends. O's wins are negative, and a draw is 0. Leave the board as you found it.
///
/// A length is a `usize`; `length as i32` turns it into an `i32`.
#[traced]
pub fn rate(board: &mut Board, player: Player) -> i32 {
    todo!()
}

/// The cell that leads to the best rating for `player`, or `None` if the game is over.
///
/// If several cells are equally good, return any of them. Leave the board as you found
/// it.
#[traced]
pub fn best_move(board: &mut Board, player: Player) -> Option<usize> {
    todo!()
}
