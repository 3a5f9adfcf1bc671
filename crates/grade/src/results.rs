//! The results folder. Each file in it is replaced whole or not at all.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use marks::{Record, StudentId};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use syllabus::disk::{self, replace};

use crate::{Plan, Summary};

/// The layout of the stored JSON.
const FORMAT: u64 = 2;

const PLAN: &str = "assignment.json";
const SUMMARY: &str = "class.json";
const RECORD: &str = "result.json";
pub const GRADES: &str = "grades.csv";
pub const CLASS_PAGE: &str = "index.html";
pub const GRADEBOOK: &str = "gradebook.csv";
pub const FEEDBACK: &str = "feedback.zip";

/// What a run writes or removes without asking.
const OURS: [&str; 8] =
    [PLAN, SUMMARY, GRADES, CLASS_PAGE, GRADEBOOK, FEEDBACK, "students", "similarity"];

#[derive(Clone)]
pub struct Results {
    pub folder: PathBuf,
}

impl Results {
    /// Nothing is made until something is written.
    pub fn open(folder: &Path) -> Result<Self> {
        // Looked for first: another run may be starting, and it writes its plan before the rest.
        if let Some(file) = OURS.iter().map(|name| folder.join(name)).find(|it| it.exists()) {
            let is_ours = load::<Plan>(&folder.join(PLAN))?.is_some();
            ensure!(is_ours, "{} is not the grader's; choose another --out", file.display());
        }
        Ok(Self { folder: folder.into() })
    }

    /// Keeps other writers out for as long as the file is open. `waiting` is told of any wait.
    pub fn lock(&self, waiting: impl FnOnce()) -> Result<File> {
        let open = |()| File::options().append(true).create(true).open(self.folder.join(".lock"));
        let cure = || format!("cannot write in {}; choose another folder", self.folder.display());
        let lock = fs::create_dir_all(&self.folder).and_then(open).with_context(cure)?;
        // Some cluster file systems have no locks, and are used without.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            waiting();
            lock.lock()?;
        }
        Ok(lock)
    }

    pub fn wait_for_lock(&self) -> Result<File> {
        self.lock(|| eprintln!("Waiting for another run that is using {}.", self.folder.display()))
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

    pub fn finished(&self) -> Result<Summary> {
        let (name, cure) = (self.folder.display(), "give the --out of `grade run`");
        self.summary()?.with_context(|| format!("{name} holds no finished run; {cure}"))
    }

    pub fn record(&self, student: &StudentId) -> Result<Option<Record>> {
        load(&self.student(student).join(RECORD))
    }

    pub fn student(&self, student: &StudentId) -> PathBuf {
        self.folder.join("students").join(student)
    }

    pub(crate) fn begin(&self, plan: &Plan) -> Result<()> {
        store(&self.folder.join(PLAN), plan)?;
        _ = fs::remove_file(self.folder.join(SUMMARY));
        // Markers' files are copied in here.
        Ok(fs::create_dir_all(self.folder.join("marks"))?)
    }

    pub(crate) fn add(&self, record: &Record) -> Result<()> {
        store(&self.student(&record.grade.student).join(RECORD), record)
    }

    pub(crate) fn finish(&self, summary: &Summary) -> Result<()> {
        store(&self.folder.join(PLAN), &summary.plan)?;
        store(&self.folder.join(SUMMARY), summary)
    }
}

fn store(file: &Path, content: &impl Serialize) -> Result<()> {
    let fields = serde_json::to_string(content)?;
    replace(file, format!("{{\"format\":{FORMAT},{}\n", &fields[1..]).as_bytes())
}

/// A damaged file counts as none.
fn load<T: DeserializeOwned>(file: &Path) -> Result<Option<T>> {
    let Some(bytes) = disk::read_if_there(file)? else { return Ok(None) };
    if bytes.starts_with(format!("{{\"format\":{FORMAT},").as_bytes()) {
        return Ok(serde_json::from_slice(&bytes).ok());
    }
    let Ok(mut stored @ Value::Object(_)) = serde_json::from_slice(&bytes) else { return Ok(None) };
    let format = stored["format"].as_u64().unwrap_or(0);
    ensure!(format <= FORMAT, "{} was written by a newer release of grade", file.display());
    if format == 1 && stored.get("marks").is_some() {
        stored["history"] = history(&stored);
    }
    Ok(serde_json::from_value(stored).ok())
}

/// What a record of format 1 says of how the work came.
fn history(record: &Value) -> Value {
    let old = &record["history"];
    let is_late = old["late"].as_bool().or(record["grade"]["late"].as_bool()) == Some(true);
    let seen = [&old["origin"]["added"]["instead_of"], &old["work"]];
    json!({
        "arrival": if is_late { "late" } else { "on_time" },
        "seen": Vec::from_iter(seen.into_iter().filter(|digest| digest.is_string())),
        "is_in_question": !old["change"].is_null(),
    })
}
