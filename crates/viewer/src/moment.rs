//! How things stand at one position in a story.

use std::collections::HashMap;

use trace::{Change, Tile};

use crate::{Beat, Grid, Node, Puzzle, Story};

/// The puzzle and both stacks after some number of beats.
pub struct Moment<'a> {
    pub story: &'a Story,
    pub position: usize,
    /// The sizes of each peg's disks, from the bottom up. The smallest size is 1.
    pub pegs: Vec<Vec<usize>>,
    /// The solver's explicit stack, from the bottom up.
    pub frames: Vec<&'a str>,
    /// The tile that was painted last.
    pub focus: Option<usize>,
    painted: HashMap<usize, Tile>,
}

impl Story {
    /// Replays the story as far as `position`, or to its end.
    pub fn at(&self, position: usize) -> Moment<'_> {
        let pegs = match self.puzzle {
            Some(Puzzle::Pegs { ref names, ref disks, start }) => (0..names.len())
                .map(
                    |peg| if peg == start { (1..=disks.len()).rev().collect() } else { Vec::new() },
                )
                .collect(),
            _ => Vec::new(),
        };
        let position = position.min(self.beats.len());
        let (frames, painted) = Default::default();
        let mut moment = Moment { story: self, position, pegs, frames, focus: None, painted };
        for change in self.beats[..position].iter().flat_map(|beat| &beat.changes) {
            moment.apply(change);
        }
        moment
    }
}

impl<'a> Moment<'a> {
    /// What has just happened.
    pub fn beat(&self) -> Option<&'a Beat> {
        self.story.beats[..self.position].last()
    }

    /// The open calls, innermost first. One that is just returning is still among them.
    pub fn calls(&self) -> impl Iterator<Item = &'a Node> {
        let nodes = &self.story.nodes;
        let innermost = self.beat().map(|beat| &nodes[beat.call]);
        std::iter::successors(innermost, |node| Some(&nodes[node.parent]))
            .take_while(|node| node.depth > 0)
    }

    /// A tile of the story's grid, as it now looks.
    pub fn tile(&self, grid: &Grid, index: usize) -> Tile {
        self.painted.get(&index).copied().unwrap_or_else(|| grid.tile(index))
    }

    fn apply(&mut self, change: &'a Change) {
        match *change {
            Change::Shift { from, to } if to < self.pegs.len() => {
                let disk = self.pegs.get_mut(from).and_then(Vec::pop);
                self.pegs[to].extend(disk);
            }
            Change::Shift { .. } => {}
            Change::Paint { index, tile } => {
                self.painted.insert(index, tile);
                self.focus = Some(index);
            }
            Change::Push(ref frame) => self.frames.push(frame),
            Change::Pop => _ = self.frames.pop(),
        }
    }
}
