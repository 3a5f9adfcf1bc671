//! From a failure to its line. A line is named only on strong evidence: best of all, a small
//! edit that makes the checks pass. That needs neither a catalogue nor the reference.

mod clues;
mod evidence;
mod oddities;
mod race;
mod search;
mod shared;

pub use evidence::{CUT_SHORT, Located};
pub use shared::Searches;
