//! The checks of the `practice` topic: a module for each stage, and a check for each function.

pub mod accumulators;
pub mod binary_trees;
pub mod choices;
pub mod digits;
pub mod slices;
pub mod strings;

mod inputs;
mod judge;

check::main!("practice");
