//! From the empty board `minimax` looks at 549,946 boards. Get the same score from
//! far fewer boards, by skipping the moves that cannot matter. You may try the
//! cells in any order. The order 0 to 8 takes 18,297 boards.
//!
//! `alpha` is a score that X is already sure of, from other moves. `beta` is a
//! score that O is sure of. The first call has -2 and 2: nobody is sure of
//! anything.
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

/// The score that `minimax` gives, if that is between `alpha` and `beta`. If it is `alpha` or
/// less, return any number that is `alpha` or less. If it is `beta` or more, return any
/// number that is `beta` or more.
///
/// Write it recursively, make moves with `board.play`, and leave the board as you found it.
/// Stop trying moves as soon as `alpha` reaches `beta`. If you call `board.prune_after(cell)`
/// there, with the last cell tried, `--trace` and `--html` will show what was skipped.
///
/// `mut alpha` lets a call change its own copy of the number. Its caller's copy does not
/// change.
#[traced]
pub fn alpha_beta(board: &mut Board, player: Player, mut alpha: i32, mut beta: i32) -> i32 {
    todo!()
}
