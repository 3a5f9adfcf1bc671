//! Zip files: handouts and submissions.

use std::fs::File;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// A handout is about a hundredth of this.
const MOST_MEGABYTES: u128 = 200;

pub fn write<'a>(out: &Path, files: impl Iterator<Item = (String, &'a [u8])>) -> Result<()> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    program::write_whole(out, &zip.finish()?.into_inner()).with_context(|| {
        format!("cannot write {}; choose a folder that has room and is yours", out.display())
    })
}

pub fn unpack(zip: &Path, folder: &Path) -> Result<()> {
    let open = || anyhow::Ok(ZipArchive::new(File::open(zip)?)?);
    let name = zip.display();
    let mut archive = open()
        .with_context(|| format!("give the folder or zip of a handout; {name} is not one"))?;
    let size = archive.decompressed_size().unwrap_or_default();
    ensure!(size <= MOST_MEGABYTES * 1_000_000, "{name} holds more than {MOST_MEGABYTES} MB");
    archive.extract(folder).with_context(|| format!("cannot unpack {name} in {}", folder.display()))
}
