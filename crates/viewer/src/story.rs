//! A recording arranged for showing: a tree of calls, and a line of beats through it.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use trace::{Call, Change, Counts, Event, Recording, Scene, Step, StepKind, Tile};

use crate::label::{Labels, shortened};
use crate::{Grid, Puzzle, STEP_LIMIT};

/// A ruled grid of at most this many tiles is a board, and is drawn in every node of the tree.
const SMALL_BOARD: usize = 9;

/// A run that was stopped this many calls deep is taken for a runaway.
const RUNAWAY_DEPTH: usize = 1000;

/// A runaway opens within these positions: late enough to show a pattern, and no later than need be.
const RUNAWAY_OPENING: Range<usize> = 8..500;

/// One run, ready to be drawn. A *position* in it counts the beats that have happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Story {
    pub title: String,
    pub puzzle: Option<Puzzle>,
    /// In the order they began. The first stands for the program, which makes the outermost calls.
    pub nodes: Vec<Node>,
    pub beats: Vec<Beat>,
    /// The function and argument names that the labels leave out.
    pub signature: Option<String>,
    pub counts: Counts,
    /// Whether this is two solvers, [woven](crate::weave) together.
    pub paired: bool,
    /// Whether the run went on after the last beat.
    pub truncated: bool,
    /// Why the run ended early.
    pub stopped: Option<String>,
    /// The position that the page opens at.
    pub opening: usize,
}

/// A call, or a step that earns a leaf in the tree: a move, a cut or a mistake.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Node {
    pub kind: Kind,
    pub label: String,
    /// The puzzle as the call found it, if it is small enough to stand for the label.
    pub board: Option<Grid>,
    pub result: Option<String>,
    pub parent: usize,
    pub children: Vec<usize>,
    /// How many calls are open while it runs.
    pub depth: usize,
    /// The position at which it appears.
    pub start: usize,
    /// The position at which it is over, if it ever is.
    pub end: Option<usize>,
}

/// One press of "forward".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    pub kind: Kind,
    pub text: String,
    /// The call that begins, returns, or takes this step.
    pub call: usize,
    pub changes: Vec<Change>,
}

/// What happens in a beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Call,
    Return,
    Step,
    Undo,
    Prune,
    Wrong,
}

impl Story {
    /// The story ends at the first wrong step, or at [`STEP_LIMIT`].
    pub fn new(title: &str, recording: &Recording, stopped: Option<&str>) -> Self {
        let kept = &recording.events[..recording.events.len().min(STEP_LIMIT)];
        let wrong = kept.iter().position(is_wrong).or(stopped.and_then(|_| first_error(kept)));
        let events = wrong.map_or(kept, |last| &kept[..=last]);
        let labels = Labels::new(events);

        let story = Self {
            title: title.into(),
            puzzle: recording.scene.as_ref().map(Puzzle::from),
            nodes: vec![Node { label: "program".into(), ..Node::default() }],
            beats: Vec::new(),
            signature: labels.signature(),
            counts: recording.counts,
            paired: false,
            truncated: wrong.is_none()
                && (recording.truncated || kept.len() < recording.events.len()),
            stopped: stopped.map(String::from),
            opening: 0,
        };
        let board = match &recording.scene {
            Some(Scene::Grid { tiles, block: Some(_), .. }) if tiles.len() <= SMALL_BOARD => {
                tiles.clone()
            }
            _ => Vec::new(),
        };
        let mut teller = Teller { story, labels, board, open: 0 };
        for event in events {
            match event {
                Event::Call(call) => teller.call(call),
                Event::Return(result) => teller.leave(result.as_deref()),
                Event::Step(step) => teller.step(step),
            }
        }
        let mut story = teller.story;
        if let Some(last) = story.beats.last_mut().filter(|_| wrong.is_some()) {
            last.kind = Kind::Wrong;
        }
        if stopped.is_some() {
            story.opening = if story.ran_away() { story.first_repeat() } else { story.beats.len() };
        }
        story
    }

    /// Whether the run was stopped because it would never have ended.
    pub fn ran_away(&self) -> bool {
        let deep = self.beats.last().is_some_and(|last| {
            last.kind != Kind::Wrong && self.nodes[last.call].depth >= RUNAWAY_DEPTH
        });
        self.stopped.is_some() && (self.truncated || deep)
    }

    /// Where a call is first the same as one that is waiting for it.
    fn first_repeat(&self) -> usize {
        let repeats = |&position: &usize| {
            let moment = self.at(position);
            let mut calls = moment.calls().map(|call| self.call_text(call));
            calls.next().is_some_and(|newest| calls.any(|older| older == newest))
        };
        RUNAWAY_OPENING.into_iter().find(repeats).unwrap_or(RUNAWAY_OPENING.start)
    }

    /// A node's call in full, with the names of its arguments.
    pub fn call_text(&self, node: &Node) -> &str {
        node.start.checked_sub(1).map_or("", |beat| &self.beats[beat].text)
    }

    /// Whether the solver keeps a stack of its own.
    pub fn has_frames(&self) -> bool {
        self.beats.iter().flat_map(|beat| &beat.changes).any(|c| matches!(c, Change::Push(_)))
    }
}

fn is_wrong(event: &Event) -> bool {
    matches!(event, Event::Step(step) if step.kind == StepKind::Wrong)
}

/// If `events` end with an error being passed up from call to call, where it was first returned.
fn first_error(events: &[Event]) -> Option<usize> {
    let is_error = |event: &Event| matches!(event, Event::Return(Some(r)) if r.starts_with("Err("));
    (0..events.len()).rev().take_while(|&index| is_error(&events[index])).last()
}

/// A story part of the way through being told.
struct Teller<'a> {
    story: Story,
    labels: Labels<'a>,
    /// The tiles as they stand, if the puzzle is a small board.
    board: Vec<Tile>,
    /// The innermost open call.
    open: usize,
}

impl Teller<'_> {
    fn call(&mut self, call: &Call) {
        let board = match &self.story.puzzle {
            Some(Puzzle::Grid(grid)) if !self.board.is_empty() => {
                Some(Grid::new(grid.columns, None, &self.board))
            }
            _ => None,
        };
        self.open = self.grow(Node { label: self.labels.of(call), board, ..Node::default() });
        self.beat(Kind::Call, call.to_string(), &[]);
    }

    fn leave(&mut self, result: Option<&str>) {
        if self.open == 0 {
            return;
        }
        let call = self.story.call_text(&self.story.nodes[self.open]);
        let text = result.map_or(call.into(), |result| format!("{call} → {result}"));
        self.beat(Kind::Return, text, &[]);

        let node = &mut self.story.nodes[self.open];
        node.end = Some(self.story.beats.len());
        // `Ok(())` tells nothing, and would crowd the tree.
        node.result =
            result.filter(|&result| result != "Ok(())").map(|result| shortened(result, 14));
        self.open = node.parent;
    }

    fn step(&mut self, step: &Step) {
        let (kind, mut leaf) = match step.kind {
            // With no puzzle to show it on, a step would leave no mark.
            StepKind::Made if self.story.puzzle.is_none() && step.changes.is_empty() => {
                (Kind::Step, Some(shortened(&step.text, 14)))
            }
            StepKind::Made => (Kind::Step, None),
            StepKind::Undone => (Kind::Undo, None),
            StepKind::Pruned => (Kind::Prune, Some("pruned".into())),
            StepKind::Wrong => (Kind::Wrong, Some("✗ wrong".into())),
        };
        for change in &step.changes {
            match (change, &self.story.puzzle) {
                (&Change::Paint { index, tile }, _) if index < self.board.len() => {
                    self.board[index] = tile;
                }
                (&Change::Shift { from, to }, Some(Puzzle::Pegs { names, .. })) => {
                    let name = |peg: usize| names.get(peg).map_or("?", String::as_str);
                    leaf.get_or_insert_with(|| format!("{}→{}", name(from), name(to)));
                }
                _ => {}
            }
        }
        if let Some(label) = leaf {
            let end = Some(self.story.beats.len() + 1);
            self.grow(Node { kind, label, end, ..Node::default() });
        }
        self.beat(kind, step.text.clone(), &step.changes);
    }

    /// Hangs a node under the open call, to appear with the next beat.
    fn grow(&mut self, node: Node) -> usize {
        let Story { nodes, beats, .. } = &mut self.story;
        let (index, parent) = (nodes.len(), self.open);
        nodes[parent].children.push(index);
        nodes.push(Node { parent, depth: nodes[parent].depth + 1, start: beats.len() + 1, ..node });
        index
    }

    fn beat(&mut self, kind: Kind, text: String, changes: &[Change]) {
        self.story.beats.push(Beat { kind, text, call: self.open, changes: changes.to_vec() });
    }
}
