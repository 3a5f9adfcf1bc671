//! Tic-tac-toe: a file for each stage.
//!
//! Leave this file as it is: the grader uses its own copy. For a helper file,
//! write `mod helper;` in `<stage>.rs` and put the code in `<stage>/helper.rs`.

pub mod alpha_beta;
pub mod best_move;
pub mod census;
pub mod minimax;
pub mod rules;

// This lets your own tests run.
#[cfg(test)]
check::own_tests!();
