//! What there is to show.

use serde::{Deserialize, Serialize};
use trace::Recording;

/// A finished run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Run {
    pub title: String,
    pub recording: Recording,
    /// The file whose lines the recording visits.
    pub source: Option<Source>,
    pub failure: Option<Failure>,
    /// Another solver of the same puzzle. Its stack is shown too, if it makes the same moves.
    pub companion: Option<Recording>,
}

/// A file of Rust.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Source {
    pub path: String,
    pub text: String,
}

/// What went wrong in a run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Failure {
    pub text: String,
    /// Best first.
    pub places: Vec<Place>,
    pub culprit: Culprit,
}

/// A line of the source, counted from 1, and what points to it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Place {
    pub line: u32,
    pub evidence: String,
}

/// What is known to be to blame, beyond what the recording shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Culprit {
    #[default]
    Unknown,
    /// The calls went so deep that the run was stopped.
    Runaway,
}
