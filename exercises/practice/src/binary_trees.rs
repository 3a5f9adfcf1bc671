//! A `Tree` is `Empty`, or a `Node` with a value between two smaller trees. Find
//! the recursion in six problems about it. The examples are all about this tree:
//!
//! ```text
//!       5          It prints as 5(2(_, 4), 8), with _ for an empty tree.
//!      / \
//!     2   8        Tree::node(left, value, right) makes a node.
//!      \           tree.is_empty() tells whether a tree is Tree::Empty.
//!       4          In a match, value is a reference: *value is the number.
//! ```
//!
//! You may use any recursion. If you write a helper, put `#[traced]` above it.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use practice_kit::Tree;
use trace::traced;

/// How many values the tree holds: 4.
#[traced]
pub fn count_nodes(tree: &Tree) -> usize {
    // The type has two cases, so the function has two cases too.
    match tree {
        Tree::Empty => 0,
        // Where the type holds a tree, the function makes a call.
        Tree::Node(left, _, right) => count_nodes(left) + 1 + count_nodes(right),
    }
}

/// The values in order from left to right: `[2, 4, 5, 8]`.
#[traced]
pub fn flatten(tree: &Tree) -> Vec<i32> {
    match tree {
        Tree::Empty => Vec::new(),
        Tree::Node(left, value, right) => {
            let mut values = flatten(left);
            todo!()
        }
    }
}

/// How many nodes have an empty tree on both sides: 2, which are the 4 and the 8.
#[traced]
pub fn count_leaves(tree: &Tree) -> usize {
    todo!()
}

/// The tree as a mirror shows it: `5(8, 2(4, _))`.
#[traced]
pub fn mirror(tree: &Tree) -> Tree {
    todo!()
}

/// The values that are `depth` steps below the top, in order from left to right. A depth of 0
/// gives `[5]`, 1 gives `[2, 8]`, and 3 gives `[]`.
#[traced]
pub fn level(tree: &Tree, depth: usize) -> Vec<i32> {
    todo!()
}

/// The turns from the top down to `target`, in a tree of different values in no special order:
/// 4 gives `Some("LR")`, 5 gives `Some("")`, and 7 gives `None`.
#[traced]
pub fn path_to(tree: &Tree, target: i32) -> Option<String> {
    todo!()
}

/// Whether each value is greater than every value on its left side, and less than every value on
/// its right side. It is true for this tree and for an empty tree. It would be false if the 4
/// were a 5 or a 6.
#[traced]
pub fn is_search_tree(tree: &Tree) -> bool {
    todo!()
}
