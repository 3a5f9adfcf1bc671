//! A line of coloured text that knows its width.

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
pub struct Line(Vec<(Ink, String)>);

impl Line {
    pub fn new(ink: Ink, text: impl AsRef<str>) -> Self {
        Self::default().then(ink, text)
    }

    /// Control characters become spaces: a student's text must not steer the terminal.
    pub fn then(mut self, ink: Ink, text: impl AsRef<str>) -> Self {
        self.0.push((ink, text.as_ref().replace(char::is_control, " ")));
        self
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| text.chars().count()).sum()
    }

    /// This line filled out to `width`, and then `right`.
    pub fn beside(self, width: usize, right: Self) -> Self {
        let gap = " ".repeat(width.saturating_sub(self.width()));
        Self([self.then(Ink::Plain, gap).0, right.0].concat())
    }

    /// The text with its escape codes, cut off at `width`.
    pub fn render(&self, mut width: usize, coloured: bool) -> String {
        let mut rendered = String::new();
        for (ink, text) in &self.0 {
            let text = shortened(text, width);
            width -= text.chars().count();
            rendered += &match if coloured { *ink } else { Ink::Plain } {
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
