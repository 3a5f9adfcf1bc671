//! Practice: a file for each stage.
//!
//! Leave this file as it is: the grader uses its own copy. For a helper file,
//! write `mod helper;` in `<stage>.rs` and put the code in `<stage>/helper.rs`.

pub mod accumulators;
pub mod binary_trees;
pub mod choices;
pub mod digits;
pub mod slices;
pub mod strings;

// This lets your own tests run.
#[cfg(test)]
check::own_tests!();
