//! `cargo maze`: solve a maze, or make one.

mod generate;
mod solve;

use std::process::ExitCode;

use crate::Solver;
use crate::site::Carver;

/// The functions of the stages, whether a student's or the reference's.
pub struct Stages {
    pub backtrack: Solver,
    pub dfs_stack: Solver,
    pub shortest: Solver,
    pub astar: Solver,
    pub carve: Carver,
}

/// Mazes: solve one, or make one
#[derive(clap::Parser)]
#[command(name = "maze")]
enum Command {
    Solve(solve::Solve),
    Generate(generate::Generate),
}

impl Stages {
    pub fn main(&self) -> ExitCode {
        program::main(|command, console| match command {
            Command::Solve(solve) => solve.run(self, console),
            Command::Generate(generate) => generate.run(self.carve, console),
        })
    }
}
