//! What intake has to say about a submission.

use derive_more::Display;
use serde::{Deserialize, Serialize};

/// A guess made, or something left out. A `path` is where it lay in the submission,
/// and a `place` where it lies in the course.
#[derive(Clone, Debug, Display, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Note {
    /// A file had its own name, perhaps with a copy's mark, but lay somewhere else.
    #[display("Took {path} as {place}.")]
    Placed { path: String, place: String },
    /// A file's name only had a stage's name in it.
    #[display("Guessed from its name that {path} is {place}.")]
    Guessed { path: String, place: String },
    /// Of two copies that differ, one is plainly the work.
    #[display("Used {used}, and not {other}, which differs.")]
    Superseded { used: String, other: String },
    /// Of two copies that differ, either may be the work.
    #[display("Used {used}, but {other} differs and may be the one meant.")]
    Rival { used: String, other: String },
    /// Files and whole folders that hold no work. `more` are not named.
    #[display("Ignored {}.", list(paths, *more))]
    Ignored { paths: Vec<String>, more: usize },
    #[display("Not graded, as no stage has the name or declares the module: {}.", list(paths, *more))]
    Unplaced { paths: Vec<String>, more: usize },
    #[display("Could not read {path}: {why}.")]
    Unreadable { path: String, why: String },
    #[display("Found no stage file in what was handed in.")]
    NothingFound,
    /// Canvas's name for a file can also be read as another user's.
    #[display(
        "By its name, {path} may be user {other}'s. Pass --gradebook, or take the extra number \
         out of the name."
    )]
    WhoseFile { path: String, other: String },
    #[display("The name {name} does not tell whose work this is.")]
    Nameless { name: String },
    /// These files of earlier work still count, as the later work lacks them.
    #[display("Kept from earlier work: {}.", paths.join(", "))]
    Kept { paths: Vec<String> },
    /// A group handed in once, and each member is graded on it.
    #[display("Handed in as a group: {}.", members.join(", "))]
    Group { members: Vec<String> },
}

impl Note {
    /// Whether the grade may be wrong unless a person looks.
    pub fn needs_review(&self) -> bool {
        let is_settled = matches!(self, Self::Placed { .. } | Self::Superseded { .. });
        let is_news = matches!(self, Self::Ignored { .. } | Self::Kept { .. } | Self::Group { .. });
        !is_settled && !is_news
    }
}

fn list(paths: &[String], more: usize) -> String {
    if more == 0 { paths.join(", ") } else { format!("{} and {more} more", paths.join(", ")) }
}
