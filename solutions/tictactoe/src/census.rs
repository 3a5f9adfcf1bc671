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
    // BEGIN SOLUTION
    count(board, player, &mut HashMap::new())
    // END SOLUTION
}

/// Every board that those games pass through, including this board and the finished
/// boards.
///
/// Leave the board as you found it.
#[traced]
pub fn positions(board: &mut Board, player: Player) -> HashSet<Board> {
    // BEGIN SOLUTION
    let mut seen = HashSet::new();
    visit(board, player, &mut seen);
    seen
    // END SOLUTION
}

// BEGIN SOLUTION
#[traced(board)]
fn count(board: &mut Board, player: Player, known: &mut HashMap<Board, Tally>) -> Tally {
    if let Some(&tally) = known.get(board) {
        return tally;
    }
    let mut tally = Tally::default();
    match final_score(board) {
        Some(1) => tally.x_wins = 1,
        Some(-1) => tally.o_wins = 1,
        Some(_) => tally.draws = 1,
        None => {
            for cell in moves(board) {
                board.play(cell, player);
                tally += count(board, player.opponent(), known);
                board.undo(cell);
            }
        }
    }
    known.insert(board.clone(), tally);
    tally
}

#[traced(board)]
fn visit(board: &mut Board, player: Player, seen: &mut HashSet<Board>) {
    let is_new = seen.insert(board.clone());
    if is_new && final_score(board).is_none() {
        for cell in moves(board) {
            board.play(cell, player);
            visit(board, player.opponent(), seen);
            board.undo(cell);
        }
    }
}
// END SOLUTION
