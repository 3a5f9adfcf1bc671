//! The checks of the `sudoku` topic: a module for each stage.

pub mod candidates;
pub mod fewest_first;
pub mod fill;
pub mod grids;
pub mod puzzles;

check::main!("sudoku");
