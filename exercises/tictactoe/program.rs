//! `cargo tictactoe`: passes the stages to the program in
//! `crates/tictactoe/src/program/`.

use std::process::ExitCode;

use tictactoe::{alpha_beta, best_move, census, minimax, rules};
use tictactoe_kit::program::Stages;

fn main() -> ExitCode {
    let stages = Stages {
        winner: rules::winner,
        is_full: rules::is_full,
        minimax: minimax::minimax,
        best_move: best_move::best_move,
        alpha_beta: alpha_beta::alpha_beta,
        games: census::games,
        positions: census::positions,
    };
    stages.main()
}
