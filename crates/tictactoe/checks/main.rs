//! The checks of the `tictactoe` topic: a module for each stage.

pub mod alpha_beta;
pub mod best_move;
pub mod budgets;
pub mod calls;
pub mod census;
pub mod known;
pub mod minimax;
pub mod rules;
pub mod scores;
pub mod search;

check::main!("tictactoe");
