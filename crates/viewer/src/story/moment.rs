//! How things stand at one position in a story.

use std::collections::BTreeMap;

use super::parts::{Beat, Node, Stay, Story};
use crate::puzzle::picture::Shape;

/// The puzzle and the stacks after some number of beats.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub story: &'a Story,
    pub position: usize,
}

impl Story {
    /// A node's call in full, with the names of its arguments.
    pub fn call_text(&self, node: &Node) -> &str {
        node.start.checked_sub(1).map_or("", |beat| &self.beats[beat].text)
    }

    /// The story as far as `position`, or to its end.
    pub fn at(&self, position: usize) -> Moment<'_> {
        Moment { story: self, position: position.min(self.beats.len()) }
    }
}

impl<'a> Moment<'a> {
    /// What has just happened.
    pub fn beat(self) -> Option<&'a Beat> {
        self.story.beats[..self.position].last()
    }

    /// The open calls, innermost first. One that is just returning is still among them.
    pub fn calls(self) -> impl Iterator<Item = &'a Node> {
        let nodes = &self.story.nodes;
        let innermost = self.beat().map(|beat| &nodes[beat.call]);
        std::iter::successors(innermost, |node| Some(&nodes[node.parent]))
            .take_while(|node| node.depth > 0)
    }

    /// The solver's own stack, newest first.
    pub fn stack(self) -> Vec<&'a str> {
        self.staying(&self.story.stack).rev().collect()
    }

    /// The frontier, next first.
    pub fn frontier(self) -> Vec<&'a str> {
        self.staying(&self.story.frontier).collect()
    }

    /// All that lies on the picture's layers, from the back to the front.
    pub fn shapes(self) -> Vec<&'a Shape> {
        let Some(picture) = &self.story.picture else { return Vec::new() };
        let later = self.story.beats[..self.position].iter().flat_map(|beat| &beat.redraw);
        let (mut pieces, mut rings) = (BTreeMap::new(), &picture.start.rings);
        for redraw in [&picture.start].into_iter().chain(later) {
            pieces.extend(redraw.pieces.iter().map(|(number, shape)| (number, shape)));
            rings = &redraw.rings;
        }
        picture.labels.iter().chain(pieces.into_values()).chain(rings).collect()
    }

    fn staying(self, list: &'a [Stay]) -> impl DoubleEndedIterator<Item = &'a str> {
        let holds =
            move |it: &&Stay| (it.start..it.end.unwrap_or(usize::MAX)).contains(&self.position);
        list.iter().filter(holds).map(|stay| &*stay.text)
    }
}
