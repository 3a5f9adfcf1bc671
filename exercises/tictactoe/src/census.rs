//! There are 255,168 games of tic-tac-toe but only 5,478 positions, because many
//! orders of moves lead to one board. Count both, and explore no board twice.
//!
//! ```text
//! X O X      O to move. O takes 6 and wins, or takes 5 and loses to X at 6.
//! X X .      games       Tally { x_wins: 1, o_wins: 1, draws: 0 }
//! . O O      positions   this board and three more
//! ```
//!
//! `HashMap` and `HashSet` are Python's `dict` and `set`. They own what they hold,
//! so store `board.clone()`; to look up a board, `map.get(board)` is enough. Write
//! recursive helpers that take one as `&mut`, and put `#[traced(board)]` on them.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use std::collections::{HashMap, HashSet};

use tictactoe_kit::{Board, Player, Tally};
use trace::traced;

use crate::minimax::final_score;
use crate::rules::moves;

/// How many ways there are to finish the game, if `player` moves next. Count both good
/// and bad moves.
///
/// A game that is over counts as one. Start from `Tally::default()`, and add tallies with
/// `+=`. Leave the board as you found it.
#[traced]
pub fn games(board: &mut Board, player: Player) -> Tally {
    todo!()
}

/// Every board that those games pass through, including this board and the finished
/// boards.
///
/// Leave the board as you found it.
#[traced]
pub fn positions(board: &mut Board, player: Player) -> HashSet<Board> {
    todo!()
}
