//! What a drawing is made of, and what a puzzle must do to be drawn.

use serde::Serialize;
use trace::{Step, StepKind};

/// The size of one character of a terminal, in a picture's units.
pub(crate) const COLUMN: i32 = 16;
pub(crate) const ROW: i32 = 32;

/// Left, top, width and height.
pub type Rect = [i32; 4];

/// A puzzle before its first step.
#[derive(Clone, Debug, Serialize)]
pub struct Picture {
    pub view: Rect,
    /// What never changes, from the back to the front.
    pub layers: Vec<Layer>,
    pub labels: Vec<Shape>,
    pub start: Redraw,
}

/// Many boxes of one form, such as the walls of a maze.
#[derive(Clone, Debug, Serialize)]
pub struct Layer {
    pub form: Form,
    pub rects: Vec<Rect>,
}

/// A box, with text in its middle.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Shape {
    pub form: Form,
    pub rect: Rect,
    pub text: String,
}

/// How a step changes the picture.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Redraw {
    /// Each takes the place of the piece with its number.
    pub pieces: Vec<(usize, Shape)>,
    /// They point the step out, until the next one.
    pub rings: Vec<Shape>,
    /// The whole puzzle for a screen reader, if it is small.
    pub words: String,
}

/// What a box stands for, which decides its looks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    Line,
    Rule,
    Wall,
    Axis,
    Empty,
    Given,
    Landmark,
    Chosen,
    Trail,
    Visited,
    Frontier,
    Pole,
    Floor,
    Name,
    Disk,
    Ring,
    Undone,
    Foul,
}

/// A puzzle part of the way through being played.
pub(crate) trait Puzzle {
    /// Ask before the first step.
    fn start(&self) -> Redraw;

    /// Ask after the last step, when it is known which parts matter.
    fn picture(&self, start: Redraw) -> Picture;

    fn play(&mut self, step: &Step) -> Redraw;

    /// What to call a step in the tree, if it is shown there.
    fn move_name(&self, _step: &Step) -> Option<String> {
        None
    }

    /// What to call a square that is in the frontier.
    fn square_name(&self, index: usize) -> String {
        index.to_string()
    }

    /// The whole puzzle, if it is small enough to be the label of a call.
    fn miniature(&self) -> Option<String> {
        None
    }
}

impl Redraw {
    /// Rings the squares that this step chose, and changes nothing.
    pub(crate) fn recalled(&self) -> Self {
        let chosen = self.pieces.iter().filter(|(_, shape)| shape.form == Form::Chosen);
        let rings = chosen.map(|(_, shape)| shape.ring(StepKind::Made)).collect();
        Self { rings, ..Self::default() }
    }
}

impl Shape {
    pub(super) fn new(form: Form, rect: Rect, text: impl ToString) -> Self {
        Self { form, rect, text: text.to_string() }
    }

    pub(super) fn ring(&self, kind: StepKind) -> Self {
        let form = match kind {
            StepKind::Made => Form::Ring,
            StepKind::Undone | StepKind::Pruned => Form::Undone,
            StepKind::Wrong => Form::Foul,
        };
        Self::new(form, self.rect, "")
    }
}
