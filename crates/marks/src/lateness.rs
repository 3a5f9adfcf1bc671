//! When work came, and what that costs.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::Points;

pub(crate) const UNKNOWN: &str = "Nothing tells whether the work is late. Give its days late, or 0. \
    For Moodle, pass the worksheet as --gradebook.";
const HOW_LATE: &str = "The work is late, but the platform does not tell how late. Give its days.";
const NO_DEADLINE: &str = "The work has a time, but no deadline is known. Put `due` in the policy.";

const DAY: u64 = 24 * 60 * 60;

/// What a platform tells of when work was handed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arrival {
    #[default]
    Unknown,
    /// It was uploaded, and never submitted.
    Draft,
    OnTime,
    /// By how much is not told.
    Late,
    SecondsLate(u64),
    At(Timestamp),
}

/// What late work loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "String")]
pub struct Penalty {
    amount: Points,
    /// Of the assignment's points.
    is_percent: bool,
    is_daily: bool,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "write it as 5, \"10%\" or \"10% a day\"")]
enum Written {
    Number(f64),
    Text(String),
}

impl Arrival {
    pub fn days_late(days: u32) -> Self {
        Self::SecondsLate(u64::from(days) * DAY)
    }

    /// The same, with a time turned into lateness, and with so many days of extension.
    #[must_use]
    pub fn against(self, due: Option<Timestamp>, extension: u32) -> Self {
        let seconds = match (self, due) {
            (Self::At(time), Some(due)) => (time.as_second() - due.as_second()).max(0) as u64,
            (Self::SecondsLate(seconds), _) => seconds,
            _ => return self,
        };
        match seconds.saturating_sub(u64::from(extension) * DAY) {
            0 => Self::OnTime,
            seconds => Self::SecondsLate(seconds),
        }
    }

    /// A day that has begun counts as a whole one.
    pub fn days(self) -> Option<u64> {
        let Self::SecondsLate(seconds) = self else { return None };
        Some(seconds.div_ceil(DAY))
    }
}

impl Penalty {
    /// What work loses that came like this, or the question that a person must answer first.
    pub fn of(
        self,
        arrival: Arrival,
        is_extended: bool,
        max: Points,
    ) -> Result<Points, &'static str> {
        let days = match arrival {
            _ if self.amount == Points::ZERO => 0,
            Arrival::OnTime => 0,
            Arrival::SecondsLate(_) if self.is_daily => arrival.days().unwrap_or(1),
            Arrival::SecondsLate(_) => 1,
            Arrival::Late if !self.is_daily && !is_extended => 1,
            Arrival::Late => return Err(HOW_LATE),
            Arrival::At(_) => return Err(NO_DEADLINE),
            Arrival::Unknown | Arrival::Draft => return Err(UNKNOWN),
        };
        let amount = self.amount.share(days.min(10_000) as usize, 1);
        let hundredths = (f64::from(amount) * 100.0).round() as usize;
        Ok(if self.is_percent { max.share(hundredths, 10_000) } else { amount })
    }
}

impl TryFrom<Written> for Penalty {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let text = match written {
            Written::Number(number) => number.to_string(),
            Written::Text(text) => text.replace(' ', "").to_lowercase(),
        };
        let daily = text.strip_suffix("aday").or(text.strip_suffix("perday"));
        let percent = daily.unwrap_or(&text).strip_suffix('%');
        let amount: Result<f64, _> = percent.or(daily).unwrap_or(&text).parse();
        let amount = amount.map_err(|_| r#"write it as 5, "10%" or "10% a day""#)?.try_into()?;
        Ok(Self { amount, is_percent: percent.is_some(), is_daily: daily.is_some() })
    }
}

impl From<Penalty> for String {
    fn from(penalty: Penalty) -> Self {
        penalty.to_string()
    }
}

impl fmt::Display for Penalty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let percent = if self.is_percent { "%" } else { "" };
        let daily = if self.is_daily { " a day" } else { "" };
        write!(f, "{}{percent}{daily}", self.amount)
    }
}
