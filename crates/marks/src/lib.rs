//! A [`Grade`] is a pure function of three things: the [`Assignment`] that a [`Policy`] sets, the
//! verdicts in a student's [`Record`], and people's [`Decisions`]. No student's code runs here.

mod assignment;
mod decision;
mod decisions;
mod digest;
mod grade;
mod grading;
mod lateness;
mod note;
mod points;
mod policy;
mod record;
mod student;

pub use assignment::{Assignment, Confinement, Task};
pub use decision::{Decision, Ruling};
pub use decisions::Decisions;
pub use digest::Digest;
pub use grade::{Grade, HandMark, Progress, StageGrade, Standing, Symptom};
pub use grading::without_markers;
pub use lateness::{Arrival, Penalty};
pub use note::Note;
pub use points::{Change, Points};
pub use policy::{Override, Policy};
pub use record::{History, Part, Record, short_path};
pub use student::{Address, Attachment, StudentId};
