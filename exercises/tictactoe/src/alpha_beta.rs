//! From the empty board `minimax` looks at 549,946 boards. Get the same score from far fewer,
//! by skipping the moves that cannot matter. Try cells in any order: 0 to 8 takes 18,297 boards.
//!
//! `alpha` is a score that X is already sure of, by some other line of play, and `beta`
//! one that O is sure of. The first call has -2 and 2: nobody is sure of anything.
//!
//! ```text
//! alpha_beta(board, X, -2, 2)   the same as minimax(board, X)
//! alpha_beta(board, O, 0, 2)    may stop at O's first move that scores 0 or less
//! ```
//!
//! Do not call `minimax` or `rate`: they skip nothing.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use tictactoe_kit::{Board, Player};
use trace::traced;

use crate::minimax::final_score;
use crate::rules::moves;

/// The score that `minimax` gives, if that lies between `alpha` and `beta`. If it is
/// `alpha` or less, any number up to `alpha` will do; if `beta` or more, any from `beta` up.
///
/// Write it recursively, make moves with `board.play`, and leave the board as you found it.
/// Stop trying moves as soon as `alpha` reaches `beta`. If you call `board.prune_after(cell)`
/// there, with the last cell tried, `--trace` and `--html` will show what was skipped.
///
/// `mut alpha` lets a call change its own copy of the number; its caller's stays as it was.
#[traced]
pub fn alpha_beta(board: &mut Board, player: Player, mut alpha: i32, mut beta: i32) -> i32 {
    todo!()
}
