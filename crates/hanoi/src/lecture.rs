//! The lecture's words: spindles, disks, moves, and the moves that are not allowed.

use std::fmt;

/// A disk is known by its number.
pub type Disk = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spindle {
    Left,
    Middle,
    Right,
}

/// One disk going from one place to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move<Place = Spindle> {
    pub disk: Disk,
    pub from: Place,
    pub to: Place,
}

/// Something that the rules forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// One spindle was named for two different jobs.
    SameSpindle(Spindle),
    EmptySpindle(Spindle),
    LargerOnSmaller {
        disk: Disk,
        onto: Disk,
    },
    /// A solver was asked to move `disks` from a spindle that holds fewer.
    NotEnoughDisks {
        disks: u32,
        start: Spindle,
    },
}

impl Spindle {
    pub const ALL: [Self; 3] = [Self::Left, Self::Middle, Self::Right];

    /// 0, 1 or 2, from the left.
    pub fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Spindle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&"LMR"[self.index()..=self.index()])
    }
}

/// `Move disk 1 from spindle L to R`
impl<Place: fmt::Display> fmt::Display for Move<Place> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Move disk {} from spindle {} to {}", self.disk, self.from, self.to)
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SameSpindle(spindle) => write!(f, "Cannot move from spindle {spindle} to itself"),
            Self::EmptySpindle(spindle) => write!(f, "Cannot move from empty spindle {spindle}"),
            Self::LargerOnSmaller { disk, onto } => {
                write!(f, "Cannot move disk {disk} on top of disk {onto}")
            }
            Self::NotEnoughDisks { disks, start } => {
                write!(f, "Not enough disks ({disks}) on starting spindle {start}")
            }
        }
    }
}

impl std::error::Error for Illegal {}
