//! A folder that is on the disk for the program, and in memory for the checks.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fmt, fs};

use trace::{Step, StepKind};

/// A folder, which can list what is directly in it.
#[derive(Clone)]
pub struct Folder {
    path: PathBuf,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Disk,
    Memory(Rc<[(String, Item)]>),
}

/// One thing in a folder.
#[derive(Clone, Debug)]
pub enum Entry {
    /// A file of this many bytes.
    File(u64),
    /// A folder inside this one.
    Folder(Folder),
    /// A symbolic link. It can lead anywhere, even to a folder that it is in.
    Link(Folder),
}

/// A folder that could not be listed.
#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub path: PathBuf,
    pub reason: String,
}

/// What is at one path, for [`Folder::in_memory`].
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    File(u64),
    Folder,
    /// A folder that cannot be listed.
    Locked,
    /// A link to this path.
    Link(String),
}

impl Folder {
    /// A real folder. Nothing is read until it is asked for its entries.
    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), place: Place::Disk }
    }

    /// The folder at `path` on a made-up disk, which holds each item at its whole path.
    pub fn in_memory(path: &str, items: &[(impl ToString, Item)]) -> Self {
        let items = items.iter().map(|(path, item)| (path.to_string(), item.clone()));
        Self { path: path.into(), place: Place::Memory(items.collect()) }
    }

    /// What is directly in this folder, and not what is in the folders inside it.
    pub fn entries(&self) -> Result<Vec<Entry>, Unreadable> {
        let listed = match &self.place {
            Place::Disk => self.list_disk(),
            Place::Memory(items) => self.list_memory(items),
        };
        trace::step(|| {
            let verb = if listed.is_ok() { "list" } else { "cannot list" };
            Step::new(StepKind::Made, format!("{verb} {self:?}"))
        });
        listed.map_err(|error| Unreadable {
            path: self.path.clone(),
            reason: error.kind().to_string(),
        })
    }

    fn list_disk(&self) -> io::Result<Vec<Entry>> {
        let mut found = fs::read_dir(&self.path)?.collect::<io::Result<Vec<_>>>()?;
        found.sort_by_cached_key(fs::DirEntry::file_name);
        let mut entries = Vec::new();
        for entry in found {
            entries.push(match entry.metadata() {
                Ok(it) if it.is_symlink() => Entry::Link(self.at(entry.path())),
                Ok(it) if it.is_dir() => Entry::Folder(self.at(entry.path())),
                Ok(it) => Entry::File(it.len()),
                Err(error) if error.kind() == ErrorKind::NotFound => continue, // Just deleted.
                Err(error) => return Err(error),
            });
        }
        Ok(entries)
    }

    fn list_memory(&self, items: &[(String, Item)]) -> io::Result<Vec<Entry>> {
        if items.iter().any(|(path, item)| *item == Item::Locked && self.path == Path::new(path)) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let inside = items.iter().filter(|(path, _)| Path::new(path).parent() == Some(&self.path));
        let entries = inside.map(|(path, item)| match item {
            Item::File(bytes) => Entry::File(*bytes),
            Item::Folder | Item::Locked => Entry::Folder(self.at(path.into())),
            Item::Link(target) => Entry::Link(self.at(target.into())),
        });
        Ok(entries.collect())
    }

    fn at(&self, path: PathBuf) -> Self {
        Self { path, place: self.place.clone() }
    }
}

impl fmt::Debug for Folder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable(&self.path))
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cannot read {}: {}", printable(&self.path), self.reason)
    }
}

impl Error for Unreadable {}

/// A name may hold control characters, which must not act on the terminal.
fn printable(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "?")
}
