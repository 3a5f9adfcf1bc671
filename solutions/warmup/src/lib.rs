//! Warm-up: a file for each stage.
//!
//! Leave this file as it is: the grader uses its own copy. For a helper file,
//! write `mod helper;` in `<stage>.rs` and put the code in `<stage>/helper.rs`.

pub mod divide;
pub mod files;
pub mod memo;
pub mod numbers;
pub mod trees;

// This lets your own tests run.
#[cfg(test)]
check::own_tests!();
