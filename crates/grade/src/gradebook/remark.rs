//! What the instructor should know before uploading a gradebook.

use derive_more::Display;

/// A row that was not filled as usual, or a grade that went in no row. They are told in this order.
#[derive(Debug, Display, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    #[display("not in the gradebook: {submission}")]
    NoStudent { submission: String },
    #[display(
        "not entered: {submission} could be {people}; name the submission by its student's id"
    )]
    Ambiguous { submission: String, people: String },
    #[display("not entered: {person} has the submissions {submissions}; keep one")]
    Several { person: String, submissions: String },
    #[display("not entered until a person looks: {person}")]
    NoGrade { person: String },
    #[display("not entered, as it is locked in Moodle: {person}")]
    Locked { person: String },
    #[display("no submission: {person}")]
    NoSubmission { person: String },
    #[display("left as {cell}: {person}")]
    Kept { person: String, cell: String },
    #[display("changed from {old} to {new}: {person}")]
    Replaced { person: String, old: String, new: String },
    #[display("lowered to the maximum: {person}")]
    Capped { person: String },
    #[display("a zero, so see that Moodle saves it: {person}")]
    Zero { person: String },
    #[display("a late penalty is already taken, so see that the platform takes none: {person}")]
    Penalised { person: String },
}
