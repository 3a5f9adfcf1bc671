//! Points, counted in hundredths so that sums are exact on every machine.

use std::fmt;
use std::iter::Sum;

use derive_more::Display;
use serde::{Deserialize, Serialize};

/// A score, never below zero. It is stored and shown as a decimal number.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display,
)]
#[display("{}", f64::from(*self))]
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

/// Points given or taken: `+0.5`, `−2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Change {
    pub given: Points,
    pub taken: Points,
}

impl TryFrom<f64> for Change {
    type Error = String;

    fn try_from(points: f64) -> Result<Self, String> {
        let size = Points::try_from(points.abs())?;
        let [given, taken] = if points > 0.0 { [size, Points::ZERO] } else { [Points::ZERO, size] };
        Ok(Self { given, taken })
    }
}

impl From<Change> for f64 {
    fn from(Change { given, taken }: Change) -> Self {
        f64::from(given) - f64::from(taken)
    }
}

/// No change is no text.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let signed = [('+', self.given), ('−', self.taken)].into_iter();
        let mut shown = signed.filter(|(_, points)| *points > Points::ZERO);
        shown.try_for_each(|(sign, points)| write!(f, "{sign}{points}"))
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
