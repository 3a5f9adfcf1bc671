//! A stage's file as it is handed out, and the one meaning of "untouched".

use std::path::Path;
use std::{fs, io};

use crate::{STARTERS, StageId, stub};

/// The starter of a stage in the course at `root`.
pub fn starter(root: &Path, id: &StageId) -> io::Result<String> {
    let read = |file| fs::read_to_string(root.join(file)).map(|text| text.replace("\r\n", "\n"));
    if root.join("solutions").is_dir() {
        stub::stage(&read(id.solution_file())?)
    } else {
        read(format!("{STARTERS}/{id}.rs").into())
    }
}

/// Whether `bytes` have no code but a starter's. A name in a comment is no work.
pub fn is_untouched(root: &Path, id: &StageId, bytes: &[u8]) -> bool {
    fingerprints(id, bytes).iter().any(|it| is_known(root, id, it))
}

/// Whether they have no comment of the student's either, so that nothing is lost with them.
pub fn is_replaceable(root: &Path, id: &StageId, bytes: &[u8]) -> bool {
    is_known(root, id, &fingerprints(id, bytes)[0])
}

fn is_known(root: &Path, id: &StageId, fingerprint: &String) -> bool {
    let released = fs::read_to_string(root.join(released(&id.topic))).unwrap_or_default();
    released.lines().any(|line| line == fingerprint)
        || starter(root, id).is_ok_and(|it| fingerprints(id, it.as_bytes()).contains(fingerprint))
}

/// The file that lists the [`fingerprints`] of each starter that a topic has had.
pub fn released(topic: &str) -> String {
    format!("crates/{topic}/starters.txt")
}

/// A stage's name with a hash (FNV-1a) of its text, and with one of its code alone. Neither has
/// what editors change as they save: white space, line ends and a byte order mark.
pub fn fingerprints(id: &StageId, bytes: &[u8]) -> [String; 2] {
    let text = String::from_utf8_lossy(bytes).replace('\u{feff}', "");
    let lines: String = text.lines().flat_map(|line| line.split("//").next()).collect();
    let code =
        lines.split("/*").map(|part| part.split_once("*/").map_or(part, |it| it.1)).collect();
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = |text: &str| stub::squeezed(text).bytes().fold(0xcbf2_9ce4_8422_2325, mix);
    [text, code].map(|text| format!("{} {:016x}", id.name, hash(&text)))
}
