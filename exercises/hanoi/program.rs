//! `cargo hanoi`: passes the stages to the program in `crates/hanoi/src/program/`.

use std::process::ExitCode;

use hanoi::{explicit_stack, legend, many_pegs, moves, recursive, three_stacks, towers};
use hanoi_kit::program::Stages;

fn main() -> ExitCode {
    let stages = Stages {
        towers: towers::Towers::new,
        move_disk: moves::move_disk,
        recursive: recursive::solve,
        stacks: three_stacks::Stacks::new,
        three_stacks: three_stacks::solve,
        explicit_stack: explicit_stack::solve,
        nth_move: legend::nth_move,
        moves: legend::Moves::new,
        many_pegs: many_pegs::solve,
    };
    stages.main()
}
