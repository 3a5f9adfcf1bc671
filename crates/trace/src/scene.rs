//! Puzzles and their steps, in terms that can be drawn without knowing the topic.

use serde::{Deserialize, Serialize};

/// A puzzle before its first step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    /// Named pegs, with every disk on peg number `start`. `disks` has the number
    /// written on each, from the smallest disk to the largest.
    Pegs { names: Vec<String>, disks: Vec<u32>, start: usize },
    /// Tiles in reading order, with a heavier line every `block` tiles if given.
    /// With a `block` of 1 it is a board, whose empty squares show their index.
    Grid { columns: usize, block: Option<usize>, tiles: Vec<Tile> },
}

/// One square of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tile {
    pub mark: Option<char>,
    pub look: Look,
}

/// What a square means to the search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Look {
    Empty,
    Wall,
    /// Part of the puzzle as it was set.
    Given,
    /// Part of the answer now being tried.
    Chosen,
    /// Looked at, and not part of that answer.
    Visited,
}

/// Something that a solver did to its puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The step in the puzzle's own words.
    pub text: String,
    pub kind: StepKind,
    pub changes: Vec<Change>,
}

/// The part that a step plays in a search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StepKind {
    Made,
    Undone,
    /// A branch that the solver decided not to look at.
    Pruned,
    /// Against the rules, or not what was asked for.
    Wrong,
}

/// How a step changes the picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The top disk of one peg goes onto another.
    Shift { from: usize, to: usize },
    /// The tile at this index is replaced.
    Paint { index: usize, tile: Tile },
    /// A frame goes onto the solver's own, explicit stack.
    Push(String),
    /// The top frame leaves it.
    Pop,
}

impl Step {
    /// A step that changes nothing yet.
    pub fn new(kind: StepKind, text: impl ToString) -> Self {
        Self { text: text.to_string(), kind, changes: Vec::new() }
    }

    /// The same step, marked as wrong.
    pub fn wrong(self) -> Self {
        Self { kind: StepKind::Wrong, ..self }
    }

    /// The same step with one more change.
    pub fn with(mut self, change: Change) -> Self {
        self.changes.push(change);
        self
    }
}

impl Tile {
    /// Paint this on a square to say that the search could visit it next. It keeps its own
    /// mark, and is in the *frontier* until it is painted again.
    pub const WAITING: Self = Self { mark: Some('○'), look: Look::Empty };
}
