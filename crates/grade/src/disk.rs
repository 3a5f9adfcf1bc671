//! Reads and writes the files of a results folder, so that nothing is half written or lost.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Files by their paths under one folder.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Writes a file in one step, unless it already holds these bytes.
pub fn replace(file: &Path, bytes: &[u8]) -> Result<()> {
    if file.is_file() && fs::read(file).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    fs::create_dir_all(file.parent().unwrap_or(file))
        .and_then(|()| program::write_whole(file, bytes))
        .with_context(|| format!("cannot write {}", file.display()))
}

/// A name beside `path` that nothing has yet: `work-1`, `policy-2.toml`.
pub fn spare_name(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default();
    let mut names =
        (1..).map(|it| path.with_file_name(format!("{stem}-{it}")).with_extension(extension));
    names.find(|name| !name.exists()).expect("a folder is finite")
}

/// Moves somebody's own file or folder out of the way.
pub fn set_aside(path: &Path) -> Result<PathBuf> {
    let spare = spare_name(path);
    fs::rename(path, &spare).with_context(|| format!("cannot move {}", path.display()))?;
    Ok(spare)
}

/// The files under a folder, apart from hidden ones. There are none under a missing one.
pub fn read(folder: &Path) -> Result<Files> {
    let is_shown =
        |it: &DirEntry| it.depth() == 0 || !it.file_name().to_string_lossy().starts_with('.');
    let mut files = Files::new();
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_shown) {
        if !folder.exists() {
            break;
        }
        let file = entry?.into_path();
        if file.is_file() {
            let path = file.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(path, fs::read(&file)?);
        }
    }
    Ok(files)
}

pub fn write(folder: &Path, files: &Files) -> Result<()> {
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

/// `hanoi/towers.rs` for `exercises/hanoi/src/towers.rs`.
pub fn short_path(path: &str) -> String {
    path.trim_start_matches("exercises/").replacen("/src/", "/", 1)
}
