//! Games, counted by how they end.

use std::iter::Sum;
use std::ops::{Add, AddAssign};

/// Numbers of games. Tallies can be added with `+`, `+=` and `.sum()`, and
/// `Tally::default()` is no games at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub x_wins: u64,
    pub o_wins: u64,
    pub draws: u64,
}

impl Tally {
    pub fn total(self) -> u64 {
        self.x_wins + self.o_wins + self.draws
    }
}

impl Add for Tally {
    type Output = Self;

    #[track_caller]
    fn add(self, other: Self) -> Self {
        Self {
            x_wins: self.x_wins + other.x_wins,
            o_wins: self.o_wins + other.o_wins,
            draws: self.draws + other.draws,
        }
    }
}

impl AddAssign for Tally {
    #[track_caller]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), Add::add)
    }
}
