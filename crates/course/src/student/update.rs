//! `cargo course update`: a newer handout, brought in around the student's work.
//!
//! An update replaces the source of this very program, and half of one version does not build
//! with half of another. So it takes two steps. [`update`] copies the new handout into
//! [`INCOMING`], which changes nothing. [`finish`] points `cargo course` at that copy, brings the
//! files in, and points it back. It can be cut short and repeated any number of times.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use check::starter::is_replaceable;
use syllabus::contents::{self, ANSWERS, Contents, checksum};
use syllabus::keep::{self, ALIASES};
use syllabus::{Course, STARTERS, say};
use toml::Table;
use walkdir::WalkDir;
use zip::ZipArchive;

/// The new handout. While it has its list of contents, an update is under way.
const INCOMING: &str = ".course/incoming";

/// Where in that folder the student's own aliases wait.
const OWN_ALIASES: &str = "own-aliases.toml";

/// A handout is about a hundredth of this.
const MOST_MEGABYTES: u128 = 200;

pub fn update(course: &Course, handout: &Path) -> Result<()> {
    ensure!(!course.has_solutions(), "this is the full course, not a handout; use `git pull`");
    let unpacked = tempfile::tempdir()?;
    let newer = find(handout, unpacked.path())?;
    let mut ids = course.stages().map(|stage| stage.id.to_string());
    if let Some(id) = ids.find(|id| newer.stage(id).is_err()) {
        bail!("that handout lacks {id}, which you have here; unpack it in a folder of its own");
    }

    let _turn = take_turn(&course.root)?;
    finish(&course.root)?;
    if let Err(error) = receive(&course.root, &newer.root) {
        _ = fs::remove_dir_all(course.root.join(INCOMING));
        return Err(error.context("nothing was changed"));
    }
    finish(&course.root)
}

/// Finishes an update that was cut short, if there is one in or above `folder`.
pub fn resume_update(folder: Option<&Path>) -> Result<()> {
    let start = std::path::absolute(folder.unwrap_or(Path::new(".")))?;
    let Some(root) = start.ancestors().find(|root| is_under_way(root)) else { return Ok(()) };
    let _turn = take_turn(root)?;
    say!("Finishing the update that was cut short.");
    finish(root)
}

/// Gives a handout that was brought up to date the editor's settings that it lacks.
pub fn set_up_editor(root: &Path) {
    for path in Contents::read(root).iter().flat_map(Contents::paths) {
        let own = path.strip_prefix(contents::EDITOR).map(|it| it.trim_start_matches('/'));
        if let Some(own) = own.filter(|own| !root.join(own).exists()) {
            _ = fs::read(root.join(path)).map(|bytes| keep::write(root, own, &bytes));
        }
    }
}

/// The handout in a zip or a folder, which may lie inside others.
fn find(handout: &Path, scratch: &Path) -> Result<Course> {
    let folder = if handout.is_dir() { handout } else { unpack(handout, scratch)? };
    let mut folders = WalkDir::new(folder).max_depth(2).into_iter().flatten();
    match folders.find(|folder| folder.path().join(contents::FILE).exists()) {
        Some(found) => Course::find(Some(found.path())),
        None => bail!("{} is not a handout: it has no {}", handout.display(), contents::FILE),
    }
}

fn unpack<'a>(zip: &Path, folder: &'a Path) -> Result<&'a Path> {
    let (name, open) = (zip.display(), || anyhow::Ok(ZipArchive::new(File::open(zip)?)?));
    let mut archive = open()
        .with_context(|| format!("give the folder or zip of a handout; {name} is not one"))?;
    let size = archive.decompressed_size().unwrap_or_default();
    ensure!(size <= MOST_MEGABYTES * 1_000_000, "{name} holds more than {MOST_MEGABYTES} MB");
    archive.extract(folder).context(format!("cannot unpack {name} in {}", folder.display()))?;
    Ok(folder)
}

/// Waits for any other `cargo course` that is updating this folder.
fn take_turn(root: &Path) -> Result<File> {
    fs::create_dir_all(root.join("target"))?;
    let lock = File::create(root.join("target/update.lock"))?;
    // Some network drives have no locks.
    _ = lock.lock();
    Ok(lock)
}

fn is_under_way(root: &Path) -> bool {
    root.join(INCOMING).join(contents::FILE).exists()
}

/// Copies the handout in `newer` to [`INCOMING`], with its list of contents last.
fn receive(root: &Path, newer: &Path) -> Result<()> {
    let incoming = root.join(INCOMING);
    _ = fs::remove_dir_all(&incoming);
    Contents::read(root)?;
    let own = keep::read(root, ALIASES)?.or(keep::read(newer, ALIASES)?);
    keep::write(&incoming, OWN_ALIASES, &own.unwrap_or_default())?;
    own_aliases(&incoming)?;
    for path in Contents::read(newer)?.paths().chain([contents::FILE]) {
        let lack = || format!("that handout lacks {path}; download it again");
        keep::write(&incoming, path, &keep::read(newer, path)?.with_context(lack)?)?;
    }
    Ok(())
}

fn own_aliases(incoming: &Path) -> Result<Table> {
    let text = syllabus::read(&incoming.join(OWN_ALIASES))?;
    text.parse().with_context(|| format!("{ALIASES} is damaged"))
}

fn finish(root: &Path) -> Result<()> {
    if !is_under_way(root) {
        return Ok(());
    }
    let newer = Course::find(Some(&root.join(INCOMING)))?;
    let (old, new) = (Contents::read(root)?, Contents::read(&root.join(INCOMING))?);
    let update = Update { root: root.into(), newer, old, new };
    update.carry_out().context("your work is safe; to finish the update, fix this and run it again")
}

struct Update {
    root: PathBuf,
    /// The course in [`INCOMING`].
    newer: Course,
    old: Contents,
    new: Contents,
}

impl Update {
    fn carry_out(&self) -> Result<()> {
        let Self { root, newer, old, new } = self;
        self.divert_cargo()?;
        let mut written = 0;
        for path in new.paths().filter(|path| *path != ALIASES) {
            written += usize::from(self.bring_in(path)?);
        }
        self.remove_leftovers()?;
        keep::write(root, ALIASES, &fs::read(newer.root.join(OWN_ALIASES))?)?;
        written += usize::from(self.bring_in(ALIASES)?);

        // One move both records the new files and ends the update.
        fs::rename(newer.root.join(contents::FILE), root.join(contents::FILE))?;
        _ = fs::remove_dir_all(&newer.root);
        for stage in newer.stages().filter(|stage| !old.lists(&stage.id.file())) {
            say!("New stage: {}", stage.id);
        }
        if new.paths().any(|path| path.starts_with(ANSWERS) && !old.lists(path)) {
            say!("New answers are in {ANSWERS}");
        }
        say!("Up to date. Files brought in: {written}.");
        Ok(())
    }

    /// Has `cargo course` build from the new handout, which is whole.
    fn divert_cargo(&self) -> Result<()> {
        let workspace = format!("--manifest-path={}", self.newer.root.join("Cargo.toml").display());
        let mut config = own_aliases(&self.newer.root)?;
        if let Some(aliases) = config.entry("alias").or_insert(Table::new().into()).as_table_mut() {
            aliases.insert("course".into(), vec!["run", &workspace, "-p", "course", "--"].into());
        }
        if let Some(build) = config.entry("build").or_insert(Table::new().into()).as_table_mut() {
            build.entry("target-dir").or_insert("target".into());
        }
        keep::write(&self.root, ALIASES, config.to_string().as_bytes())
    }

    /// Writes the new version of a file, unless the student's is to stay. Says whether it did.
    fn bring_in(&self, path: &str) -> Result<bool> {
        let Self { root, newer, old, .. } = self;
        let new = fs::read(newer.root.join(path))?;
        let stage = newer.stages().find(|stage| stage.id.file() == path);
        let is_work = |here: &[u8]| {
            let is_starter = stage.is_some_and(|it| is_replaceable(&newer.root, &it.id, here));
            !(here.is_empty() || is_starter || old.holds(path, here))
        };
        match (keep::read(root, path)?, stage) {
            (Some(here), _) if checksum(&here) == checksum(&new) => return Ok(false),
            (Some(here), _) if is_work(&here) && old.holds(path, &new) => return Ok(false),
            (Some(here), Some(stage)) if is_work(&here) => {
                say!("Left your {path} alone. Its new starter is {STARTERS}/{}.rs", stage.id);
                return Ok(false);
            }
            (Some(here), None) if is_work(&here) => say!("{}", keep::replace(root, path, &new)?),
            _ => keep::write(root, path, &new)?,
        }
        Ok(true)
    }

    /// Removes what is no longer handed out, unless it was edited or is an answer, and the
    /// drafts of writes that were cut short.
    fn remove_leftovers(&self) -> Result<()> {
        let Self { root, old, new, .. } = self;
        for path in old.paths().filter(|path| !new.lists(path) && !path.starts_with(ANSWERS)) {
            if keep::read(root, path)?.is_some_and(|here| old.holds(path, &here)) {
                keep::remove(root, path)?;
            }
        }
        let entries = WalkDir::new(root).into_iter();
        for entry in entries.filter_entry(|entry| entry.path() != root.join("target")).flatten() {
            if program::is_draft(entry.path()) {
                _ = fs::remove_file(entry.path());
            }
        }
        Ok(())
    }
}
