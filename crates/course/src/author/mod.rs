//! The commands that need the solutions.

mod catalogue;
mod registration;
pub mod stubs;
pub mod verify;
