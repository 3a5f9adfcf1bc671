//! `cargo warmup size`: the `files` stage on a real folder.

use std::path::PathBuf;

use program::{Console, Format, Result, bail, ensure};
use serde_json::json;

use crate::{Folder, Unreadable};

/// Add up the bytes of every file in a folder, at any depth
#[derive(clap::Args)]
pub struct Size {
    /// The folder; `.` is the one that you are in
    dir: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Size {
    pub fn run(
        self,
        size: fn(&Folder, &mut Vec<Unreadable>) -> u64,
        console: &mut Console,
    ) -> Result<()> {
        let folder = Folder::on_disk(&self.dir);
        let exists = self.dir.try_exists().unwrap_or(true); // If in doubt, listing it will tell.
        ensure!(exists, "there is no folder {folder:?}: check the spelling, or give `.`");
        ensure!(!self.dir.is_file(), "{folder:?} is a file: give the folder that it is in");

        console.if_too_deep = "make sure that `size` follows no link";
        let mut skipped = Vec::new();
        let bytes = size(&folder, &mut skipped);
        if let Some(whole) = skipped.iter().find(|it| it.path == self.dir) {
            bail!("{whole}; choose a folder that you can open");
        }

        match self.format {
            Format::Text => {
                skipped.iter().for_each(|unreadable| eprintln!("warning: {unreadable}"));
                let unit = if bytes == 1 { "byte" } else { "bytes" };
                let caveat = match skipped.len() {
                    0 => String::new(),
                    1 => ", not counting 1 unreadable folder".into(),
                    many => format!(", not counting {many} unreadable folders"),
                };
                writeln!(console, "{bytes} {unit} in {folder:?}{caveat}");
            }
            Format::Json => {
                let skipped: Vec<_> = (skipped.iter())
                    .map(|it| json!({ "path": it.path.to_string_lossy(), "reason": it.reason }))
                    .collect();
                let path = self.dir.to_string_lossy();
                writeln!(
                    console,
                    "{}",
                    json!({ "path": path, "bytes": bytes, "skipped": skipped })
                );
            }
        }
        Ok(())
    }
}
