//! The commands that need the solutions.

mod catalogue;
pub mod handout;
pub mod new_topic;
mod programs;
mod registration;
pub mod stubs;
pub mod verify;
