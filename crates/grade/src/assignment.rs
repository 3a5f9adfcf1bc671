//! What is being graded, and the digests that say when a stored result still holds.

use std::path::PathBuf;
use std::{fmt, fs};

use anyhow::{Context, Result};
use check::harness::{Limits, Seed, StageResult};
use serde::{Deserialize, Serialize};
use syllabus::{Course, Sources, Stage, StageId, Toolchain, Topic};
use walkdir::WalkDir;

use crate::{Confinement, Points, Policy};

/// The crates, besides the kits, whose code has a say in a verdict.
const JUDGES: [&str; 4] = ["check", "check/macro", "trace", "trace/macro"];

/// All that a grade depends on, apart from the submission. It is the same on every machine
/// with the same course and compiler.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    pub stages: Vec<Task>,
    pub seed: Seed,
    pub limits: Limits,
    pub confinement: Confinement,
    /// The checks, the reference, the kits, the harness and the versions of their libraries.
    pub course: Digest,
    pub toolchain: String,
    pub grader: String,
    pub policy: Digest,
    /// Students may see the inputs of hidden checks that they fail.
    #[serde(default)]
    pub reveal: bool,
}

/// A stage that is graded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub id: StageId,
    pub title: String,
    pub max: Points,
    pub notes: String,
}

/// A hash, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(String);

impl Assignment {
    /// The policy's seed comes first, then the one `stored` by an earlier run. The first run
    /// takes it from the course's files, so that shards agree without meeting.
    pub fn new(
        course: &Course,
        stages: &[&Stage],
        policy: &Policy,
        confinement: Confinement,
        stored: Option<Seed>,
    ) -> Result<Self> {
        let mut parts = Vec::new();
        for file in judging_files(course, stages)? {
            let bytes = fs::read(course.root.join(&file));
            let mut bytes = bytes.with_context(|| format!("cannot read {}", file.display()))?;
            bytes.retain(|&byte| byte != b'\r');
            parts.extend([file.to_string_lossy().replace('\\', "/").into_bytes(), bytes]);
        }
        let digest = Digest::of(parts);
        let task = |stage: &&Stage| Task {
            id: stage.id.clone(),
            title: stage.title.clone(),
            max: policy.worth(stage),
            notes: stage.notes.clone(),
        };
        Ok(Self {
            stages: stages.iter().map(task).collect(),
            seed: policy.seed.or(stored).unwrap_or(Seed(digest.number())),
            limits: policy.limits(),
            confinement,
            course: digest,
            toolchain: Toolchain::version(course)?,
            grader: concat!(env!("CARGO_PKG_VERSION"), "+", env!("GRADER_SOURCE")).into(),
            policy: Digest::of([&policy.text]),
            reveal: false,
        })
    }

    pub fn max(&self) -> Points {
        self.stages.iter().map(|task| task.max).sum()
    }

    /// Marks stored under this key still hold. Weights and overrides are not part of it.
    pub fn key(&self, sources: &Sources) -> Digest {
        let Self { seed, limits, confinement, course, toolchain, grader, .. } = self;
        let stages: Vec<_> = self.stages.iter().map(|task| &task.id).collect();
        let setting =
            serde_json::json!([stages, seed, limits, confinement, course, toolchain, grader]);
        let setting = setting.to_string();
        let files = sources.files().flat_map(|(path, bytes)| [path.as_bytes(), bytes]);
        Digest::of(files.chain([setting.as_bytes()]))
    }
}

impl Task {
    /// Each check carries an equal part of the points.
    pub fn earned_by(&self, result: &StageResult) -> Points {
        self.max.share(result.passed(), result.checks.len())
    }
}

impl Digest {
    pub fn of(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut hasher = blake3::Hasher::new();
        for part in parts {
            hasher.update(&(part.as_ref().len() as u64).to_le_bytes()).update(part.as_ref());
        }
        Self(hasher.finalize().to_string())
    }

    /// Enough of it for a person to copy.
    pub fn short(&self) -> String {
        self.0.chars().take(8).collect()
    }

    /// Its first 48 bits, which any reader of JSON holds exactly.
    pub fn number(&self) -> u64 {
        let digits = self.0.chars().take(12).filter_map(|digit| digit.to_digit(16));
        digits.fold(0, |number, digit| number * 16 + u64::from(digit))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The topics that must be compiled to check `stages`, in course order.
pub(crate) fn topics_for<'a>(course: &'a Course, stages: &[&Stage]) -> Vec<&'a Topic> {
    let graded = stages.iter().flat_map(|stage| course.topic(&stage.id.topic));
    let needed: Vec<&Topic> = graded.flat_map(|topic| course.built_on(topic)).collect();
    course.topics.iter().filter(|topic| needed.iter().any(|it| it.name == topic.name)).collect()
}

/// The files that decide the verdicts on `stages`, from the top of the course and in order.
pub(crate) fn judging_files(course: &Course, stages: &[&Stage]) -> Result<Vec<PathBuf>> {
    let mut folders: Vec<String> = JUDGES.map(|name| format!("crates/{name}/src")).into();
    for Topic { name, .. } in topics_for(course, stages) {
        folders.push(format!("crates/{name}"));
        folders.extend(["src", "hidden"].map(|folder| format!("solutions/{name}/{folder}")));
    }
    let mut files: Vec<PathBuf> = ["Cargo.toml", "Cargo.lock"].map(PathBuf::from).into();
    for folder in folders {
        let walk = WalkDir::new(course.root.join(folder)).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| entry.file_name() != ".DS_Store") {
            let entry = entry?;
            if entry.path().is_file() {
                files.push(entry.path().strip_prefix(&course.root)?.into());
            }
        }
    }
    Ok(files)
}
