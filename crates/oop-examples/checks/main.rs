//! The checks of the `oop-examples` topic: a module for each stage.

pub mod bag;
pub mod bag_kinds;
pub mod car;
pub mod script;
pub mod sentence;
pub mod student;

check::main!("oop-examples");
