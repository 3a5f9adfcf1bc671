//! Rust basics: a file for each stage.
//!
//! Leave this file as it is: the grader uses its own copy. For a helper file,
//! write `mod helper;` in `<stage>.rs` and put the code in `<stage>/helper.rs`.

pub mod lending;
pub mod lists;
pub mod loops;
pub mod options;
pub mod structs;
pub mod values;

// This lets your own tests run.
#[cfg(test)]
check::own_tests!();
