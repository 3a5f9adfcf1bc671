//! A set of digits, small enough to copy.

use std::fmt::{self, Debug};

/// A set of the digits 1 to 9. `for digit in digits` gives them smallest first,
/// and `.collect()` makes a set from an iterator.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Digits {
    /// Bit n is set if n is in the set.
    bits: u16,
}

/// The bit that stands for a digit. Nothing else has one.
fn bit(digit: u8) -> u16 {
    if matches!(digit, 1..=9) { 1 << digit } else { 0 }
}

impl Digits {
    pub const NONE: Self = Self { bits: 0 };
    pub const ALL: Self = Self { bits: 0b11_1111_1110 };

    /// Adds a digit. Adding [`BLANK`](crate::BLANK) does nothing.
    pub fn insert(&mut self, digit: u8) {
        self.bits |= bit(digit);
    }

    /// Takes a digit out, if it is there. Removing [`BLANK`](crate::BLANK) does nothing.
    pub fn remove(&mut self, digit: u8) {
        self.bits &= !bit(digit);
    }

    pub fn contains(self, digit: u8) -> bool {
        self.bits & bit(digit) != 0
    }

    pub fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.bits == 0
    }
}

impl IntoIterator for Digits {
    type Item = u8;
    type IntoIter = Ascending;

    fn into_iter(self) -> Ascending {
        Ascending(self)
    }
}

/// The digits of a set, smallest first.
pub struct Ascending(Digits);

impl Iterator for Ascending {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        if self.0.is_empty() {
            return None;
        }
        let smallest = self.0.bits.trailing_zeros() as u8;
        self.0.remove(smallest);
        Some(smallest)
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        let mut set = Self::NONE;
        digits.into_iter().for_each(|digit| set.insert(digit));
        set
    }
}

/// As Python prints a set: `{1, 4, 7}`.
impl Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
