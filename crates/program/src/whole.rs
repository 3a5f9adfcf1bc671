//! The one way in which a tool writes a file.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Writes a file whole or not at all: a full disk or a kill leaves the old one as it was.
pub fn write_whole(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let file = std::path::absolute(file)?;
    let mut draft = tempfile::Builder::new()
        .prefix(".draft-")
        .make_in(file.parent().unwrap_or(&file), |path| fs::File::create_new(path))?;
    draft.write_all(bytes)?;
    draft.persist(&file)?;
    Ok(())
}
