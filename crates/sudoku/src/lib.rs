//! The types that the `sudoku` stages are given, a referee, a reader, and the
//! program.
//!
//! Rows and columns are numbered 0 to 8, from the top left.

mod digits;
mod grid;
#[cfg(feature = "cli")]
pub mod program;
pub mod read;
pub mod referee;

pub use digits::{Ascending, Digits};
pub use grid::{BLANK, Cell, Grid};

/// For `cargo course try`: the puzzle with these 81 cells, whose digits are drawn.
pub fn draw(cells: &str) -> Grid {
    let grid = read::puzzles(cells).unwrap_or_else(|error| panic!("{error}")).remove(0).grid;
    referee::show(&grid);
    grid
}
