//! A line of coloured characters.

use crossterm::style::Stylize;

use crate::story::label::shortened;

/// What a piece of text means. The terminal's own theme gives the exact colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Plain,
    Faint,
    Strong,
    Chosen,
    Latest,
    Wrong,
}

#[derive(Clone, Default)]
pub struct Line(pub Vec<(Ink, char)>);

impl Line {
    pub fn new(ink: Ink, text: impl AsRef<str>) -> Self {
        Self::default().then(ink, text)
    }

    pub fn then(mut self, ink: Ink, text: impl AsRef<str>) -> Self {
        self.0.extend(text.as_ref().chars().map(|letter| (ink, letter)));
        self
    }

    /// This line filled out to `width`, and then `right`.
    pub fn beside(mut self, width: usize, right: Self) -> Self {
        self.0.resize(width, (Ink::Plain, ' '));
        Self([self.0, right.0].concat())
    }

    /// The text with its escape codes, cut off at `width`.
    pub fn render(&self, mut width: usize, coloured: bool) -> String {
        let mut rendered = String::new();
        for run in self.0.chunk_by(|a, b| a.0 == b.0) {
            // Control characters become spaces: a student's text must not steer the terminal.
            let text = String::from_iter(run.iter().map(|it| it.1)).replace(char::is_control, " ");
            let text = shortened(&text, width);
            width -= text.chars().count();
            rendered += &match if coloured { run[0].0 } else { Ink::Plain } {
                Ink::Plain => text,
                Ink::Faint => text.dim().to_string(),
                Ink::Strong => text.bold().to_string(),
                Ink::Chosen => text.dark_cyan().to_string(),
                Ink::Latest => text.dark_yellow().bold().to_string(),
                Ink::Wrong => text.red().bold().to_string(),
            };
        }
        rendered
    }
}
