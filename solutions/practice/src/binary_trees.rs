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
//@ hint `values` holds everything on the left side of this node. What comes next, and what comes after that?
//@ hint This node's value, and then all of the right side. Add both to `values`, and then return `values`.
#[traced]
pub fn flatten(tree: &Tree) -> Vec<i32> {
    match tree {
        Tree::Empty => Vec::new(),
        Tree::Node(left, value, right) => {
            let mut values = flatten(left);
            // BEGIN SOLUTION
            values.push(*value);
            values.extend(flatten(right));
            values
            // END SOLUTION
        }
    }
}

/// How many nodes have an empty tree on both sides: 2, which are the 4 and the 8.
//@ hint How many leaves does an empty tree have? And does a node that is not a leaf add anything itself?
//@ hint There are three cases: empty, a leaf, and any other node. Only the last makes calls.
//@ hint Empty gives 0. A node gives 1 if both sides are empty, and otherwise the sum of the answers for its sides.
#[traced]
pub fn count_leaves(tree: &Tree) -> usize {
    // BEGIN SOLUTION
    match tree {
        Tree::Empty => 0,
        Tree::Node(left, _, right) if left.is_empty() && right.is_empty() => 1,
        Tree::Node(left, _, right) => count_leaves(left) + count_leaves(right),
    }
    // END SOLUTION
}

/// The tree as a mirror shows it: `5(8, 2(4, _))`.
//@ hint In the mirror, what is to the left of the top value?
//@ hint The old right side, and it is mirrored too. Build a new tree, and leave the old one as it is.
//@ hint An empty tree gives an empty one. A node gives `Tree::node` of the mirrored right side, the value, and the mirrored left side.
#[traced]
pub fn mirror(tree: &Tree) -> Tree {
    // BEGIN SOLUTION
    match tree {
        Tree::Empty => Tree::Empty,
        Tree::Node(left, value, right) => Tree::node(mirror(right), *value, mirror(left)),
    }
    // END SOLUTION
}

/// The values that are `depth` steps below the top, in order from left to right. A depth of 0
/// gives `[5]`, 1 gives `[2, 8]`, and 3 gives `[]`.
//@ hint The 4 is two steps below the 5. How many steps is it below the 2?
//@ hint Going down a side makes both the tree and the depth smaller, and either of them may reach its end first.
//@ hint An empty tree gives no values. At depth 0, a node gives its own value. Otherwise join the answers of the two sides, for a depth of one less.
#[traced]
pub fn level(tree: &Tree, depth: usize) -> Vec<i32> {
    // BEGIN SOLUTION
    match tree {
        Tree::Empty => Vec::new(),
        Tree::Node(_, value, _) if depth == 0 => vec![*value],
        Tree::Node(left, _, right) => [level(left, depth - 1), level(right, depth - 1)].concat(),
    }
    // END SOLUTION
}

/// The turns from the top down to `target`, in a tree of different values in no special order:
/// 4 gives `Some("LR")`, 5 gives `Some("")`, and 7 gives `None`.
//@ require different(flatten(tree))
//@ hint The left side says that the way to 4 is "R". What is the way from the top? And if it said `None`?
//@ hint Each call puts its own turn in front of the path that it gets back. `None` from the left means: try the right.
//@ hint Empty gives `None`, and the target itself gives an empty path. Otherwise, if the left side gives a path, put "L" before it. If not, do the same with the right and "R".
#[traced]
pub fn path_to(tree: &Tree, target: i32) -> Option<String> {
    // BEGIN SOLUTION
    let Tree::Node(left, value, right) = tree else { return None };
    if *value == target {
        return Some(String::new());
    }
    if let Some(path) = path_to(left, target) {
        return Some(format!("L{path}"));
    }
    let path = path_to(right, target)?;
    Some(format!("R{path}"))
    // END SOLUTION
}

/// Whether each value is greater than every value on its left side, and less than every value on
/// its right side. It is true for this tree and for an empty tree. It would be false if the 4
/// were a 5 or a 6.
//@ hint In `5(2(_, 6), 8)` every node is on the correct side of its parent. What must the call for the 6 know, to see that the 6 is wrong?
//@ hint The range that the nodes above it allow. Going left lowers the upper limit, and going right raises the lower one.
//@ hint A helper takes a tree and two limits. At first there are no limits. Empty gives `true`. A node's value must be between the limits, and becomes one limit for each of its sides.
#[traced]
pub fn is_search_tree(tree: &Tree) -> bool {
    // BEGIN SOLUTION
    is_between(tree, None, None)
    // END SOLUTION
}

// BEGIN SOLUTION
/// Whether it is a search tree, with every value above `low` and below `high`, where given.
#[traced]
fn is_between(tree: &Tree, low: Option<i32>, high: Option<i32>) -> bool {
    let Tree::Node(left, value, right) = tree else { return true };
    low.is_none_or(|low| low < *value)
        && high.is_none_or(|high| *value < high)
        && is_between(left, low, Some(*value))
        && is_between(right, Some(*value), high)
}
// END SOLUTION
