//! One small edit.

use syllabus::code::Splice;

#[derive(Clone, Debug)]
pub struct Edit {
    pub splices: Vec<Splice>,
    /// The lines to show the student. There are several if it makes one change in several places.
    pub lines: Vec<u32>,
    pub kind: Kind,
    pub odds: Odds,
    /// Its index among the file's functions.
    pub function: usize,
    /// The first line of the statement that holds it. If that never ran, the edit cannot help.
    pub statement: u32,
}

/// As much of an edit as a student is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Operator,
    Value,
    Call,
    Order,
    Test,
    Text,
    Flow,
    Result,
    Position,
    Missing,
}

/// How often mistakes of this sort are made. Likely edits are tried first, and believed most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Odds {
    Likely,
    Possible,
    Remote,
}
