//! The instructor's policy file: weights, a late penalty, and exceptions for single students.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use check::harness::{Limits, Seed};
use serde::Deserialize;
use syllabus::{Stage, StageId};

use crate::Points;
use crate::intake::{Student, StudentId};

/// The newest layout of the file that this release reads.
const FORMAT: u32 = 1;

/// A policy. The default one changes nothing.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Policy {
    format: u32,
    pub seed: Option<Seed>,
    cpu_seconds: Option<u32>,
    /// Taken from the total of a late submission.
    pub late_penalty: Points,
    /// What a stage is worth, in place of its points in `stages.toml`.
    weights: BTreeMap<StageId, Points>,
    students: BTreeMap<StudentId, Override>,
    /// The file as it was written, to be kept with the results.
    #[serde(skip)]
    pub text: String,
}

/// What the instructor has decided about one student.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Override {
    pub late: Option<bool>,
    pub stages: BTreeMap<StageId, Points>,
    /// The final grade. No penalty is taken from it.
    pub total: Option<Points>,
    /// A person has looked, so the status is no longer `review`.
    pub reviewed: bool,
    /// Shown to the student.
    pub reason: String,
}

impl Policy {
    /// Reads a policy, and sees that all it names is in this assignment and this class.
    pub fn read(file: &Path, stages: &[&Stage], students: &[Student]) -> Result<Self> {
        let read = || {
            let text = fs::read_to_string(file).context("cannot read it as UTF-8 text")?;
            let policy = Self { text: text.clone(), ..toml::from_str(&text)? };
            policy.check(stages, students).map(|()| policy)
        };
        read().with_context(|| format!("in the policy {}", file.display()))
    }

    fn check(&self, stages: &[&Stage], students: &[Student]) -> Result<()> {
        ensure!(self.format <= FORMAT, "format {} needs a newer release of grade", self.format);
        ensure!(matches!(self.cpu_seconds, None | Some(1..=600)), "cpu_seconds runs from 1 to 600");
        let stage = |id: &StageId| {
            let found = stages.iter().find(|stage| stage.id == *id);
            found.with_context(|| format!("{id} is not being graded; mend or remove that line"))
        };
        for id in self.weights.keys() {
            stage(id)?;
        }
        for (name, decision) in &self.students {
            if !students.iter().any(|student| student.id == *name) {
                bail!("no submission has the id `{name}`; use the first column of grades.csv");
            }
            for (id, &points) in &decision.stages {
                let max = self.worth(stage(id)?);
                ensure!(points <= max, "`{name}` is given {points} for {id}, which is worth {max}");
            }
        }
        Ok(())
    }

    pub fn worth(&self, stage: &Stage) -> Points {
        self.weights.get(&stage.id).copied().unwrap_or(Points::whole(stage.points))
    }

    pub fn about(&self, student: &Student) -> Override {
        self.students.get(&student.id).cloned().unwrap_or_default()
    }

    /// The self-check's limits, unless this policy allows another time.
    pub fn limits(&self) -> Limits {
        let usual = Limits::default();
        let cpu = self.cpu_seconds.map_or(usual.cpu, |seconds| Duration::from_secs(seconds.into()));
        Limits { cpu, wall: cpu.mul_f64(usual.wall.div_duration_f64(usual.cpu)), ..usual }
    }
}
