//! The tree that `practice/binary_trees` is given.

use std::fmt;

use trace::text::{Readable, take};

/// Nothing at all, or a value with a smaller tree on each side.
#[derive(Clone, Default, PartialEq)]
pub enum Tree {
    #[default]
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

impl Tree {
    pub fn node(left: Tree, value: i32, right: Tree) -> Self {
        Self::Node(Box::new(left), value, Box::new(right))
    }

    /// A node with nothing on either side.
    pub fn leaf(value: i32) -> Self {
        Self::node(Self::Empty, value, Self::Empty)
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }
}

/// A value and then its two sides, with `_` for an empty tree: `5(2(_, 4), 8)`.
impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "_"),
            Self::Node(left, value, right) if left.is_empty() && right.is_empty() => {
                write!(f, "{value}")
            }
            Self::Node(left, value, right) => write!(f, "{value}({left:?}, {right:?})"),
        }
    }
}

impl Readable for Tree {
    fn read(text: &mut &str) -> Option<Self> {
        if take(text, "_").is_some() {
            return Some(Self::Empty);
        }
        let value = i32::read(text)?;
        let (left, right) =
            if text.starts_with('(') { Readable::read(text)? } else { Default::default() };
        Some(Self::node(left, value, right))
    }
}
