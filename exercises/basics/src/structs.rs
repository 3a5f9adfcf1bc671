//! A class is a `struct` for its data and an `impl` for its methods. A method
//! takes `&self` to read, or `&mut self` to change. `Display` is `__str__`.
//! Translate three methods.
//!
//! ```text
//! def __init__(self, x):               fn new(x: u32) -> Self {
//!     self.x = x                           Self { x: x, y: 0 }
//!     self.y = 0                       }
//!
//! def __str__(self):                   fn fmt(&self, f: ...) -> fmt::Result {
//!     return f"at {self.x}"                write!(f, "at {}", self.x)
//!                                      }
//! ```
//!
//! `x: x` may be shortened to `x`. Each `{}` is filled by the next value after
//! the text.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use std::fmt;

pub struct Player {
    pub name: String,
    pub points: u32,
}

impl Player {
    /// ```python
    /// def __init__(self, name):
    ///     self.name = name
    ///     self.points = 0
    /// ```
    pub fn new(name: String) -> Self {
        todo!()
    }

    /// ```python
    /// def win(self, points):
    ///     self.points += points
    /// ```
    pub fn win(&mut self, points: u32) {
        todo!()
    }
}

impl fmt::Display for Player {
    /// ```python
    /// def __str__(self):
    ///     if self.points == 1:
    ///         return f"{self.name} has 1 point"
    ///     return f"{self.name} has {self.points} points"
    /// ```
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        todo!()
    }
}
