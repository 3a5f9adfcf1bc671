//! `cargo course update`: a newer handout, brought in around the student's work.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use syllabus::{Course, STARTERS};
use walkdir::WalkDir;

use crate::contents::{self, Contents, checksum};
use crate::{archive, keep};

pub fn update(course: &Course, handout: &Path) -> Result<()> {
    ensure!(!course.has_solutions(), "this is the full course, not a handout; use `git pull`");
    let unpacked = tempfile::tempdir()?;
    let newer = find(handout, unpacked.path()).with_context(|| {
        format!("give the folder or zip of a handout; {} is not one", handout.display())
    })?;
    let newer = Course::find(Some(&newer))?;
    if let Some(stage) = course.stages().find(|stage| newer.stage(&stage.id.to_string()).is_err()) {
        anyhow::bail!(
            "that handout lacks {}, which you have here; unpack it in a folder of its own",
            stage.id
        );
    }

    // Read everything first, so that a damaged handout changes nothing.
    let (old, new) = (Contents::read(&course.root)?, Contents::read(&newer.root)?);
    let mut files = Vec::new();
    for path in new.paths() {
        let bytes = fs::read(newer.root.join(path));
        files.push((path, bytes.with_context(|| format!("{path} is missing; download it again"))?));
    }

    let mut written = 0;
    for (path, bytes) in &files {
        let stage = newer.stages().find(|stage| stage.id.file() == *path);
        match (read_if_there(&course.root.join(path))?, stage) {
            (Some(here), _) if checksum(&here) == checksum(bytes) => continue,
            (Some(here), Some(stage)) if !old.holds(path, &here) => {
                if !old.holds(path, bytes) {
                    say!("Left your {path} alone. Its new starter is {STARTERS}/{}.rs", stage.id);
                }
                continue;
            }
            (Some(here), None) if !old.holds(path, &here) => {
                if old.holds(path, bytes) {
                    continue;
                }
                say!("{}", keep::replace(&course.root, path, bytes)?);
            }
            _ => keep::write(&course.root, path, bytes)?,
        }
        written += 1;
    }
    for path in old.paths().filter(|path| new.paths().all(|kept| kept != *path)) {
        if read_if_there(&course.root.join(path))?.is_some_and(|here| old.holds(path, &here)) {
            fs::remove_file(course.root.join(path))?;
        }
    }
    keep::write(&course.root, contents::FILE, &serde_json::to_vec_pretty(&new)?)?;

    for stage in newer.stages().filter(|stage| course.stage(&stage.id.to_string()).is_err()) {
        say!("New stage: {}", stage.id);
    }
    say!("Up to date. Files brought in: {written}.");
    Ok(())
}

/// The handout's own folder, which may lie inside others.
fn find(handout: &Path, scratch: &Path) -> Result<PathBuf> {
    let mut folder = handout;
    if !handout.is_dir() {
        archive::unpack(handout, scratch)?;
        folder = scratch;
    }
    let mut folders = WalkDir::new(folder).max_depth(2).into_iter().flatten();
    let found = folders.find(|folder| folder.path().join(contents::FILE).exists());
    Ok(found.with_context(|| format!("it has no {}", contents::FILE))?.into_path())
}

fn read_if_there(file: &Path) -> Result<Option<Vec<u8>>> {
    let bytes = file.exists().then(|| fs::read(file)).transpose();
    bytes.with_context(|| format!("cannot read {}", file.display()))
}
