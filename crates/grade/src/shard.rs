//! Splits a class between machines.

use derive_more::Display;
use marks::{Digest, StudentId};
use serde::{Deserialize, Serialize};

const MOST: u64 = 10_000;

/// One part of a class, written `I/N` and counted from 0.
#[derive(Clone, Copy, Debug, Display, PartialEq, Serialize, Deserialize)]
#[display("{index}/{count}")]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Shard {
    /// It depends on the id alone, so a student keeps their shard when the class grows.
    pub fn holds(self, student: &StudentId) -> bool {
        Digest::of([student.as_str()]).number() % self.count == self.index
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
            Some((Ok(index), Ok(count))) if index < count && count <= MOST => {
                Ok(Self { index, count })
            }
            _ => Err(format!("write I/N, as in 0/3, with I below N and N at most {MOST}")),
        }
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}
