//! Gives the grader a digest of its own source, so that it reuses no marks of another build's.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for folder in
        ["src", "../syllabus/src", "../verdict/src", "../check/src", "../trace/src"].map(Path::new)
    {
        if folder.is_dir() {
            println!("cargo::rerun-if-changed={}", folder.display());
            hash(folder, &mut hasher)?;
        }
    }
    println!("cargo::rustc-env=GRADER_SOURCE={:08x}", hasher.finish() >> 32);
    Ok(())
}

fn hash(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_dir() {
        let paths = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
        let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        paths.iter().try_for_each(|path| hash(path, hasher))?;
    } else if path.is_file() && path.extension().is_some_and(|extension| extension == "rs") {
        fs::read_to_string(path)?.replace('\r', "").hash(hasher);
    }
    Ok(())
}
