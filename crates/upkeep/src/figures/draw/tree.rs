//! The tree of the outermost open call, each call centred over the calls that it makes.

use maud::{Markup, html};
use viewer::{Moment, Node};

use super::drawing::{Drawing, at, class, text_width};

/// From one line of a label to the next.
const LEADING: usize = 12;
const SPACE: usize = 6;
const EDGE: usize = 26;

struct Tree<'a> {
    moment: Moment<'a>,
    /// From one level to the next.
    rise: usize,
    bottom: usize,
    edges: Vec<Markup>,
    boxes: Vec<Markup>,
}

pub fn draw(moment: Moment) -> Drawing {
    let nodes = &moment.story.nodes;
    let root = moment.calls().last().unwrap_or(&nodes[0]);
    let rise = nodes.iter().map(height).max().unwrap_or(0) + EDGE;
    let mut tree = Tree { moment, rise, bottom: 0, edges: Vec::new(), boxes: Vec::new() };
    tree.place(root, 0, 12);
    let shapes = html! { @for shape in tree.edges.iter().chain(&tree.boxes) { (shape) } };
    Drawing { width: tree.span(root), height: tree.bottom, shapes }
}

impl<'a> Tree<'a> {
    fn children(&self, node: &'a Node) -> impl Iterator<Item = &'a Node> + use<'a> {
        let nodes = &self.moment.story.nodes;
        node.children.iter().map(|&child| &nodes[child])
    }

    /// The width of a node with all that hangs from it.
    fn span(&self, node: &'a Node) -> usize {
        self.span_of_children(node).max(width(node) + SPACE)
    }

    fn span_of_children(&self, node: &'a Node) -> usize {
        self.children(node).map(|child| self.span(child)).sum()
    }

    /// Draws a subtree from `left` onward, and returns where the middle of its root is.
    fn place(&mut self, node: &'a Node, left: usize, y: usize) -> usize {
        let mut next = left + (self.span(node) - self.span_of_children(node)) / 2;
        let mut middles = Vec::new();
        for child in self.children(node) {
            middles.push(self.place(child, next, y + self.rise));
            next += self.span(child);
        }
        let x = match middles[..] {
            [] => left + self.span(node) / 2,
            [first, ..] => (first + middles[middles.len() - 1]) / 2,
        };
        let (from, to) = (y + height(node), y + self.rise);
        for (child, end) in self.children(node).zip(middles) {
            let curve = format!("M{x} {from}C{x} {} {end} {} {end} {to}", to - 12, from + 4);
            let state = self.state(child);
            self.edges.push(html! { path.edge.(class(child.kind)).(state) d=(curve) {} });
        }
        self.boxes.push(self.shape(node, x, y));
        self.bottom = self.bottom.max(from);
        x
    }

    fn state(&self, node: &Node) -> &'static str {
        let top = self.moment.calls().next().map(|call| call.start);
        match node.start {
            start if start > self.moment.position => "future",
            start if start == self.moment.position || Some(start) == top => "running",
            _ if self.is_over(node) => "returned",
            _ => "waiting",
        }
    }

    fn is_over(&self, node: &Node) -> bool {
        node.end.is_some_and(|end| end <= self.moment.position)
    }

    fn shape(&self, node: &Node, x: usize, y: usize) -> Markup {
        html! {
            g.node.(class(node.kind)).(self.state(node)) transform=(at(x, y)) {
                rect x={ "-" (width(node) / 2) } width=(width(node)) height=(height(node)) {}
                @for (row, line) in (1..).zip(node.label.lines()) {
                    text y=(row * LEADING) { (line) }
                }
                @if let Some(result) = node.badge.as_ref().filter(|_| self.is_over(node)) {
                    text.result y="-8" { "↑" (result) }
                }
            }
        }
    }
}

fn width(node: &Node) -> usize {
    node.label.lines().map(text_width).fold(2 * LEADING, usize::max)
}

fn height(node: &Node) -> usize {
    (node.label.lines().count() + 1) * LEADING
}
