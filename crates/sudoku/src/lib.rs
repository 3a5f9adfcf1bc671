//! The types that the `sudoku` stages are given, a referee, a reader, and the program.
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
