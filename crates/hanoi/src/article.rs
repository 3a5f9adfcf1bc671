//! The article's words: lettered pegs, and the frames of an explicit stack.

use std::fmt;

use trace::{Change, Step, StepKind};

use crate::{Move, Spindle};

/// A peg by its place in the row, from 0. It prints as a letter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Peg(pub usize);

/// A disk was wanted from this peg, and it had none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EmptyPeg(pub Peg);

/// One call of the recursive solver: its arguments, and how far it has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub disks: u32,
    pub begin: Peg,
    pub end: Peg,
    pub temp: Peg,
    pub resume: Resume,
}

/// Where a call continues: its return address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resume {
    BeforeFirstCall,
    AfterFirstCall,
}

/// Something that the solver with an explicit stack has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Pushed(Frame),
    Popped(Frame),
    Moved(Move<Peg>),
}

impl Peg {
    pub const A: Self = Self(0);
    pub const B: Self = Self(1);
    pub const C: Self = Self(2);

    /// 0 for A, 1 for B, and so on.
    pub fn index(self) -> usize {
        self.0
    }
}

impl From<Spindle> for Peg {
    fn from(spindle: Spindle) -> Self {
        Self(spindle.index())
    }
}

impl From<Move> for Move<Peg> {
    fn from(Move { disk, from, to }: Move) -> Self {
        Self { disk, from: from.into(), to: to.into() }
    }
}

impl Event {
    /// Shows a push or a pop in the trace. The referee shows the moves.
    pub fn trace(self, kind: StepKind) {
        match self {
            Self::Pushed(frame) => trace::step(|| {
                Step::new(kind, format!("push {frame}")).with(Change::Push(frame.to_string()))
            }),
            Self::Popped(frame) => {
                trace::step(|| Step::new(kind, format!("pop {frame}")).with(Change::Pop))
            }
            Self::Moved(_) => {}
        }
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match ('A'..='Z').nth(self.0) {
            Some(letter) => write!(f, "{letter}"),
            None => write!(f, "Peg({})", self.0),
        }
    }
}

impl fmt::Debug for Peg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { disks, begin, end, temp, resume } = self;
        write!(f, "disks={disks} begin={begin} end={end} temp={temp} {resume:?}")
    }
}

impl fmt::Display for EmptyPeg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Cannot move from empty peg {}", self.0)
    }
}

impl std::error::Error for EmptyPeg {}
