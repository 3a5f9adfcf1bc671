//! A check's working folder. It is new, it is watched for its size, and it ends with the check.

use std::fs::{self, Permissions};
use std::io::{self, ErrorKind, PipeReader, PipeWriter};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::thread;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use walkdir::WalkDir;

/// The most that one file may hold, and that the folder may hold before it is closed.
pub const BYTES: u64 = 16 << 20;
/// The most files and folders in it, and the most files open at once.
pub const FILES: u64 = 32;

const PAUSE: Timespec = Timespec { tv_sec: 0, tv_nsec: 10_000_000 };

/// A folder that lasts for as long as any process has `lease` open.
pub struct WorkingFolder {
    pub path: PathBuf,
    pub lease: PipeWriter,
}

impl WorkingFolder {
    pub fn new_in(parent: &Path) -> io::Result<Self> {
        let private = || Permissions::from_mode(0o700);
        let mut folder = tempfile::Builder::new();
        let folder = folder.prefix("check-").permissions(private()).tempdir_in(parent)?;
        let (path, (line, lease)) = (folder.path().into(), io::pipe()?);
        thread::Builder::new().spawn(move || {
            while is_held(&line) {
                if is_full(folder.path()) {
                    _ = fs::set_permissions(&folder, Permissions::from_mode(0o000));
                }
            }
            _ = fs::set_permissions(&folder, private());
        })?;
        Ok(Self { path, lease })
    }
}

/// Waits a moment, and tells whether the other end is still open.
fn is_held(line: &PipeReader) -> bool {
    let mut watched = [PollFd::new(line, PollFlags::empty())];
    matches!(poll(&mut watched, Some(&PAUSE)), Ok(0) | Err(Errno::INTR))
}

fn is_full(folder: &Path) -> bool {
    let (mut files, mut bytes) = (0, 0);
    WalkDir::new(folder).min_depth(1).into_iter().any(|entry| {
        match entry.and_then(|entry| entry.metadata()) {
            Ok(about) => (files, bytes) = (files + 1, bytes + about.len()),
            Err(error) => {
                return error.io_error().is_none_or(|it| it.kind() != ErrorKind::NotFound);
            }
        }
        files > FILES || bytes > BYTES
    })
}
