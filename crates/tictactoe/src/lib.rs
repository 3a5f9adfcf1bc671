//! The types that the `tictactoe` stages are given, and the program.
//!
//! X moves first, and every score is from X's side. Cells are numbered in reading
//! order:
//!
//! ```text
//! 0 1 2
//! 3 4 5
//! 6 7 8
//! ```

mod board;
mod notation;
#[cfg(feature = "cli")]
pub mod program;
pub mod referee;
mod tally;

pub use board::{Board, LINES, Player};
pub use notation::BadBoard;
pub use tally::Tally;

/// For `cargo course try`: a board such as `"XO./.X./..."`, whose moves are drawn.
pub fn draw(cells: &str) -> Board {
    let board = cells.parse().unwrap_or_else(|error| panic!("{error}"));
    referee::show(&board);
    board
}
