//! Compiles and checks one submission at a time. Marks say what passed; they hold no points.

mod marker;
mod marks;
mod scratch;

pub(crate) use marker::{Marker, Roster};
pub use marks::{CheckMark, Marks, Miss, StageMarks, Verdict, Work};
pub(crate) use scratch::Scratch;
