//! One thing that a person has decided.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Change, Digest, Points, StudentId};

/// A record in a marker's file. It never changes: a later one replaces it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub id: String,
    /// The same for decisions that were made at once, as for a group.
    pub act: String,
    /// The name of the file that holds it.
    #[serde(skip)]
    pub marker: String,
    /// A rubric's item has none.
    pub student: Option<StudentId>,
    /// What it is about: a function of a file, a stage's id, or with neither the whole work.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub place: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub function: String,
    /// Of the text that it is about.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub digest: String,
    #[serde(flatten)]
    pub ruling: Ruling,
    /// The ids of the decisions that its marker saw, and put aside.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaces: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Ruling {
    /// `line` counts from the function's first, which is 0.
    Comment { line: usize, points: Change, text: String },
    /// Adds an item to the rubric, or changes it.
    Rubric { name: String, points: Change, text: String },
    /// Applies an item of the rubric.
    Item { name: String },
    /// The stage's points, in place of what its checks earned.
    Stage { points: Points },
    /// The final grade. No penalty is taken from it.
    Total { points: Points },
    /// A stage or the total may be above its maximum.
    ExtraCredit,
    /// Shown to the student.
    Reason { text: String },
    /// A person has looked at what was in doubt.
    Reviewed,
    /// 0 days is on time. With none, it is late by an unknown time.
    Late { days: Option<u32> },
    /// Moves this student's deadline.
    Extension { days: u32 },
    /// It only replaces.
    #[default]
    Undo,
}

impl Decision {
    /// It gets its id when it is added to the [`Decisions`](crate::Decisions).
    pub fn new(student: Option<&StudentId>, ruling: Ruling) -> Self {
        Self { student: student.cloned(), ruling, ..Self::default() }
    }

    /// The decision that takes this one back.
    pub fn undoing(&self) -> Self {
        Self { replaces: vec![self.id.clone()], ..Self::new(self.student.as_ref(), Ruling::Undo) }
    }

    /// The same for two that say the same, whoever made them and whenever.
    pub fn content(&self) -> String {
        let Self { student, place, function, ruling, .. } = self;
        Digest::of([serde_json::json!([student, place, function, ruling]).to_string()]).short()
    }

    /// Whether only one of the two can hold. Comments clash only if two markers both give points.
    pub fn is_rival_of(&self, other: &Self) -> bool {
        use Ruling::{Comment, Item, Rubric};
        let is_same_matter = match (&self.ruling, &other.ruling) {
            (Comment { line, points, .. }, Comment { line: theirs, points: change, .. }) => {
                let both_count = ![*points, *change].contains(&Change::default());
                both_count && line == theirs && self.marker != other.marker
            }
            (Item { name }, Item { name: theirs })
            | (Rubric { name, .. }, Rubric { name: theirs, .. }) => name == theirs,
            (ours, theirs) => std::mem::discriminant(ours) == std::mem::discriminant(theirs),
        };
        let is_same_place = self.place == other.place && self.function == other.function;
        is_same_matter && is_same_place && self.student == other.student
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { marker, place, function, .. } = self;
        let at = if function.is_empty() { place } else { function };
        write!(f, "{marker}: ")?;
        match &self.ruling {
            Ruling::Comment { points, text, .. } => write!(f, "“{text}” {points} on {at}"),
            Ruling::Rubric { name, points, text } => {
                write!(f, "the item {name} is “{text}” {points}")
            }
            Ruling::Item { name } => write!(f, "the item {name} on {at}"),
            Ruling::Stage { points } => write!(f, "{points} points for {at}"),
            Ruling::Total { points } => write!(f, "a total of {points}"),
            Ruling::ExtraCredit => write!(f, "extra credit"),
            Ruling::Reason { text } => write!(f, "the reason “{text}”"),
            Ruling::Reviewed => write!(f, "reviewed"),
            Ruling::Late { days: None } => write!(f, "late"),
            Ruling::Late { days: Some(0) } => write!(f, "on time"),
            Ruling::Late { days: Some(days) } => write!(f, "days late: {days}"),
            Ruling::Extension { days } => write!(f, "days of extension: {days}"),
            Ruling::Undo => write!(f, "undone"),
        }
    }
}
