//! What tells whether a text is still the same.

use derive_more::Display;
use serde::{Deserialize, Serialize};

/// A hash, in hexadecimal.
#[derive(Clone, Debug, Default, Display, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(String);

impl Digest {
    pub fn of(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut hasher = blake3::Hasher::new();
        for part in parts {
            hasher.update(&(part.as_ref().len() as u64).to_le_bytes()).update(part.as_ref());
        }
        Self(hasher.finalize().to_string())
    }

    /// Enough of it for a person to copy.
    pub fn short(&self) -> String {
        self.0.chars().take(8).collect()
    }

    /// Its first 48 bits, which any reader of JSON holds exactly.
    pub fn number(&self) -> u64 {
        u64::from_str_radix(self.0.get(..12).unwrap_or_default(), 16).unwrap_or(0)
    }
}
