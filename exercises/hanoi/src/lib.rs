//! The Tower of Hanoi: a file for each stage.
//!
//! Leave this file as it is: the grader uses its own copy. For a helper file,
//! write `mod helper;` in `<stage>.rs` and put the code in `<stage>/helper.rs`.

pub mod explicit_stack;
pub mod legend;
pub mod many_pegs;
pub mod moves;
pub mod recursive;
pub mod three_stacks;
pub mod towers;

// This lets your own tests run.
#[cfg(test)]
check::own_tests!();
