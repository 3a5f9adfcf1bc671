//! `cargo sudoku`: passes the stages to the program in
//! `crates/sudoku/src/program/`.

use std::process::ExitCode;

use sudoku::{fewest_first, fill};
use sudoku_kit::program::Stages;

fn main() -> ExitCode {
    Stages { fill: fill::fill, solutions: fewest_first::solutions }.main()
}
