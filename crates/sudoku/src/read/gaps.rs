//! Finds which puzzle of a file lacks rows.

use std::collections::BTreeSet;

use super::BadText;

/// A puzzle that lacks a row takes one from the next, and so on to the end of the file.
/// The sign of this is that the gap between the two is then inside the puzzle.
#[derive(Default)]
pub struct Gaps {
    /// The numbers of rows after which this puzzle has an empty line, and a ruled one.
    kinds: [BTreeSet<usize>; 2],
    /// The first line of each puzzle with an odd gap, and the rows above that gap.
    odd: Vec<(usize, usize)>,
}

impl Gaps {
    pub fn note(&mut self, text: &str, rows: usize) {
        self.kinds[usize::from(!text.trim().is_empty())].insert(rows);
    }

    /// Gaps are usual between the boxes, or between all the rows.
    pub fn end_puzzle(&mut self, start: usize) {
        for gaps in std::mem::take(&mut self.kinds) {
            if gaps.len() < 8 && gaps != BTreeSet::from([3, 6]) {
                self.odd.extend(gaps.into_iter().map(|rows| (start, rows)));
            }
        }
    }

    /// The error for `rows` rows that are left over, from line `start` on.
    pub fn blame(&self, start: usize, rows: usize) -> BadText {
        let fitting = self.odd.iter().find(|gap| gap.1 == rows);
        let oddest = self.odd.iter().find(|gap| gap.1 % 3 != 0);
        let (line, rows) = fitting.or(oddest).copied().unwrap_or((start, rows));
        BadText::Short { line, rows }
    }
}
