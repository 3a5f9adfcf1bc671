//! What is being graded, and by which rules.

use check::harness::{Limits, Seed, StageResult};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::json;
use syllabus::{Sources, StageId};

use crate::{Digest, Penalty, Points};

/// All that a grade depends on, apart from the submission. It is the same on every machine
/// with the same course and compiler.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    /// Its name in the policy, if that has several.
    pub name: Option<String>,
    pub stages: Vec<Task>,
    /// Results of format 1 have it only in their copy of the policy.
    pub late_penalty: Option<Penalty>,
    pub due: Option<Timestamp>,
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
    /// Those that the student is to write.
    #[serde(default)]
    pub functions: Vec<String>,
}

/// What stands between a student's code and the machine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Confinement {
    /// Landlock hides the files, seccomp the network and processes, and rlimits cap the rest.
    Landlock,
    /// As above, but files are hidden by their permissions: root runs the grader, and the
    /// student's code is compiled and run as `nobody`, one student at a time.
    OtherUser,
    Unconfined,
}

impl Assignment {
    pub fn max(&self) -> Points {
        self.stages.iter().map(|task| task.max).sum()
    }

    pub fn has_stage(&self, id: &StageId) -> bool {
        self.stages.iter().any(|task| task.id == *id)
    }

    /// Marks stored under this key still hold. Weights and decisions are not part of it.
    pub fn key(&self, sources: &Sources) -> Digest {
        let Self { seed, limits, confinement, course, toolchain, grader, .. } = self;
        let stages: Vec<_> = self.stages.iter().map(|task| &task.id).collect();
        let setting = json!([stages, seed, limits, confinement, course, toolchain, grader]);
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
