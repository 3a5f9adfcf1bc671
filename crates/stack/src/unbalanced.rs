//! What can be wrong with a text's brackets.

use std::fmt;

/// The first mistake in a text's brackets. Positions count characters, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unbalanced {
    /// A closing bracket came when none was open.
    Unopened { close: usize },
    /// A closing bracket is not of the same kind as the innermost open one.
    Mismatched { open: usize, close: usize },
    /// The text ended with brackets open, and this is the innermost.
    Unclosed { open: usize },
}

impl fmt::Display for Unbalanced {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unopened { close } => write!(f, "the bracket at {close} closes nothing"),
            Self::Mismatched { open, close } => {
                write!(f, "the bracket at {close} does not match the one at {open}")
            }
            Self::Unclosed { open } => write!(f, "the bracket at {open} is never closed"),
        }
    }
}

impl std::error::Error for Unbalanced {}
