//! Made from the solved files by `cargo course verify`. Do not edit.

extern crate practice_solution as practice;

mod accumulators;
mod binary_trees;
mod choices;
mod digits;
mod slices;
mod strings;

#[path = "../../../crates/practice/checks/main.rs"]
mod visible;

use visible::main;
