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

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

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
        todo!()
    }

    /// How many disks are on a spindle.
    pub fn height(&self, spindle: Spindle) -> usize {
        todo!()
    }

    /// `'L'`, `'M'` or `'R'`.
    pub fn label(&self, spindle: Spindle) -> char {
        todo!()
    }

    /// The disk on top of a spindle, or `None` if it is empty.
    pub fn top_disk(&self, spindle: Spindle) -> Option<Disk> {
        todo!()
    }

    /// Takes the top disk off a spindle, or gives `None` if it is empty.
    pub fn take(&mut self, spindle: Spindle) -> Option<Disk> {
        todo!()
    }

    /// Puts a disk on top of a spindle. The rules are the next stage's job.
    pub fn put(&mut self, spindle: Spindle, disk: Disk) {
        todo!()
    }

    /// Starts again with this many disks, wherever the old ones were.
    pub fn reset(&mut self, disks: u32) {
        todo!()
    }
}

/// Three lines as above, with no line break after the last.
/// `write!(f, "...")?;` writes a piece, and `Ok(())` ends the function.
impl fmt::Display for Towers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        todo!()
    }
}
