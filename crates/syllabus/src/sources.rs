//! Somebody's stage files and helper modules, held in memory.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::disk::{self, Files};
use crate::{Course, StageId};

/// Files by their path in a course, such as `exercises/hanoi/src/towers.rs`.
///
/// A stage with no file here is compiled from its starter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sources(Files);

impl Sources {
    /// The files now in the course's `exercises/` that a stage can be made of: Rust and text,
    /// apart from each `lib.rs`. A file whose name no module could have is passed over.
    pub fn of_student(course: &Course) -> Result<Self> {
        let mut sources = Self::default();
        for topic in &course.topics {
            let folder = course.root.join("exercises").join(&topic.name).join("src");
            // An editor's temporary files can vanish in the middle of the walk.
            let entries = WalkDir::new(&folder).follow_links(true).into_iter().flatten();
            for file in entries.filter(|it| it.file_type().is_file()).map(DirEntry::into_path) {
                let parts = file.strip_prefix(&folder)?.iter().map(|part| part.to_string_lossy());
                let inside = Vec::from_iter(parts).join("/");
                let path = format!("exercises/{}/src/{inside}", topic.name);
                let is_source = [".rs", ".txt"].iter().any(|ending| inside.ends_with(ending));
                if is_source && inside != "lib.rs" && is_inside(&path) {
                    let bytes = fs::read(file).with_context(|| format!("cannot read {path}"))?;
                    sources.insert(path, bytes)?;
                }
            }
        }
        Ok(sources)
    }

    /// Every stage, solved.
    pub fn of_reference(course: &Course) -> Result<Self> {
        let file = |id: &StageId| Ok((id.file(), course.reference(id)?.into()));
        course.stages().map(|stage| file(&stage.id)).collect::<Result<_>>().map(Self)
    }

    /// Adds a file. Its path must stay inside `exercises/<topic>/src/`.
    pub fn insert(&mut self, path: String, bytes: Vec<u8>) -> Result<()> {
        ensure!(is_inside(&path), "{path:?} is not in exercises/<topic>/src/");
        self.0.insert(path, bytes);
        Ok(())
    }

    /// A stage's own file.
    pub fn stage(&self, id: &StageId) -> Option<&[u8]> {
        self.0.get(&id.file()).map(Vec::as_slice)
    }

    /// A stage's own file as the compiler reads it, or nothing if there is none.
    pub fn text(&self, id: &StageId) -> String {
        as_compiled(self.stage(id).unwrap_or_default())
    }

    /// The same files, with another text for one stage.
    pub fn with(&self, id: &StageId, text: String) -> Self {
        let mut sources = self.clone();
        sources.set_stage(id, text);
        sources
    }

    /// The same files, with another text at one of their paths.
    pub fn with_file(mut self, path: &str, text: String) -> Self {
        self.0.entry(path.into()).and_modify(|bytes| *bytes = text.into());
        self
    }

    pub fn set_stage(&mut self, id: &StageId, text: impl Into<Vec<u8>>) {
        self.0.insert(id.file(), text.into());
    }

    pub fn remove_stage(&mut self, id: &StageId) {
        self.0.remove(&id.file());
    }

    /// The files of one topic.
    pub fn topic(&self, name: &str) -> Self {
        let folder = format!("exercises/{name}/");
        let files = self.0.iter().filter(|(path, _)| path.starts_with(&folder));
        Self(files.map(|(path, bytes)| (path.clone(), bytes.clone())).collect())
    }

    /// Each file with its path, in the order of the paths.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    /// Each file's path, and its text as the compiler reads it.
    pub fn texts(&self) -> Vec<(String, String)> {
        self.files().map(|(path, bytes)| (path.into(), as_compiled(bytes))).collect()
    }

    /// The same, of the files of Rust.
    pub fn rust(&self) -> Vec<(String, String)> {
        self.texts().into_iter().filter(|(path, _)| path.ends_with(".rs")).collect()
    }

    /// The same, of a stage's own file and its helpers.
    pub fn texts_of(&self, id: &StageId) -> Vec<(String, String)> {
        let is_own = |path: &str| StageId::owning(path).as_ref() == Some(id);
        self.rust().into_iter().filter(|(path, _)| is_own(path)).collect()
    }

    /// Writes the files under `root`, as they would lie in a course there.
    pub fn write(&self, root: &Path) -> Result<()> {
        disk::write_all(root, &self.0)
    }
}

/// A file's text without a byte order mark or `\r`, so that our offsets are the compiler's.
fn as_compiled(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

fn is_inside(path: &str) -> bool {
    let is_plain = |part: &str| !matches!(part, "" | "." | "..") && !part.contains(['\\', ':']);
    path.starts_with("exercises/")
        && path.split('/').all(is_plain)
        && StageId::owning(path).is_some()
}
