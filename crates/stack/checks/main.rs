//! The checks of the `stack` topic: a module for each stage.

pub mod brackets;
pub mod frames;
pub mod linked;
pub mod script;
pub mod vec_stack;

check::main!("stack");
