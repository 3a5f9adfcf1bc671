//! Takes one submission at a time through the engine, confined. Marks hold no points.

mod marker;
mod scratch;

pub use check::harness::{
    CheckResult as CheckMark, Mend, Miss, StageResult as StageMarks, StageResults as Marks,
    Verdict, Work,
};
pub(crate) use marker::{Marker, Roster};
pub(crate) use scratch::Scratch;
