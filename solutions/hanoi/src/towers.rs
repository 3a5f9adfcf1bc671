//! The puzzle itself: three spindles, and the disks on them.
//!
//! Disks are numbered from the smallest, which is 1. They start on the left
//! spindle with the largest at the bottom. `Towers::new(3)` prints as
//!
//! ```text
//! L: [3, 2, 1]
//! M: []
//! R: []
//! ```
//!
//! A `Disk` is a `u32`. A `Spindle` is `Spindle::Left`, `Middle` or `Right`;
//! `spindle.index()` is 0, 1 or 2, and `Spindle::ALL` lists the three.

use std::fmt;

use hanoi_kit::{Disk, Spindle};

#[derive(Clone, Debug)]
pub struct Towers {
    /// Each spindle's disks, from the bottom up.
    piles: [Vec<Disk>; 3],
}

impl Towers {
    /// A new puzzle with this many disks. A range only counts up: `1..=3` is 1, 2, 3,
    /// and `(1..=3).rev()` is 3, 2, 1.
    pub fn new(disks: u32) -> Self {
        // BEGIN SOLUTION
        Self { piles: [(1..=disks).rev().collect(), Vec::new(), Vec::new()] }
        // END SOLUTION
    }

    /// How many disks are on a spindle.
    pub fn height(&self, spindle: Spindle) -> usize {
        // BEGIN SOLUTION
        self.piles[spindle.index()].len()
        // END SOLUTION
    }

    /// `'L'`, `'M'` or `'R'`.
    pub fn label(&self, spindle: Spindle) -> char {
        // BEGIN SOLUTION
        ['L', 'M', 'R'][spindle.index()]
        // END SOLUTION
    }

    /// The disk on top of a spindle, or `None` if it is empty.
    pub fn top_disk(&self, spindle: Spindle) -> Option<Disk> {
        // BEGIN SOLUTION
        self.piles[spindle.index()].last().copied()
        // END SOLUTION
    }

    /// Takes the top disk off a spindle, or gives `None` if it is empty.
    pub fn take(&mut self, spindle: Spindle) -> Option<Disk> {
        // BEGIN SOLUTION
        self.piles[spindle.index()].pop()
        // END SOLUTION
    }

    /// Puts a disk on top of a spindle. The rules are the next stage's job.
    pub fn put(&mut self, spindle: Spindle, disk: Disk) {
        // BEGIN SOLUTION
        self.piles[spindle.index()].push(disk);
        // END SOLUTION
    }

    /// Starts again with this many disks, wherever the old ones were.
    pub fn reset(&mut self, disks: u32) {
        // BEGIN SOLUTION
        *self = Self::new(disks);
        // END SOLUTION
    }
}

/// Three lines as above, with no line break after the last.
/// `write!(f, "...")?;` writes a piece, and `Ok(())` ends the function.
impl fmt::Display for Towers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // BEGIN SOLUTION
        for spindle in Spindle::ALL {
            if spindle != Spindle::Left {
                writeln!(f)?;
            }
            write!(f, "{}: {:?}", self.label(spindle), self.piles[spindle.index()])?;
        }
        Ok(())
        // END SOLUTION
    }
}
