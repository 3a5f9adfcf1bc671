//! What the instructor should know before uploading a gradebook.

use std::fmt;

/// A row that was not filled as usual, or a grade that went in no row.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    NoStudent { submission: String },
    Ambiguous { submission: String, people: Vec<String> },
    Several { person: String, submissions: Vec<String> },
    NoGrade { person: String },
    Locked { person: String },
    NoSubmission { person: String },
    Kept { person: String, cell: String },
    Replaced { person: String, old: String, new: String },
    Capped { person: String },
    Zero { person: String },
    Penalised { person: String },
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoStudent { submission } => write!(f, "not in the gradebook: {submission}"),
            Self::Ambiguous { submission, people } => write!(
                f,
                "not entered: {submission} could be {}; name the submission by its student's id",
                people.join(" or ")
            ),
            Self::Several { person, submissions } => write!(
                f,
                "not entered: {person} has the submissions {}; keep one",
                submissions.join(" and ")
            ),
            Self::NoGrade { person } => write!(f, "not entered until a person looks: {person}"),
            Self::Locked { person } => {
                write!(f, "not entered, as it is locked in Moodle: {person}")
            }
            Self::NoSubmission { person } => write!(f, "no submission: {person}"),
            Self::Kept { person, cell } => write!(f, "left as {cell}: {person}"),
            Self::Replaced { person, old, new } => {
                write!(f, "changed from {old} to {new}: {person}")
            }
            Self::Capped { person } => write!(f, "lowered to the maximum: {person}"),
            Self::Penalised { person } => write!(
                f,
                "a late penalty is already taken, so see that the platform takes none: {person}"
            ),
            Self::Zero { person } => write!(f, "a zero, so see that Moodle saves it: {person}"),
        }
    }
}
