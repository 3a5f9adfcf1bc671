//! `cargo sudoku`: solve a file of puzzles.

mod solve;
mod verdict;

use std::process::ExitCode;

use crate::Grid;

/// The functions of the stages, whether a student's or the reference's.
pub struct Stages {
    pub fill: fn(&mut Grid) -> bool,
    pub solutions: fn(&mut Grid, usize) -> Vec<Grid>,
}

/// Sudoku, by backtracking
#[derive(clap::Parser)]
#[command(name = "sudoku")]
enum Command {
    Solve(solve::Solve),
}

impl Stages {
    pub fn main(&self) -> ExitCode {
        program::main(|Command::Solve(solve), console| {
            console.if_too_deep = "make sure that each call is made on a grid with one blank fewer";
            solve.run(self, console)
        })
    }
}
