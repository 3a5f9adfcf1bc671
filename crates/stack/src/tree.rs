//! A tree, and the recursive tour of it that the `frames` stage does again.

use std::fmt;

use trace::{Step, StepKind, traced};

/// A place in a [`Tree`]. It is only a number, so it is cheap to copy.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node(usize);

/// One moment of a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Enter(Node),
    Leave(Node),
}

/// Nodes numbered level by level, so that each node's children are next to each other.
pub struct Tree {
    nodes: Vec<Node>,
    /// Where each node's children begin in `nodes`, and then where the last ones end.
    first_child: Vec<usize>,
}

impl Tree {
    /// Builds a tree from how many children each node has, level by level.
    /// Nodes past the end of `counts` have none.
    ///
    /// ```
    /// assert_eq!(stack_kit::Tree::new(&[2, 0, 1]).to_string(), "A(B C(D))");
    /// ```
    pub fn new(counts: &[usize]) -> Self {
        let mut tree = Self { nodes: Vec::new(), first_child: vec![1] };
        let (mut node, mut size) = (0, 1);
        while node < size {
            size += counts.get(node).unwrap_or(&0);
            tree.nodes.push(Node(node));
            tree.first_child.push(size);
            node += 1;
        }
        tree
    }

    pub fn root(&self) -> Node {
        Node(0)
    }

    /// A node's children, first to last.
    #[track_caller]
    pub fn children(&self, node: Node) -> &[Node] {
        &self.nodes[self.first_child[node.0]..self.first_child[node.0 + 1]]
    }

    /// Enters `node`, tours each of its children in turn, and leaves it.
    #[traced(node)]
    pub fn tour(&self, node: Node, report: &mut dyn FnMut(Visit)) {
        report(Visit::Enter(node));
        for &child in self.children(node) {
            self.tour(child, report);
        }
        report(Visit::Leave(node));
    }

    fn draw(&self, node: Node) -> String {
        let children: Vec<String> =
            self.children(node).iter().map(|&child| self.draw(child)).collect();
        if children.is_empty() {
            format!("{node:?}")
        } else {
            format!("{node:?}({})", children.join(" "))
        }
    }
}

impl Visit {
    /// Shows this visit in the trace.
    pub fn trace(self, kind: StepKind) {
        trace::step(|| Step::new(kind, format!("{self:?}")));
    }
}

/// Each node with its children in brackets. Meant for small trees: it recurses.
impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.draw(self.root()))
    }
}

/// A letter for the first 26 nodes, and then a number.
impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match ('A'..='Z').nth(self.0) {
            Some(letter) => write!(f, "{letter}"),
            None => write!(f, "{}", self.0),
        }
    }
}
