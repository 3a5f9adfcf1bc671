//! Before a program can look ahead, it must know when a game is over, and what it
//! may play.
//!
//! `board.get(cell)` is `Some(Player::X)`, `Some(Player::O)`, or `None` for an
//! empty cell. Compare two of those with `==`, or test one with `.is_some()` or
//! `.is_none()`.
//!
//! ```text
//! 0 1 2      X O .      winner    Some(X)
//! 3 4 5      O X .      is_full   false
//! 6 7 8      . . X      moves     [2, 5, 6, 7]
//! ```

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use tictactoe_kit::{Board, LINES, Player};

/// The player who has three in a line, or `None` if nobody has.
///
/// `LINES` holds the cells of all eight lines, and `for [a, b, c] in LINES` unpacks
/// each, as Python would. You are given only boards that a real game can reach.
pub fn winner(board: &Board) -> Option<Player> {
    todo!()
}

/// Whether all nine cells are taken.
pub fn is_full(board: &Board) -> bool {
    todo!()
}

/// The empty cells, smallest first, whether or not someone has won.
pub fn moves(board: &Board) -> Vec<usize> {
    todo!()
}
