//! Hand marks: the instructor writes them in a copy of the student's files, in any editor.

mod copy;
mod lines;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use copy::WorkCopy;
pub use lines::marks_in;

use crate::Points;

/// A line `// MARK -2: reason`, or `// MARK: comment`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandMark {
    /// As `<topic>/<stage>.rs`, or a helper's path like it.
    pub file: String,
    /// The line of the student's file that it stands on or under. Above the first, it is 0.
    pub line: usize,
    pub given: Points,
    pub taken: Points,
    pub text: String,
}

impl HandMark {
    /// `−2` or `+1.5`. A comment has none.
    pub fn change(&self) -> Option<String> {
        let signed = [('+', self.given), ('−', self.taken)];
        let (sign, points) = signed.into_iter().find(|(_, points)| *points > Points::ZERO)?;
        Some(format!("{sign}{points}"))
    }

    /// The id of the stage that its file belongs to.
    pub fn stage(&self) -> String {
        let parts: Vec<&str> = self.file.trim_end_matches(".rs").split('/').take(2).collect();
        parts.join("/")
    }
}

/// As the student reads it.
impl fmt::Display for HandMark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let change = self.change().map(|change| format!(", {change}")).unwrap_or_default();
        write!(f, "Instructor{change}: {}", self.text)
    }
}
