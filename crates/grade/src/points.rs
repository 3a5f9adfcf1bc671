//! Points, counted in hundredths so that sums are exact on every machine.

use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Serialize};

/// A score, never below zero. It is stored and shown as a decimal number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Points(u64);

const MOST: f64 = 1_000_000.0;

impl Points {
    pub const ZERO: Self = Self(0);

    pub fn whole(points: u32) -> Self {
        Self(u64::from(points) * 100)
    }

    /// `part` out of `whole` of these points, to the nearest hundredth.
    #[must_use]
    pub fn share(self, part: usize, whole: usize) -> Self {
        let (part, whole) = (part as u64, whole.max(1) as u64);
        Self((self.0 * part + whole / 2) / whole)
    }

    /// What is left when `penalty` is taken, which stops at zero.
    #[must_use]
    pub fn less(self, penalty: Self) -> Self {
        Self(self.0.saturating_sub(penalty.0))
    }

    /// These points as a part of `max`, from 0 to 1.
    pub fn fraction_of(self, max: Self) -> f64 {
        (self.0 as f64 / max.0.max(1) as f64).min(1.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}

impl TryFrom<f64> for Points {
    type Error = String;

    fn try_from(points: f64) -> Result<Self, String> {
        if (0.0..=MOST).contains(&points) {
            Ok(Self((points * 100.0).round() as u64))
        } else {
            Err(format!("points run from 0 to {MOST}, not {points}"))
        }
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        points.0 as f64 / 100.0
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn shares_round_to_the_nearest_hundredth_and_print_short() {
        let shares = [0, 1, 2, 3].map(|part| Points::whole(10).share(part, 3).to_string());
        assert_eq!(shares, ["0", "3.33", "6.67", "10"]);
    }
}
