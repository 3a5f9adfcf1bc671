//! A failed check, in the terms that a student is shown.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use trace::{Place, Recording};

use crate::{Diagnosis, StageId};

/// Why a check failed. Text that does not apply is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub diagnosis: Diagnosis,
    pub input: String,
    pub expected: String,
    pub got: String,
    /// The puzzle or a difference, drawn in a few lines.
    pub picture: String,
    /// The student's calls around the failure, as a tree.
    pub calls: String,
    /// The line of the student's code that panicked.
    pub place: Option<Place>,
    /// The earlier stage that is the real cause.
    pub blame: Option<StageId>,
    /// Whether the stage's code ran on this input, so that the tools can play it back.
    #[serde(default)]
    pub watchable: bool,
    /// Which of the check's inputs it was, counted from 1.
    #[serde(default)]
    pub trial: u32,
    /// What the calls show, a sentence each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub facts: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub questions: Option<Questions>,
    /// The lines that are proved to be at fault, best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suspects: Vec<Suspect>,
    /// The whole run, if it was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recording: Option<Box<Recording>>,
}

/// The notes' three questions, answered for the function that fails.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Questions {
    /// Base, progress and step, a line each, if they can be judged.
    pub lines: String,
    /// A few inputs, right and wrong, with their inner calls.
    pub table: String,
    pub lesson: String,
}

/// A line of the student's, and what was seen of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suspect {
    pub place: Place,
    pub text: String,
    pub evidence: String,
}

impl Failure {
    /// Starts a failure. The harness adds the input and the calls.
    pub fn new(diagnosis: Diagnosis) -> Self {
        Self { diagnosis, ..Self::default() }
    }

    #[must_use]
    pub fn expected(self, expected: impl Display) -> Self {
        Self { expected: expected.to_string(), ..self }
    }

    #[must_use]
    pub fn got(self, got: impl Display) -> Self {
        Self { got: got.to_string(), ..self }
    }

    #[must_use]
    pub fn picture(self, picture: impl Display) -> Self {
        Self { picture: picture.to_string(), ..self }
    }
}
