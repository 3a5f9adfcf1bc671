//! Reads and writes files, so that nothing is half written or lost.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Files by their paths under one folder.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The text of one of the course's own files, with `\n` line ends however it was checked out.
pub fn read(path: &Path) -> Result<String> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.replace("\r\n", "\n"))
}

/// The bytes of a file, if there is one.
pub fn read_if_there(file: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => bytes.map(Some).with_context(|| format!("cannot read {}", file.display())),
    }
}

/// Writes a file in one step, unless it already holds these bytes.
pub fn replace(file: &Path, bytes: &[u8]) -> Result<()> {
    if file.is_file() && fs::read(file).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let folder = file.parent().unwrap_or(file);
    let written = fs::create_dir_all(folder).and_then(|()| program::write_whole(file, bytes));
    let advice = "choose a folder that has room and is yours";
    written.with_context(|| format!("cannot write {}; {advice}", file.display()))
}

/// Moves somebody's own file or folder to a name that nothing has yet: `work-1`, `policy-2.toml`.
pub fn set_aside(path: &Path) -> Result<PathBuf> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default();
    let name = |number| path.with_file_name(format!("{stem}-{number}")).with_extension(extension);
    let spare = (1..).map(name).find(|name| !name.exists()).expect("a folder is finite");
    fs::rename(path, &spare).with_context(|| format!("cannot move {}", path.display()))?;
    Ok(spare)
}

/// The files under a folder, apart from hidden ones. There are none under a missing one.
pub fn read_all(folder: &Path) -> Result<Files> {
    let is_shown =
        |it: &DirEntry| it.depth() == 0 || !it.file_name().to_string_lossy().starts_with('.');
    let mut files = Files::new();
    let entries = WalkDir::new(folder).into_iter().filter_entry(is_shown);
    for entry in entries.filter(|_| folder.exists()) {
        let file = entry?.into_path();
        if file.is_file() {
            let path = file.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(path, fs::read(&file)?);
        }
    }
    Ok(files)
}

pub fn write_all(folder: &Path, files: &Files) -> Result<()> {
    files.iter().try_for_each(|(path, bytes)| replace(&folder.join(path), bytes))
}

/// The bytes of a zip. A script in it can be run.
pub fn zip(files: &Files, comment: &str) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(comment)?;
    for (name, bytes) in files {
        let mode = if bytes.starts_with(b"#!/") { 0o755 } else { 0o644 };
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
