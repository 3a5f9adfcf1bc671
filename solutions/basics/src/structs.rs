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
        // BEGIN SOLUTION
        Self { name, points: 0 }
        // END SOLUTION
    }

    /// ```python
    /// def win(self, points):
    ///     self.points += points
    /// ```
    pub fn win(&mut self, points: u32) {
        // BEGIN SOLUTION
        self.points += points;
        // END SOLUTION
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
        // BEGIN SOLUTION
        if self.points == 1 {
            return write!(f, "{} has 1 point", self.name);
        }
        write!(f, "{} has {} points", self.name, self.points)
        // END SOLUTION
    }
}
