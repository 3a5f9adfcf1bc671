//! The checks of the `warmup` topic: a module for each stage, and two that they share.

pub mod divide;
pub mod files;
pub mod memo;
pub mod numbers;
pub mod trees;

mod answers;
mod calls;

check::main!("warmup");
