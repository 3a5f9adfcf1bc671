//! A course: its topics and stages, a choice of them, and anyone's files. It runs nothing.

pub mod catalogue;
mod choice;
pub mod code;
pub mod contents;
mod course;
pub mod directives;
pub mod disk;
pub mod extras;
pub mod keep;
pub mod say;
mod sources;

pub use check::{STARTERS, Stage, StageId, Topic, stub};
pub use choice::Choice;
pub use course::Course;
pub use disk::read;
pub use sources::Sources;
