//! A student, and the id that names their row and their folder.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Note;
use super::tree::Node;

const LONGEST_ID: usize = 120;

/// The platform's id, or else the name of the folder or archive. It is text, so
/// `007` is not `7`, and it is safe as a folder's name on every system.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct StudentId(String);

/// Somebody who handed in.
#[derive(Clone, Debug)]
pub struct Student {
    pub id: StudentId,
    /// As the platform spells it. It may hold any character.
    pub name: String,
    /// Only a Canvas download tells.
    pub late: bool,
    pub address: Option<Address>,
    pub(super) files: Vec<Node>,
    pub(super) notes: Vec<Note>,
}

/// What a platform must be told, to give a student their feedback.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Address {
    Canvas {
        user: String,
        anonymous: bool,
        attachments: Vec<Attachment>,
    },
    /// The participant's or the group's number. The group of those in no group has none.
    Moodle {
        number: Option<String>,
    },
}

/// A file that was handed in to Canvas.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attachment {
    pub id: u64,
    pub name: String,
}

impl Student {
    /// Somebody whose files are not in the input.
    pub fn known_as(id: StudentId, name: String) -> Self {
        Self { id, name, late: false, address: None, files: Vec::new(), notes: Vec::new() }
    }

    pub(super) fn new(id: &str, name: &str, file: Node) -> Self {
        Self { files: vec![file], ..Self::known_as(id.into(), name.into()) }
    }

    /// Takes in another file of the same student's.
    pub(super) fn add(&mut self, other: Self) {
        self.late |= other.late;
        self.files.extend(other.files);
        self.notes.extend(other.notes);
        if let Some(Address::Canvas { attachments, .. }) = &mut self.address
            && let Some(Address::Canvas { attachments: more, .. }) = other.address
        {
            attachments.extend(more);
        }
    }

    pub(super) fn named_after(file: Node) -> Self {
        let name = file.stem().to_owned();
        Self::new(&name, &name, file)
    }
}

/// Sorts the students, and makes their ids differ even where letter case does not count.
pub(super) fn enrol(mut students: Vec<Student>) -> Vec<Student> {
    let mut taken = BTreeSet::new();
    for student in &mut students {
        let (wanted, mut number) = (student.id.0.clone(), 1);
        while !taken.insert(student.id.0.to_lowercase()) {
            number += 1;
            student.id.0 = format!("{wanted}~{number}");
        }
    }
    students.sort_by(|one, other| one.id.cmp(&other.id));
    students
}

impl StudentId {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As a policy names it. An id holds no quote and no backslash.
    pub fn as_key(&self) -> String {
        let is_bare = self.0.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        if is_bare { self.0.clone() } else { format!("\"{}\"", self.0) }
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
        let is_reserved = matches!(
            device.as_bytes(),
            b"" | b"con"
                | b"prn"
                | b"aux"
                | b"nul"
                | [b'c', b'o', b'm', b'1'..=b'9']
                | [b'l', b'p', b't', b'1'..=b'9']
        );
        Self(if is_reserved { format!("_{id}") } else { id.into() })
    }
}

impl From<String> for StudentId {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl AsRef<Path> for StudentId {
    fn as_ref(&self) -> &Path {
        self.0.as_ref()
    }
}

impl fmt::Display for StudentId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}
