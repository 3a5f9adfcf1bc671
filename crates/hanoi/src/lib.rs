//! The types that the `hanoi` stages are given, a referee, and the program.
//!
//! There are two notations. The lecture's has spindles L, M and R and calls the
//! smallest disk 1. The article's has pegs A, B and C and calls the largest disk 1.

mod article;
mod lecture;
#[cfg(feature = "cli")]
pub mod program;
pub mod referee;
pub mod smaller_puzzles;

pub use article::{EmptyPeg, Event, Frame, Peg, Resume};
pub use lecture::{Disk, Illegal, Move, Spindle};

/// For `cargo course try`: a `report` that draws the moves of a tower from the left spindle.
pub fn draw<Towers>(disks: u32) -> impl FnMut(Move, &Towers) {
    let mut board = referee::Board::new(referee::Notation::Lecture, disks, Peg::A);
    move |made, _| _ = board.play(made.into())
}
