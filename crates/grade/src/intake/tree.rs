//! Folders and archives as one tree, opened a level at a time.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::archive::{self, Bytes, Entries, Kind};
use super::budget::{Budget, NESTING, Result, Trouble, past};

/// A file, a folder or an archive.
#[derive(Clone, Debug)]
pub struct Node {
    pub name: String,
    pub kind: Kind,
    /// How many archives it lies in.
    nesting: usize,
}

impl Node {
    /// What the instructor named: the one place where a link is followed.
    pub fn input(path: &Path) -> anyhow::Result<Self> {
        let missing = || format!("cannot open {}", path.display());
        let real = fs::canonicalize(path).with_context(missing)?;
        let name = path.file_name().or(real.file_name()).unwrap_or_default();
        let name = name.to_string_lossy().into();
        Ok(Self { name, kind: Kind::on_disk(real).with_context(missing)?, nesting: 0 })
    }

    pub fn renamed(&self, name: &str) -> Self {
        Self { name: name.into(), ..self.clone() }
    }

    pub fn is_archive(&self) -> bool {
        matches!(self.kind, Kind::File(_)) && archive::stem(&self.name).is_some()
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.kind, Kind::Folder(_) | Kind::Packed(_))
    }

    /// Whether it has children.
    pub fn opens(&self) -> bool {
        self.is_folder() || self.is_archive()
    }

    /// Whether an operating system or a tool made it, and no person.
    pub fn is_litter(&self) -> bool {
        self.name.starts_with('.')
            || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&&*self.name)
    }

    /// Its name without a file's extension.
    pub fn stem(&self) -> &str {
        let of_file = || archive::stem(&self.name).or(Some(self.name.rsplit_once('.')?.0));
        if self.is_folder() { &self.name } else { of_file().unwrap_or(&self.name) }
    }

    /// What lies directly in it, by name.
    pub fn children(&self, budget: &mut Budget) -> Result<Vec<Self>> {
        let nesting = self.nesting + usize::from(self.is_archive());
        let mut children = match &self.kind {
            Kind::Folder(path) => {
                let children = read_folder(path).map_err(Trouble::at(path))?;
                budget.list(children.len())?;
                children
            }
            Kind::Packed(entries) => top_level(entries),
            Kind::File(_) if nesting > NESTING => return Err(past(NESTING, "nested archives")),
            Kind::File(bytes) if self.is_archive() => top_level(&archive::list(bytes, budget)?),
            Kind::File(_) | Kind::Link => Vec::new(),
        };
        children.sort_by(|(one, _), (other, _)| one.cmp(other));
        Ok(children.into_iter().map(|(name, kind)| Self { name, kind, nesting }).collect())
    }
}

impl Kind {
    /// Whether it, or a file under it, has a name in an unknown encoding.
    pub fn has_guessed_name(&self) -> bool {
        match self {
            Self::File(bytes) => bytes.has_guessed_name,
            Self::Packed(entries) => entries.iter().any(|(_, kind)| kind.has_guessed_name()),
            Self::Folder(_) | Self::Link => false,
        }
    }

    fn on_disk(path: PathBuf) -> std::io::Result<Self> {
        let about = fs::symlink_metadata(&path)?;
        Ok(if about.is_dir() {
            Self::Folder(path)
        } else if about.is_file() {
            Self::File(Bytes::on_disk(path, about.len()))
        } else {
            Self::Link
        })
    }
}

fn read_folder(path: &Path) -> std::io::Result<Entries> {
    let child = |entry: fs::DirEntry| {
        Ok((entry.file_name().to_string_lossy().into(), Kind::on_disk(entry.path())?))
    };
    fs::read_dir(path)?.map(|entry| child(entry?)).collect()
}

/// Groups an archive's entries by the first part of their paths. A folder's ends in `/`.
fn top_level(entries: &[(String, Kind)]) -> Entries {
    let mut children = Vec::new();
    let mut folders: BTreeMap<&str, Entries> = BTreeMap::new();
    for (path, kind) in entries {
        if let Some((folder, rest)) = path.split_once('/') {
            folders.entry(folder).or_default().push((rest.into(), kind.clone()));
        } else if !path.is_empty() {
            children.push((path.clone(), kind.clone()));
        }
    }
    children.extend(folders.into_iter().map(|(name, all)| (name.into(), Kind::Packed(all.into()))));
    children
}
