//! `cargo maze`: passes the stages to the program in `crates/maze/src/program/`.

use std::process::ExitCode;

use maze::{astar, backtrack, carve, dfs_stack, shortest};
use maze_kit::program::Stages;

fn main() -> ExitCode {
    let stages = Stages {
        backtrack: backtrack::solve,
        dfs_stack: dfs_stack::solve,
        shortest: shortest::solve,
        astar: astar::solve,
        carve: carve::carve,
    };
    stages.main()
}
