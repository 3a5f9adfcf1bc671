//! The checks of the `maze` topic: a module for each stage, and what they share.

pub mod astar;
pub mod backtrack;
pub mod carve;
pub mod dfs_stack;
pub mod mazes;
pub mod neighbours;
pub mod picture;
pub mod reports;
pub mod shortest;
pub mod spread;
pub mod trail;

check::main!("maze");
