//! Recursion runs on the call stack, which is small. Your own stack can be huge.
//!
//! This is the recursive tour of a tree, which overflows on a very deep one:
//!
//! ```text
//! tour(node):
//!     report Enter(node)
//!     for each child of node, first to last:
//!         tour(child)
//!     report Leave(node)
//! ```
//!
//! Do the same with no recursion: a loop, and a `Stack` of frames, one for each
//! call that would be waiting. It must work on a tree that is a million nodes deep.
//!
//! The tree `A(B C)` is a root A with two children. Its tour is
//! `Enter(A) Enter(B) Leave(B) Enter(C) Leave(C) Leave(A)`.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use stack_kit::{Node, Tree, Visit};
use trace::traced;

use crate::vec_stack::Stack;

/// Tours the whole tree. `tree.root()` is a `Node`, `tree.children(node)` is a
/// `&[Node]`, and `report(Visit::Enter(node))` reports one visit.
#[traced]
pub fn tour(tree: &Tree, report: &mut dyn FnMut(Visit)) {
    todo!()
}
