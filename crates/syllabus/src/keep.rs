//! Changing the course's files without losing what they held.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::disk;

/// Where Cargo finds what `cargo course` and a topic's own command mean.
pub const ALIASES: &str = ".cargo/config.toml";

/// The bytes at `path` under `root`, if there is such a file.
pub fn read(root: &Path, path: &str) -> Result<Option<Vec<u8>>> {
    disk::read_if_there(&root.join(path))
}

/// Writes the file at `path` under `root`, making its folder if need be.
pub fn write(root: &Path, path: &str, bytes: &[u8]) -> Result<()> {
    disk::replace(&root.join(path), bytes)
}

/// Removes the file at `path`, and the folders that this leaves empty.
pub fn remove(root: &Path, path: &str) -> Result<()> {
    let file = root.join(path);
    fs::remove_file(&file).with_context(|| format!("cannot remove {path}"))?;
    _ = file.ancestors().skip(1).try_for_each(fs::remove_dir);
    Ok(())
}

/// Writes the file at `path`, after copying any old one. Says what it did.
pub fn replace(root: &Path, path: &str, bytes: &[u8]) -> Result<String> {
    let remark = copy(root, path)?;
    write(root, path, bytes)?;
    Ok(format!("Wrote {path}.{remark}"))
}

/// Removes the file at `path`, after copying it. Says what it did.
pub fn put_away(root: &Path, path: &str) -> Result<String> {
    let remark = copy(root, path)?;
    remove(root, path)?;
    Ok(format!("Removed {path}.{remark}"))
}

/// Sees that `.course/kept` has a copy of the file at `path`, if there is one, and says where.
fn copy(root: &Path, path: &str) -> Result<String> {
    let Some(old) = read(root, path)? else { return Ok(String::new()) };
    let mut number = 1;
    loop {
        let name = format!(".course/kept/{number}/{path}");
        if read(root, &name)?.is_none_or(|kept| kept == old) {
            write(root, &name, &old)?;
            return Ok(format!(" The old one is kept as {name}"));
        }
        number += 1;
    }
}
