//! The folder `marks/`, with a file for each marker. Files only grow, so they merge by copying.
//!
//! Copying a whole folder can put an old version of a file over a newer one. So each version is
//! also kept under a name of its own, in `.kept/`, until a later version holds all of it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use syllabus::disk;

use crate::{Decision, Digest, Ruling, StudentId};

const FORMAT: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    format: Option<u32>,
    #[serde(default)]
    decision: Vec<Decision>,
}

/// Every decision about one assignment.
#[derive(Default)]
pub struct Decisions {
    folder: PathBuf,
    /// Each marker's, in the order that they were made, and each as it is stored.
    all: Vec<(Decision, String)>,
    replaced: HashSet<String>,
    /// The files, as they were when last read or written.
    seen: Vec<(PathBuf, u64, Option<SystemTime>)>,
}

impl Decisions {
    pub fn open(results: &Path) -> Result<Self> {
        let mut decisions = Self { folder: results.join("marks"), ..Self::default() };
        decisions.refresh().map(|_| decisions)
    }

    /// Reads the files again if someone else has changed them, and says whether that was so.
    pub fn refresh(&mut self) -> Result<bool> {
        let seen = listing(&self.folder);
        if seen == self.seen {
            return Ok(false);
        }
        let mut fresh = Self { folder: self.folder.clone(), ..Self::default() };
        let mut ids = HashSet::new();
        for (file, ..) in &seen {
            let marker = file.file_stem().unwrap_or_default().to_string_lossy();
            let kept = listing(&self.kept(&marker)).into_iter().map(|it| it.0);
            for file in [file.clone()].into_iter().chain(kept) {
                let read = || -> Result<Stored> { Ok(toml::from_str(&disk::read(&file)?)?) };
                let stored =
                    read().with_context(|| format!("fix {}, or copy it again", file.display()))?;
                ensure!(stored.format <= Some(FORMAT), "{} needs a newer release", file.display());
                for decision in stored.decision.into_iter().filter(|it| ids.insert(it.id.clone())) {
                    fresh.push(&marker, decision)?;
                }
            }
        }
        *self = Self { seen, replaced: fresh.find_replaced(), ..fresh };
        Ok(true)
    }

    /// Those that nothing has replaced.
    pub fn standing(&self) -> impl DoubleEndedIterator<Item = &Decision> + Clone {
        self.all().filter(|it| it.ruling != Ruling::Undo && !self.replaced.contains(&it.id))
    }

    fn all(&self) -> impl DoubleEndedIterator<Item = &Decision> + Clone {
        self.all.iter().map(|(decision, _)| decision)
    }

    /// A decision that is undone replaces nothing, so the one before it stands again.
    fn find_replaced(&self) -> HashSet<String> {
        let undos = self.all().filter(|it| it.ruling == Ruling::Undo);
        let undone: HashSet<&String> = undos.flat_map(|it| &it.replaces).collect();
        self.all()
            .filter(|it| !undone.contains(&it.id))
            .flat_map(|it| it.replaces.clone())
            .collect()
    }

    /// Those that stand about one student or, with none, the rubric.
    pub fn about(&self, student: Option<&StudentId>) -> Vec<&Decision> {
        self.standing().filter(|it| it.student.as_ref() == student).collect()
    }

    /// It changes with every decision that can bear on a student's grade.
    pub fn stamp(&self, student: &StudentId) -> String {
        let all = [self.about(Some(student)), self.about(None)].concat();
        Digest::of(all.iter().map(|it| it.content() + &it.digest)).short()
    }

    /// Stores decisions as one act: all of them, or none.
    pub fn add(&mut self, marker: &str, decisions: Vec<Decision>) -> Result<()> {
        if decisions.is_empty() {
            return Ok(());
        }
        fs::create_dir_all(&self.folder)?;
        let lock = File::create(self.folder.join(".lock"))?;
        _ = lock.lock(); // Some network drives have no locks.
        self.refresh()?;
        self.seen.clear(); // If the write fails, what is in memory is not believed.
        let act =
            Digest::of([format!("{marker} {:?} {}", SystemTime::now(), self.all.len())]).short();
        for (number, decision) in decisions.into_iter().enumerate() {
            let id = format!("{act}-{number}");
            self.push(marker, Decision { id, act: act.clone(), ..decision })?;
        }
        self.replaced = self.find_replaced();
        let own = self.all.iter().filter(|(it, _)| it.marker == marker);
        let text =
            own.fold(format!("format = {FORMAT}\n"), |text, (_, stored)| text + "\n" + stored);
        let older = listing(&self.kept(marker));
        disk::replace(&self.folder.join(format!("{marker}.toml")), text.as_bytes())?;
        disk::replace(&self.kept(marker).join(format!("{act}.toml")), text.as_bytes())?;
        older.iter().for_each(|(file, ..)| _ = fs::remove_file(file));
        self.seen = listing(&self.folder);
        Ok(())
    }

    /// Brings in what a person wrote elsewhere, such as in a policy. The file `stamp` remembers
    /// what was there last time, so that a line which has been deleted is undone.
    pub fn import(&mut self, marker: &str, stamp: &Path, written: Vec<Decision>) -> Result<()> {
        let before = fs::read_to_string(stamp).unwrap_or_default();
        let now: String = written.iter().map(|it| it.content() + "\n").collect();
        if now == before {
            return Ok(());
        }
        let is_gone = |it: &&Decision| {
            it.marker == marker && before.contains(&it.content()) && !now.contains(&it.content())
        };
        let undone = Vec::from_iter(self.all().filter(is_gone).map(Decision::undoing));
        let new = written.into_iter().filter(|it| !before.contains(&it.content()));
        self.add(marker, undone.into_iter().chain(new).collect())?;
        disk::replace(stamp, now.as_bytes())
    }

    /// Takes in the decisions of another folder.
    pub fn copy_from(&mut self, other: &Self) -> Result<()> {
        for (file, ..) in &other.seen {
            let marker = file.file_stem().unwrap_or_default().to_string_lossy();
            let bytes = fs::read(file)?;
            let copy = self.kept(&marker).join(Digest::of([&bytes]).short() + ".toml");
            disk::replace(&copy, &bytes)?;
            let own = self.folder.join(format!("{marker}.toml"));
            File::options().append(true).create(true).open(own)?;
        }
        self.seen.clear();
        self.refresh().map(drop)
    }

    fn push(&mut self, marker: &str, decision: Decision) -> Result<()> {
        let stored = toml::to_string(&Stored { format: None, decision: vec![decision.clone()] })?;
        self.all.push((Decision { marker: marker.into(), ..decision }, stored));
        Ok(())
    }

    fn kept(&self, marker: &str) -> PathBuf {
        self.folder.join(".kept").join(marker)
    }
}

/// Each TOML file in a folder, with its size and its date.
fn listing(folder: &Path) -> Vec<(PathBuf, u64, Option<SystemTime>)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_shown = |name: &str| name.ends_with(".toml") && !name.starts_with('.');
    let entries = entries.filter(|entry| is_shown(&entry.file_name().to_string_lossy()));
    let about = |entry: fs::DirEntry| {
        entry.metadata().map(|it| (entry.path(), it.len(), it.modified().ok()))
    };
    entries.flat_map(about).sorted().collect()
}
