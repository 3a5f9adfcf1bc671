//! TOML files, changed in place: their comments and their order stay.

use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::DocumentMut;

pub fn read(root: &Path, path: &str) -> Result<DocumentMut> {
    syllabus::read(&root.join(path))?.parse().with_context(|| format!("fix {path}"))
}
