//! The types that the `stack` stages are given.

mod tree;
mod unbalanced;

pub use tree::{Node, Tree, Visit};
pub use unbalanced::Unbalanced;
