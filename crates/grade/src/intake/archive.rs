//! Lists zip and tar archives, and fetches the bytes of a file wherever it lies.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use flate2::bufread::MultiGzDecoder;
use tempfile::{NamedTempFile, TempPath};
use zip::ZipArchive;

use super::budget::{Budget, Result, SOURCE_BYTES, Trouble};

const OPENED: [&str; 5] = [".zip", ".tar.gz", ".tgz", ".tar", ".gz"];
/// These count as archives so that they are flagged, not passed over.
const UNOPENED: [&str; 6] = [".rar", ".7z", ".tar.xz", ".tar.bz2", ".tar.zst", ".xz"];
/// The most that a tar may spend on describing one entry.
const HEADER_BYTES: u64 = 1 << 20;

/// An archive's entries, by their paths.
pub type Entries = Vec<(String, Kind)>;
type Zip = ZipArchive<BufReader<File>>;

/// What lies at a path.
#[derive(Clone, Debug)]
pub enum Kind {
    File(Bytes),
    Folder(PathBuf),
    /// A folder in an archive: all that lies under it, by path.
    Packed(Arc<Entries>),
    /// A link, a pipe or a device.
    Link,
}

/// A file's content, not yet read.
#[derive(Clone, Debug)]
pub struct Bytes {
    pub size: u64,
    /// Its path in a zip is not UTF-8, and was read as code page 437.
    pub has_guessed_name: bool,
    place: Place,
}

#[derive(Clone, Debug)]
enum Place {
    Disk(PathBuf),
    Zipped(Arc<Mutex<Zip>>, usize),
    /// A tar is read only once, so what may be wanted is copied out on the way.
    Copied(Arc<TempPath>),
    /// The rest of a tar.
    Passed,
}

/// An archive's name without its extension, or `None` if it is no archive's name.
pub fn stem(name: &str) -> Option<&str> {
    let lower = name.to_ascii_lowercase();
    let extension = OPENED.iter().chain(&UNOPENED).find(|extension| lower.ends_with(*extension))?;
    Some(&name[..name.len() - extension.len()])
}

impl Bytes {
    pub fn on_disk(path: PathBuf, size: u64) -> Self {
        Self { size, has_guessed_name: false, place: Place::Disk(path) }
    }

    pub fn can_be_read(&self) -> bool {
        !matches!(self.place, Place::Passed)
    }

    /// The whole content. The caller has looked at its size.
    pub fn read(&self, budget: &Budget) -> Result<Vec<u8>> {
        let Place::Zipped(zip, index) = &self.place else {
            let path = self.place.path()?;
            return std::fs::read(path).map_err(Trouble::at(path));
        };
        let mut bytes = Vec::new();
        copy(lock(zip).by_index(*index).map_err(Trouble::damaged)?, self.size, &mut bytes, budget)?;
        Ok(bytes)
    }
}

impl Place {
    /// A temporary file, with the `size` bytes of an entry.
    fn copied(entry: impl Read, size: u64, budget: &Budget) -> Result<Self> {
        let scratch = &budget.scratch;
        let mut file = NamedTempFile::new_in(scratch).map_err(Trouble::at(scratch))?;
        copy(entry, size, &mut file, budget)?;
        Ok(Self::Copied(file.into_temp_path().into()))
    }

    fn path(&self) -> Result<&Path> {
        match self {
            Self::Disk(path) => Ok(path),
            Self::Copied(path) => Ok(path),
            _ => Err(Trouble::Ours(anyhow::anyhow!("a file was wanted that was not unpacked"))),
        }
    }
}

fn lock(zip: &Mutex<Zip>) -> MutexGuard<'_, Zip> {
    zip.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Copies the `size` bytes that an entry declares, and refuses one that holds more or fewer.
fn copy(from: impl Read, size: u64, to: &mut dyn Write, budget: &Budget) -> Result<()> {
    let mut from = from.take(size + 1);
    let mut buffer = vec![0; size.min(1 << 16) as usize + 1];
    loop {
        match from.read(&mut buffer).map_err(Trouble::damaged)? {
            0 if from.limit() == 1 => return Ok(()),
            0 => return Err(Trouble::damaged("a file is not of the size it declares")),
            count => to.write_all(&buffer[..count]).map_err(Trouble::at(&budget.scratch))?,
        }
    }
}

/// Every entry of an archive. Its first bytes tell its format, since files get renamed.
pub fn list(bytes: &Bytes, budget: &mut Budget) -> Result<Entries> {
    let place = match &bytes.place {
        Place::Zipped(zip, index) => {
            budget.unpack(bytes.size)?;
            let mut zip = lock(zip);
            Place::copied(zip.by_index(*index).map_err(Trouble::damaged)?, bytes.size, budget)?
        }
        place => place.clone(),
    };
    let path = place.path()?;
    // Once it is open, a temporary file can still be read after its name is gone.
    let mut file = BufReader::new(File::open(path).map_err(Trouble::at(path))?);
    match file.fill_buf().map_err(Trouble::at(path))? {
        [b'P', b'K', 0..0x20, ..] => list_zip(file, budget),
        [0x1f, 0x8b, ..] => list_tar(&mut MultiGzDecoder::new(file), budget),
        start if start.get(257..262) == Some(b"ustar") => list_tar(&mut file, budget),
        _ => Err(Trouble::Theirs("it is not a zip, tar or tar.gz; ask for a zip".into())),
    }
}

fn list_zip(file: BufReader<File>, budget: &mut Budget) -> Result<Entries> {
    let archive = ZipArchive::new(file).map_err(Trouble::damaged)?;
    let (count, listing) = (archive.len(), archive.metadata());
    budget.list(count)?;
    let zip = Arc::new(Mutex::new(archive));
    let entry = |index| {
        let entry = listing.entry(index).map_err(Trouble::damaged)?;
        let path = tidy(&entry.name().map_err(Trouble::damaged)?, entry.is_dir());
        let has_guessed_name = str::from_utf8(entry.name_raw()).is_err();
        let place = Place::Zipped(zip.clone(), index);
        let bytes = Bytes { size: entry.size(), has_guessed_name, place };
        Ok((path, if entry.is_symlink() { Kind::Link } else { Kind::File(bytes) }))
    };
    (0..count).map(entry).collect()
}

fn list_tar(from: &mut dyn Read, budget: &mut Budget) -> Result<Entries> {
    let allowed = Cell::new(HEADER_BYTES);
    let mut archive = tar::Archive::new(Metered { from, allowed: &allowed });
    let mut entries = Vec::new();
    for entry in archive.entries().map_err(Trouble::damaged)? {
        let entry = entry.map_err(Trouble::damaged)?;
        let (size, kind) = (entry.size(), entry.header().entry_type());
        budget.list(1)?;
        budget.unpack(size.saturating_add(HEADER_BYTES - allowed.get().min(HEADER_BYTES)))?;
        allowed.set(size + HEADER_BYTES);

        let path = tidy(&String::from_utf8_lossy(&entry.path_bytes()), kind.is_dir());
        let may_be_wanted = stem(&path).is_some()
            || path.contains("src/") && size <= SOURCE_BYTES
            || [".rs", ".txt", ".yml"].iter().any(|end| path.to_lowercase().ends_with(end));
        let place = if kind.is_file() && may_be_wanted {
            Place::copied(entry, size, budget)?
        } else {
            copy(entry, size, &mut io::sink(), budget)?;
            Place::Passed
        };
        allowed.set(HEADER_BYTES);
        if kind.is_file() {
            entries.push((path, Kind::File(Bytes { size, has_guessed_name: false, place })));
        } else if !kind.is_pax_global_extensions() {
            entries.push((path, Kind::Link));
        }
    }
    Ok(entries)
}

/// Reads no more than is allowed: the tar library holds a name of any length in memory.
struct Metered<'a> {
    from: &'a mut dyn Read,
    allowed: &'a Cell<u64>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.from.read(buffer)?;
        let left = self.allowed.get().checked_sub(count as u64);
        self.allowed.set(left.ok_or_else(|| io::Error::other("a name is too long"))?);
        Ok(count)
    }
}

/// An entry's path with `/` between its parts and after a folder, and no way to climb.
fn tidy(path: &str, is_folder: bool) -> String {
    let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    let path = parts.collect::<Vec<_>>().join("/");
    if is_folder && !path.is_empty() { path + "/" } else { path }
}
