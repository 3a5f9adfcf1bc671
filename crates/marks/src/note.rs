//! What intake has to say about a submission.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A guess made, or something left out. A `path` is where it lay in the submission,
/// and a `place` where it lies in the course.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Note {
    /// A file had its own name, give or take a copy's mark, but lay somewhere else.
    Placed {
        path: String,
        place: String,
    },
    /// A file's name only had a stage's name in it.
    Guessed {
        path: String,
        place: String,
    },
    /// Of two copies that differ, one is plainly the work.
    Superseded {
        used: String,
        other: String,
    },
    /// Of two copies that differ, either may be the work.
    Rival {
        used: String,
        other: String,
    },
    /// Files and whole folders that hold no work. `more` are not named.
    Ignored {
        paths: Vec<String>,
        more: usize,
    },
    /// Rust that is neither a stage nor a module that a stage declares.
    Unplaced {
        paths: Vec<String>,
        more: usize,
    },
    Unreadable {
        path: String,
        why: String,
    },
    NothingFound,
    /// Canvas's name for a file can also be read as another user's.
    WhoseFile {
        path: String,
        other: String,
    },
    /// What was handed in has a name that any student's could have.
    Nameless {
        name: String,
    },
    /// These files of earlier work still count, as the later work lacks them.
    Kept {
        paths: Vec<String>,
    },
    /// A group handed in once, and each member is graded on it.
    Group {
        members: Vec<String>,
    },
}

impl Note {
    /// Whether the grade may be wrong unless a person looks.
    pub fn needs_review(&self) -> bool {
        !matches!(
            self,
            Self::Placed { .. }
                | Self::Superseded { .. }
                | Self::Ignored { .. }
                | Self::Kept { .. }
                | Self::Group { .. }
        )
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list = |paths: &[String], more| match more {
            0 => paths.join(", "),
            _ => format!("{} and {more} more", paths.join(", ")),
        };
        match self {
            Self::Placed { path, place } => write!(f, "Took {path} as {place}."),
            Self::Guessed { path, place } => {
                write!(f, "Guessed from its name that {path} is {place}.")
            }
            Self::Superseded { used, other } => {
                write!(f, "Used {used}, and not {other}, which differs.")
            }
            Self::Rival { used, other } => {
                write!(f, "Used {used}, but {other} differs and may be the one meant.")
            }
            Self::Ignored { paths, more } => write!(f, "Ignored {}.", list(paths, *more)),
            Self::Unplaced { paths, more } => write!(
                f,
                "Not graded, as no stage has the name or declares the module: {}.",
                list(paths, *more)
            ),
            Self::Unreadable { path, why } => write!(f, "Could not read {path}: {why}."),
            Self::NothingFound => write!(f, "Found no stage file in what was handed in."),
            Self::WhoseFile { path, other } => write!(
                f,
                "By its name, {path} may be user {other}'s. Pass --gradebook, or take the extra \
                 number out of the name."
            ),
            Self::Nameless { name } => {
                write!(f, "The name {name} does not tell whose work this is.")
            }
            Self::Kept { paths } => write!(f, "Kept from earlier work: {}.", paths.join(", ")),
            Self::Group { members } => write!(f, "Handed in as a group: {}.", members.join(", ")),
        }
    }
}
