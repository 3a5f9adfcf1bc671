//! What every panel is drawn with.

use std::fmt::{Debug, Display};

use maud::Markup;

/// A drawing in its own coordinates.
#[derive(Default)]
pub struct Drawing {
    pub width: usize,
    pub height: usize,
    pub shapes: Markup,
}

impl Drawing {
    /// Its height when shrunk, if need be, to `width`.
    pub fn height_within(&self, width: usize) -> usize {
        self.height * width / self.width.max(width)
    }
}

/// Enough for `text` in the fixed-width font, with a little to spare.
pub fn text_width(text: &str) -> usize {
    text.chars().count() * 73 / 10 + 10
}

pub fn at(x: impl Display, y: impl Display) -> String {
    format!("translate({x} {y})")
}

/// The class that the styles know a kind or a form by.
pub fn class(value: impl Debug) -> String {
    format!("{value:?}").to_lowercase()
}
