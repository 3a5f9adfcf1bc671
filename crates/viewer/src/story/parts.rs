//! What a story is made of.

use serde::Serialize;
use trace::{Argument, Counts, Recording};

use crate::puzzle::picture::{Picture, Redraw};
use crate::run::{Failure, Source};

/// How many beats are told in full. The rest of a longer run is folded, and says so.
pub const STEP_LIMIT: usize = Recording::PAGE;

/// One run, ready to be drawn. A *position* in it counts the beats that have happened.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Story {
    pub title: String,
    pub source: Option<Source>,
    pub picture: Option<Picture>,
    /// In the order they began. The first stands for the program, which makes the outermost calls.
    pub nodes: Vec<Node>,
    pub beats: Vec<Beat>,
    /// All that is ever on the solver's own stack, in the order of pushing.
    pub stack: Vec<Stay>,
    /// Each square that is ever beside a visited one and not visited, in the order of the visits.
    pub frontier: Vec<Stay>,
    /// The function and argument names that the labels leave out.
    pub signature: Option<String>,
    pub counts: Counts,
    /// Whether this is two solvers, woven together.
    pub paired: bool,
    /// The position after which only outer calls and their results are told.
    pub cut: Option<usize>,
    pub failure: Option<Failure>,
    pub fault: Option<Fault>,
    /// The position that the page opens at.
    pub opening: usize,
}

/// A call, or a step that is shown as a leaf in the tree: a move, a cut or a mistake.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Node {
    pub kind: Kind,
    /// It may have several lines.
    pub label: String,
    pub result: Option<String>,
    /// The result as the tree shows it.
    pub badge: Option<String>,
    /// On a board, whether its caller's result is this call's, and no earlier move gave the same.
    pub chosen: bool,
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
#[derive(Clone, Debug, Default, Serialize)]
pub struct Beat {
    pub kind: Kind,
    pub text: String,
    /// The call that begins, returns, or takes this step.
    pub call: usize,
    /// The line that this call is about to run, and its variables there, oldest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub locals: Vec<Argument>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redraw: Option<Redraw>,
}

/// What happens in a beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Call,
    Line,
    Return,
    Step,
    Undo,
    Prune,
    Wrong,
}

/// The positions between which something is on the stack or in the frontier.
#[derive(Clone, Debug, Serialize)]
pub struct Stay {
    pub text: String,
    pub start: usize,
    pub end: Option<usize>,
}

/// Where a failure first shows, and what to look at there.
#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    pub position: usize,
    pub advice: &'static str,
}
