//! The results folder. Each file in it is replaced whole or not at all.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use check::harness::StageResults;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use syllabus::Sources;

use crate::cli::say;
use crate::disk::{self, replace};
use crate::intake::{Note, StudentId, Submission, decode};
use crate::report::{self, Reader};
use crate::similarity::Identical;
use crate::{Assignment, Case, Digest, Grade, History, Policy, Shard, gradebook, handback};

/// The layout of the stored JSON.
const FORMAT: u32 = 1;

const PLAN: &str = "assignment.json";
const SUMMARY: &str = "class.json";
const POLICY: &str = "policy.toml";
const RECORD: &str = "result.json";
/// Holds a digest of the policy as it was copied in, to tell whether it has been edited here.
const POLICY_COPIED: &str = ".policy";

/// What a run writes or removes without asking.
const OURS: [&str; 8] = [
    PLAN,
    SUMMARY,
    "grades.csv",
    "index.html",
    "students",
    "similarity",
    gradebook::FILE,
    handback::FILE,
];

/// What a run sets out to do. It is stored first, so that the seed outlives an interruption.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub assignment: Assignment,
    /// Of the ids of the whole class, in all shards.
    pub class: Digest,
    pub shard: Option<Shard>,
    /// Those who are graded in this folder.
    #[serde(default)]
    pub students: Vec<StudentId>,
}

/// What a finished run found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub plan: Plan,
    /// In the order of the students' ids.
    pub grades: Vec<Grade>,
    /// The files of the download that belong to no student.
    pub ignored: Vec<String>,
    pub identical: Vec<Identical>,
}

/// All that is known of one student.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub key: Digest,
    pub grade: Grade,
    pub notes: Vec<Note>,
    pub marks: StageResults,
    /// The sources, by their paths in the course.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
    /// The first release kept none, and no files.
    #[serde(default)]
    pub history: Option<History>,
}

impl Record {
    pub fn new(case: &Case, marks: StageResults, assignment: &Assignment, policy: &Policy) -> Self {
        let Submission { sources, notes } = &case.submission;
        let text = |(path, bytes): (&str, _)| (path.into(), String::from_utf8_lossy(bytes).into());
        Self {
            key: assignment.key(sources),
            grade: Grade::new(case, &marks, assignment, policy),
            notes: notes.clone(),
            marks,
            files: sources.files().map(text).collect(),
            history: Some(case.history.clone()),
        }
    }

    pub fn submission(&self) -> Result<Submission> {
        let mut sources = Sources::default();
        for (path, text) in &self.files {
            sources.insert(path.clone(), text.clone().into())?;
        }
        Ok(Submission { sources, notes: self.notes.clone() })
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: u32,
    #[serde(flatten)]
    content: T,
}

/// A results folder, which no other run can use meanwhile.
pub struct Results {
    pub folder: PathBuf,
    _lock: File,
}

impl Results {
    /// Opens or makes the folder. If another run has it, this waits its turn.
    pub fn open(folder: &Path) -> Result<Self> {
        let cannot = || format!("cannot write in {}; choose another folder", folder.display());
        // Looked for first: another run may be starting, and it writes its plan before the rest.
        if let Some(name) = OURS.iter().find(|name| folder.join(name).exists()) {
            ensure!(
                load::<Plan>(&folder.join(PLAN))?.is_some(),
                "{} is not the grader's; choose another --out",
                folder.join(name).display()
            );
        }
        fs::create_dir_all(folder).with_context(cannot)?;
        let lock = File::options().append(true).create(true).open(folder.join(".lock"));
        let lock = lock.with_context(cannot)?;
        // Some cluster file systems have no locks, and are used without.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            eprintln!("Waiting for another run that is using {}.", folder.display());
            lock.lock()?;
        }
        Ok(Self { folder: folder.into(), _lock: lock })
    }

    /// The policy that the last run here used, if it had one.
    pub fn kept_policy(&self) -> Option<PathBuf> {
        Some(self.folder.join(POLICY)).filter(|file| file.exists())
    }

    pub fn plan(&self) -> Result<Option<Plan>> {
        load(&self.folder.join(PLAN))
    }

    /// The last run's findings, if it came to its end.
    pub fn summary(&self) -> Result<Option<Summary>> {
        let plan = self.plan()?;
        let summary: Option<Summary> = load(&self.folder.join(SUMMARY))?;
        Ok(summary.filter(|summary| Some(&summary.plan) == plan.as_ref()))
    }

    pub fn record(&self, student: &StudentId) -> Result<Option<Record>> {
        load(&self.student(student).join(RECORD))
    }

    pub fn student(&self, student: &StudentId) -> PathBuf {
        self.folder.join("students").join(student)
    }

    pub(crate) fn begin(&self, plan: &Plan, policy: Option<&str>) -> Result<()> {
        store(&self.folder.join(PLAN), plan)?;
        if self.folder.join(SUMMARY).exists() {
            fs::remove_file(self.folder.join(SUMMARY))?;
        }
        policy.map_or(Ok(()), |text| self.keep_policy(text))
    }

    /// Copies a policy in. What was written in the last copy is not lost.
    fn keep_policy(&self, text: &str) -> Result<()> {
        let (file, stamp) = (self.folder.join(POLICY), self.folder.join(POLICY_COPIED));
        if let Some(kept) = self.kept_policy().map(fs::read).transpose()? {
            if decode(&kept) == text {
                return Ok(());
            }
            if fs::read_to_string(&stamp).ok() != Some(Digest::of([&kept]).to_string()) {
                let spare = disk::spare_name(&file);
                replace(&spare, &kept)?;
                say(&format!(
                    "What you wrote in {} no longer applies. It is kept as {}.",
                    file.display(),
                    spare.display()
                ));
            }
        }
        replace(&file, text.as_bytes())?;
        replace(&stamp, Digest::of([text]).to_string().as_bytes())
    }

    pub(crate) fn add(&self, record: &Record, assignment: &Assignment) -> Result<()> {
        let folder = self.student(&record.grade.student);
        store(&folder.join(RECORD), record)?;
        for reader in [Reader::Student, Reader::Instructor] {
            let page = report::feedback(record, assignment, reader);
            replace(&folder.join(reader.file()), page.as_bytes())?;
        }
        let text = report::feedback_text(record, assignment);
        replace(&folder.join(report::FEEDBACK_TEXT), text.as_bytes())
    }

    pub(crate) fn has_pages(&self, student: &StudentId) -> bool {
        let pages = [Reader::Student.file(), Reader::Instructor.file(), report::FEEDBACK_TEXT];
        pages.iter().all(|page| self.student(student).join(page).exists())
    }

    pub(crate) fn finish(&self, summary: &Summary) -> Result<()> {
        replace(&self.folder.join("grades.csv"), &report::grades(summary)?)?;
        replace(&self.folder.join("index.html"), report::class(summary).as_bytes())?;
        store(&self.folder.join(SUMMARY), summary)
    }
}

fn store(file: &Path, content: &impl Serialize) -> Result<()> {
    let json = serde_json::to_string(&Stored { format: FORMAT, content })?;
    replace(file, (json + "\n").as_bytes())
}

/// A damaged file counts as none, since all in it can be worked out again.
fn load<T: DeserializeOwned>(file: &Path) -> Result<Option<T>> {
    let bytes = match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        bytes => bytes.with_context(|| format!("cannot read {}", file.display()))?,
    };
    if let Ok(Stored { format: FORMAT, content }) = serde_json::from_slice(&bytes) {
        return Ok(Some(content));
    }
    let format = serde_json::from_slice(&bytes).map_or(0, |it: Stored<()>| it.format);
    ensure!(format <= FORMAT, "{} was written by a newer release of grade", file.display());
    Ok(None)
}
