//! The small edits that are worth trying on a file. Most do not compile, and few help.

mod calls;
mod copies;
mod edit;
mod editor;
mod literals;
mod statements;
mod texts;
mod values;
mod words;

pub use copies::{Function, TICK, copies};
pub use edit::{Edit, Kind, Odds};
pub use editor::edits;
