//! Writing over a file without losing what it held.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Writes the file at `path` under `root`, making its folder if need be.
pub fn write(root: &Path, path: &str, bytes: &[u8]) -> Result<()> {
    let file = root.join(path);
    let written =
        fs::create_dir_all(file.parent().unwrap_or(root)).and_then(|()| fs::write(&file, bytes));
    written.with_context(|| format!("cannot write {}", file.display()))
}

/// Writes the file at `path`, after copying any old one to a new name. Says where that is.
pub fn replace(root: &Path, path: &str, bytes: &[u8]) -> Result<String> {
    let mut remark = String::new();
    if root.join(path).exists() {
        let old = fs::read(root.join(path)).with_context(|| format!("cannot read {path}"))?;
        let mut names = (1..).map(|number| format!(".course/kept/{number}/{path}"));
        let name = names.find(|name| !root.join(name).exists()).unwrap_or_default();
        write(root, &name, &old)?;
        remark = format!(" The old one is kept as {name}");
    }
    write(root, path, bytes)?;
    Ok(format!("Wrote {path}.{remark}"))
}
