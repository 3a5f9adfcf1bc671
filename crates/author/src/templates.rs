//! Texts that hold several files, each under a line `=== <path>`.

pub const EDITOR: &str = include_str!("../templates/editor.txt");
pub const TOPIC: &str = include_str!("../templates/topic.txt");

/// Each file's path and text.
pub fn templates(all: &str) -> impl Iterator<Item = (&str, &str)> {
    let files = all.split("=== ").filter_map(|file| file.split_once('\n'));
    files.map(|(path, text)| (path.trim_end(), text))
}
