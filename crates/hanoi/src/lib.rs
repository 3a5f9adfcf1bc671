//! The types that the `hanoi` stages are given, a referee, and the program.
//!
//! There are two notations. The lecture's has spindles L, M and R and calls the
//! smallest disk 1. The article's has pegs A, B and C and calls the largest disk 1.

mod article;
mod lecture;
#[cfg(feature = "cli")]
pub mod program;
pub mod referee;

pub use article::{EmptyPeg, Event, Frame, Peg, Resume};
pub use lecture::{Disk, Illegal, Move, Spindle};
