//! The checks of the `hanoi` topic: a module for each stage.

pub mod explicit_stack;
pub mod legend;
pub mod many_pegs;
pub mod moves;
pub mod recursive;
pub mod shortest;
pub mod three_stacks;
pub mod towers;

check::main!("hanoi");
