//! A handout's list of its own files, which tells an update what the student has changed.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

/// Where a handout keeps the list.
pub const FILE: &str = ".course/handout.json";

/// Where a handout made after the deadline keeps the references. A folder `solutions/` would
/// be taken for the full course.
pub const ANSWERS: &str = "answers/";

/// Where a handout lists the assignments of the term so far. The last is the current one.
pub const TERM: &str = ".course/term.json";

/// Where a handout keeps settings for editors, for a student who has none.
pub const EDITOR: &str = ".course/editor";

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Assignment {
    pub name: String,
    pub stages: Vec<crate::StageId>,
}

#[derive(Serialize, Deserialize)]
pub struct Contents {
    format: u32,
    /// Each path, with the checksum of the file as it was handed out.
    files: BTreeMap<String, u32>,
}

impl Contents {
    pub fn of(files: &BTreeMap<String, Vec<u8>>) -> Self {
        let files = files.iter().map(|(path, bytes)| (path.clone(), checksum(bytes))).collect();
        Self { format: FORMAT, files }
    }

    pub fn read(root: &Path) -> Result<Self> {
        let file = root.join(FILE);
        let contents: Self = serde_json::from_str(&crate::read(&file)?)
            .with_context(|| format!("{} is damaged; download it again", file.display()))?;
        ensure!(
            contents.format <= FORMAT,
            "that handout is too new for this one: unpack it, and copy your stage files into it"
        );
        let is_inside =
            |path| Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(contents.paths().all(is_inside), "{} names a file outside it", file.display());
        Ok(contents)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn lists(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// Whether `bytes` are what was handed out at `path`.
    pub fn holds(&self, path: &str, bytes: &[u8]) -> bool {
        self.files.get(path) == Some(&checksum(bytes))
    }
}

/// Git and editors change line ends and add byte order marks unasked, so those do not count.
pub fn checksum(bytes: &[u8]) -> u32 {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    crc32fast::hash(&bytes.iter().copied().filter(|&byte| byte != b'\r').collect::<Vec<_>>())
}
