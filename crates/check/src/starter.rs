//! A stage's file as it is handed out, and the one meaning of "untouched".

use std::path::Path;
use std::{fs, io};

use crate::{StageId, stub};

/// Where a handout, having no solutions to make them from, keeps its stubs.
pub const STARTERS: &str = ".course/starters";

/// The starter of a stage in the course at `root`.
pub fn starter(root: &Path, id: &StageId) -> io::Result<String> {
    let read = |file| fs::read_to_string(root.join(file)).map(|text| text.replace("\r\n", "\n"));
    if root.join("solutions").is_dir() {
        stub::stage(&read(id.solution_file())?)
    } else {
        read(format!("{STARTERS}/{id}.rs").into())
    }
}

/// Whether `bytes` are the stage's starter, of this release or an earlier one.
pub fn is_untouched(root: &Path, id: &StageId, bytes: &[u8]) -> bool {
    let ours = fingerprint(id, bytes);
    let released = fs::read_to_string(root.join(released(&id.topic))).unwrap_or_default();
    released.lines().any(|line| line == ours)
        || starter(root, id).is_ok_and(|starter| fingerprint(id, starter.as_bytes()) == ours)
}

/// The file that lists a [`fingerprint`] of each starter that a topic has had.
pub fn released(topic: &str) -> String {
    format!("crates/{topic}/starters.txt")
}

/// A stage's name, and a hash (FNV-1a) of a text without what editors change as they save:
/// white space, line ends and a byte order mark.
pub fn fingerprint(id: &StageId, bytes: &[u8]) -> String {
    let text = stub::squeezed(String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}'));
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{} {:016x}", id.name, text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}
