//! Splits a class between machines.

use std::fmt;
use std::str::FromStr;

use marks::{Digest, StudentId};
use serde::{Deserialize, Serialize};

const MOST: u64 = 10_000;

/// One part of a class, written `I/N` and counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Shard {
    /// It depends on the id alone, so a student stays put when the class grows.
    pub fn holds(self, student: &StudentId) -> bool {
        Digest::of([student.as_str()]).number() % self.count == self.index
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
            Some((Ok(index), Ok(count))) if index < count && count <= MOST => {
                Ok(Self { index, count })
            }
            _ => Err(format!("write I/N, as in 0/3, with I below N and N at most {MOST}")),
        }
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
