//! TOML files, changed in place: their comments and their order stay.

use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::DocumentMut;

/// Where Cargo finds what `cargo course` and `cargo hanoi` mean.
pub const ALIASES: &str = ".cargo/config.toml";

pub fn read(root: &Path, path: &str) -> Result<DocumentMut> {
    syllabus::read(&root.join(path))?.parse().with_context(|| format!("mend {path}"))
}
