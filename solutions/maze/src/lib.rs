//! Mazes: a file for each stage.
//!
//! Leave this file as it is: the grader uses its own copy. For a helper file,
//! write `mod helper;` in `<stage>.rs` and put the code in `<stage>/helper.rs`.

pub mod astar;
pub mod backtrack;
pub mod carve;
pub mod dfs_stack;
pub mod neighbours;
pub mod shortest;

// A filtered `cargo test` runs the library as a program too.
#[cfg(test)]
fn main() {}
