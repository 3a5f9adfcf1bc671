//! Made from the solved files by `cargo course verify`. Do not edit.

mod accumulators;
mod binary_trees;
mod choices;
mod digits;
mod slices;
mod strings;

check::main!("practice");
