//! The checks of the `oop-examples` topic: a module for each stage, and two that they share.

pub mod bag;
pub mod bag_kinds;
pub mod car;
pub mod student;

pub mod any_bag;
mod sentence;

check::main!("oop-examples");
