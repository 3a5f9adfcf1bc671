//! The one way in which a tool writes a file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

const DRAFT: &str = ".draft-";

/// Writes a file whole or not at all: a full disk or a kill leaves the old one as it was.
///
/// Otherwise it acts as [`fs::write`] does. It follows a link, keeps the old file's permissions,
/// and writes straight into a device or a pipe. A kill can leave a draft beside the file.
pub fn write_whole(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = match File::options().write(true).open(file) {
        Ok(old) if old.metadata()?.is_file() => Some(old.metadata()?.permissions()),
        Ok(mut device) => return device.write_all(bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let mut file = std::path::absolute(file)?;
    while let Ok(target) = fs::read_link(&file) {
        file.set_file_name(target);
    }

    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT)
        .make_in(file.parent().unwrap_or(&file), |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(permissions) = permissions {
        // A memory stick has no permissions to set.
        _ = draft.as_file().set_permissions(permissions);
        // A network drive reports being full only now, while the old file is still there.
        draft.as_file().sync_all()?;
    }
    draft.persist(&file)?;
    Ok(())
}

/// Whether a file is named as [`write_whole`] names its drafts: the prefix and six characters.
pub fn is_draft(file: &Path) -> bool {
    let rest = file.file_name().and_then(|name| name.to_str()?.strip_prefix(DRAFT));
    rest.is_some_and(|rest| rest.len() == 6)
}
