//! Reads a verdict, and says what to look at: the faulty line, the run, or the compiler's meaning.
//!
//! No mark depends on anything here. It may fail or be cut short, and then says so.

mod advice;
mod compiler;
mod difference;
pub mod edits;
mod habits;
pub mod interview;
mod locate;
mod probes;
pub mod question;
mod replay;
mod subject;

pub use advice::Advice;
pub use compiler::Helped;
pub use locate::Searches;
pub use probes::{Detail, probes};
pub use replay::{Evaluation, Watching, evaluate, ran_away, replay};
pub use subject::Subject;
