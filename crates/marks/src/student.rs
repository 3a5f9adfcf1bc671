//! The id that names a student's row and folder, and their address on a platform.

use std::path::Path;

use derive_more::{AsRef, Display};
use serde::{Deserialize, Serialize};

const LONGEST_ID: usize = 120;

/// The platform's id, or else the name of the folder or archive. It is text, so
/// `007` is not `7`, and it is safe as a folder's name on every system.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, AsRef, Display,
)]
#[as_ref(Path)]
#[serde(from = "String")]
pub struct StudentId(String);

/// What a platform must be told, to give a student their feedback.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Address {
    /// The user's id, which may be an anonymous one, and the files that they handed in.
    Canvas { user: String, anonymous: bool, attachments: Vec<Attachment> },
    /// The participant's or the group's number. The group of those in no group has none.
    Moodle { number: Option<String> },
}

/// A file that was handed in to Canvas.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attachment {
    pub id: u64,
    pub name: String,
}

impl StudentId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for StudentId {
    fn from(text: &str) -> Self {
        // An id that is read back may be over by its `~2`, and must stay as it is.
        let room = if text.contains('~') { LONGEST_ID + 8 } else { LONGEST_ID };
        let fitting = text.char_indices().take_while(|(at, _)| *at < room);
        let is_unsafe = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        let id: String = fitting.map(|(_, c)| if is_unsafe(c) { '_' } else { c }).collect();
        let id = id.trim_matches([' ', '.']);
        let device = id.split('.').next().unwrap_or_default().to_ascii_lowercase();
        // Windows keeps these names for its devices.
        let is_reserved = match device.as_bytes() {
            [port @ .., b'1'..=b'9'] => matches!(port, b"com" | b"lpt"),
            name => matches!(name, b"" | b"con" | b"prn" | b"aux" | b"nul"),
        };
        Self(if is_reserved { format!("_{id}") } else { id.into() })
    }
}

impl From<String> for StudentId {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}
