//! A student's grade, as it is stored.

use std::fmt;

use check::harness::Fix;
use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::{Address, Change, Points, StudentId};

/// One row of the class.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub student: StudentId,
    pub name: String,
    pub late: bool,
    /// If that is known.
    pub days_late: Option<u64>,
    pub status: Standing,
    /// There is none when the status is [`Standing::Error`].
    pub total: Option<Points>,
    pub late_penalty: Points,
    /// Whether the instructor set the total.
    pub overridden: bool,
    /// The instructor's words on an override.
    pub reason: String,
    /// In the order of the assignment's stages.
    pub stages: Vec<StageGrade>,
    /// What a person should look at, and what to do next.
    pub concerns: Vec<String>,
    pub address: Option<Address>,
    /// The [`Decisions::stamp`](crate::Decisions::stamp) that it was worked out from.
    #[serde(default)]
    pub decided: String,
}

/// How far a grade can be trusted.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Serialize, Deserialize)]
#[display(rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Graded,
    /// A person should look.
    Review,
    /// The grader's own fault.
    #[default]
    Error,
}

/// The grade for one stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageGrade {
    pub points: Points,
    pub overridden: bool,
    /// The points that a person gave in place of the checks'.
    pub set: Option<Points>,
    pub progress: Progress,
    /// The name of its first failure's diagnosis.
    pub mistake: Option<String>,
    /// How each function that fails does so first.
    #[serde(default)]
    pub symptoms: Vec<Symptom>,
    /// They are counted in `points`.
    #[serde(default)]
    pub hand_marks: Vec<HandMark>,
    /// For the instructor alone, until they have decided on the stage.
    #[serde(default, rename = "mend", skip_serializing_if = "Option::is_none")]
    pub fix: Option<Fix>,
}

/// How far a student got with a stage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    NotStarted,
    Failed,
    Partial,
    Passed,
}

/// Students with the same function, input and result are a group.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Symptom {
    pub function: String,
    pub input: String,
    pub result: String,
    /// Of the function's text.
    pub digest: String,
}

/// A comment or an item of the rubric, at its line in the work as it is now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandMark {
    /// As `<topic>/<stage>.rs`, or a helper's path like it.
    pub file: String,
    pub line: usize,
    pub given: Points,
    pub taken: Points,
    pub text: String,
}

impl Grade {
    pub fn is_lateness_asked(&self) -> bool {
        self.concerns.iter().any(|concern| concern == crate::lateness::UNKNOWN)
    }

    /// The row of a student who has no marks yet.
    pub fn blank(student: StudentId, name: String, address: Option<Address>) -> Self {
        Self { student, name, address, ..Self::default() }
    }
}

impl HandMark {
    pub fn change(&self) -> Change {
        Change { given: self.given, taken: self.taken }
    }
}

/// As the student reads it.
impl fmt::Display for HandMark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let comma = if self.change() == Change::default() { "" } else { ", " };
        write!(f, "Instructor{comma}{}: {}", self.change(), self.text)
    }
}

/// The student, as the terminal names them.
impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { student, name, .. } = self;
        if student.as_str() == name { write!(f, "{name}") } else { write!(f, "{name} ({student})") }
    }
}
