//! The instructor's tool: turns a class's submissions into grades that can be defended.

pub mod cli;
pub mod intake;
