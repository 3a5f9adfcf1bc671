//! A scene in a form small enough to put in a page, even for a very large maze.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use trace::{Look, Scene, Tile};

/// A puzzle before its first step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "shape", rename_all = "snake_case")]
pub enum Puzzle {
    Pegs { names: Vec<String>, disks: Vec<u32>, start: usize },
    Grid(Grid),
}

/// Tiles in reading order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    pub columns: usize,
    /// There is a heavier line after every so many tiles.
    pub block: Option<usize>,
    /// A letter of [`LOOKS`] for each tile.
    looks: String,
    /// By the tile's index, as text because those are the only keys that JSON has.
    marks: BTreeMap<String, char>,
}

const LOOKS: [(Look, u8); 5] = [
    (Look::Empty, b'e'),
    (Look::Wall, b'w'),
    (Look::Given, b'g'),
    (Look::Chosen, b'c'),
    (Look::Visited, b'v'),
];

impl From<&Scene> for Puzzle {
    fn from(scene: &Scene) -> Self {
        match *scene {
            Scene::Pegs { ref names, ref disks, start } => {
                Self::Pegs { names: names.clone(), disks: disks.clone(), start }
            }
            Scene::Grid { columns, block, ref tiles } => {
                Self::Grid(Grid::new(columns, block, tiles))
            }
        }
    }
}

impl Grid {
    pub(crate) fn new(columns: usize, block: Option<usize>, tiles: &[Tile]) -> Self {
        let letter = |tile: &Tile| LOOKS.iter().find(|(look, _)| *look == tile.look);
        let looks = tiles.iter().filter_map(letter).map(|&(_, letter)| char::from(letter));
        let marks = (tiles.iter().enumerate())
            .filter_map(|(index, tile)| tile.mark.map(|mark| (index.to_string(), mark)));
        Self { columns: columns.max(1), block, looks: looks.collect(), marks: marks.collect() }
    }

    pub fn rows(&self) -> usize {
        self.looks.len().div_ceil(self.columns)
    }

    /// The tile at this index, or an empty one past the end.
    pub fn tile(&self, index: usize) -> Tile {
        let letter = self.looks.as_bytes().get(index);
        let look = LOOKS.iter().find(|(_, known)| Some(known) == letter);
        let mark = self.marks.get(&index.to_string()).copied();
        Tile { mark, look: look.map_or(Look::Empty, |&(look, _)| look) }
    }
}
