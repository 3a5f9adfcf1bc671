//! The checks of the `warmup` topic: a module for each stage.

pub mod divide;
pub mod files;
pub mod memo;
pub mod numbers;
pub mod recursion;
pub mod trees;

check::main!("warmup");
