//! The checks of the `stack` topic: a module for each stage, and one that both stacks share.

pub mod brackets;
pub mod frames;
pub mod linked;
pub mod vec_stack;

mod any_stack;

check::main!("stack");
