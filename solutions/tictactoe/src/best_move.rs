//! `minimax` gives a score but no move, and it scores a later win the same as a win
//! now. Write an engine that wins as soon as it can, and loses as late as it can.
//!
//! ```text
//! . . .      X to move. Cells 0 and 2 both score 1, but 2 wins at once,
//! . . X      with four cells still empty. So rate(board, X) is 5,
//! O O X      and best_move(board, X) is Some(2).
//! ```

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
    // BEGIN SOLUTION
    if let Some(score) = final_score(board) {
        let empty_cells = moves(board).len() as i32;
        return score * (1 + empty_cells);
    }
    let mut best = match player {
        Player::X => i32::MIN,
        Player::O => i32::MAX,
    };
    for cell in moves(board) {
        let rating = rate_move(board, cell, player);
        best = match player {
            Player::X => best.max(rating),
            Player::O => best.min(rating),
        };
    }
    best
    // END SOLUTION
}

/// The cell that leads to the best rating for `player`, or `None` if the game is over.
///
/// If several cells are equally good, return any of them. Leave the board as you found
/// it.
#[traced]
pub fn best_move(board: &mut Board, player: Player) -> Option<usize> {
    // BEGIN SOLUTION
    if final_score(board).is_some() {
        return None;
    }
    // As Python's `max(cells, key=...)` and `min(cells, key=...)`.
    let cells = moves(board).into_iter();
    match player {
        Player::X => cells.max_by_key(|&cell| rate_move(board, cell, player)),
        Player::O => cells.min_by_key(|&cell| rate_move(board, cell, player)),
    }
    // END SOLUTION
}

// BEGIN SOLUTION
/// The rating of the board after `player` takes `cell`.
fn rate_move(board: &mut Board, cell: usize, player: Player) -> i32 {
    board.play(cell, player);
    let rating = rate(board, player.opponent());
    board.undo(cell);
    rating
}
// END SOLUTION
