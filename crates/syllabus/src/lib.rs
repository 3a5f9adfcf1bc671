//! The engine that `cargo course` and `cargo grade` share. It finds a [`Course`], and a
//! [`Checker`] takes anyone's stage files to a verdict, and from a failure to its line.
//! Nothing here knows a topic.

mod build;
pub mod catalogue;
mod checker;
mod choice;
mod course;
mod extras;
pub mod interview;
mod locate;
pub mod question;
mod replay;
mod rewrite;
mod shortcuts;
mod sources;
mod warnings;

pub use build::{Builder, Built, Checks, Compiling, Confine, Message, Toolchain};
pub use check::{STARTERS, Stage, StageId, Topic, stub};
pub use checker::{Checker, work};
pub use choice::Choice;
pub use course::{Course, read};
pub use replay::{Evaluation, Watching, ran_away};
pub use sources::Sources;
pub use warnings::failing_functions;
