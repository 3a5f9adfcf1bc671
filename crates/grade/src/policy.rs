//! The instructor's policy file: the stages, weights, a late penalty, and exceptions for single students.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use check::harness::{Limits, Seed};
use serde::Deserialize;
use syllabus::{Choice, Course, Stage, StageId};

use crate::Points;
use crate::intake::StudentId;

/// The newest layout of the file that this release reads.
const FORMAT: u32 = 1;

/// A policy. The default one changes nothing.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Policy {
    format: u32,
    /// The stages to grade, and whole topics.
    pub stages: Option<Vec<String>>,
    pub seed: Option<Seed>,
    cpu_seconds: Option<u32>,
    /// Taken from the total of a late submission.
    pub late_penalty: Points,
    /// What a stage is worth, in place of its points in `stages.toml`.
    weights: BTreeMap<StageId, Points>,
    pub students: BTreeMap<StudentId, Override>,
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
    /// A stage or the total may be above its maximum.
    pub extra_credit: bool,
    pub reviewed: Reviewed,
    /// Shown to the student.
    pub reason: String,
}

/// A person has looked, so the status is no longer `review`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged, expecting = "write `true`, or the word in quotes that the class page gives")]
pub enum Reviewed {
    Flag(bool),
    /// At the work that has this short digest.
    Work(String),
}

impl Default for Reviewed {
    fn default() -> Self {
        Self::Flag(false)
    }
}

impl Override {
    pub fn is_reviewed(&self) -> bool {
        self.reviewed != Reviewed::Flag(false)
    }

    /// All of it that is a judgement of the work. It is empty if nothing is.
    pub fn summary(&self) -> String {
        let Self { stages, total, reviewed, .. } = self;
        let reviewed = match reviewed {
            Reviewed::Flag(flag) => flag.then(|| "reviewed".into()),
            Reviewed::Work(work) => Some(format!("reviewed {work}")),
        };
        let stages = stages.iter().map(|(id, points)| format!("{id} {points}"));
        let parts = stages.chain(total.map(|total| format!("total {total}"))).chain(reviewed);
        parts.collect::<Vec<_>>().join(", ")
    }
}

impl Policy {
    /// Reads a policy, and gives the stages that it and the flags choose. All that it names must
    /// be among those. `usual` is the choice if neither makes one.
    pub fn read<'a>(
        file: Option<&Path>,
        course: &'a Course,
        flags: &Choice,
        usual: &Choice,
    ) -> Result<(Self, Vec<&'a Stage>)> {
        let unnamed = if flags.is_empty() { usual } else { flags };
        let Some(file) = file else { return Ok((Self::default(), unnamed.of(course)?)) };
        let read = || {
            let bytes = fs::read(file).context("cannot read it")?;
            let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
            ensure!(!is_malformed, "it is not UTF-8 text; save it as UTF-8");
            let text = text.replace("\r\n", "\n");
            let policy = Self { text: text.clone(), ..toml::from_str(&text)? };
            let stages = match &policy.stages {
                Some(names) => flags.or_named(course, names)?.of(course)?,
                None => unnamed.of(course)?,
            };
            policy.check(&stages).map(|()| (policy, stages))
        };
        read().with_context(|| format!("in the policy {}", file.display()))
    }

    fn check(&self, stages: &[&Stage]) -> Result<()> {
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
            for (id, &points) in &decision.stages {
                let max = self.worth(stage(id)?);
                ensure!(
                    points <= max || decision.extra_credit,
                    "`{name}` is given {points} for {id}, which is worth {max}; \
                     if that is meant, add `extra_credit = true`"
                );
            }
        }
        Ok(())
    }

    /// Those who have an extension and are not in the class. Any other stranger is a slip.
    pub fn awaited(&self, is_in_class: impl Fn(&StudentId) -> bool) -> Result<Vec<&StudentId>> {
        let mut awaited = Vec::new();
        for (id, decision) in self.students.iter().filter(|(id, _)| !is_in_class(id)) {
            ensure!(
                decision.late == Some(false) && decision.summary().is_empty(),
                "no submission has the id `{id}` that the policy names; \
                 use the first column of grades.csv"
            );
            awaited.push(id);
        }
        Ok(awaited)
    }

    pub fn worth(&self, stage: &Stage) -> Points {
        self.weights.get(&stage.id).copied().unwrap_or(Points::whole(stage.points))
    }

    pub fn about(&self, student: &StudentId) -> Override {
        self.students.get(student).cloned().unwrap_or_default()
    }

    /// The self-check's limits, unless this policy allows another time.
    pub fn limits(&self) -> Limits {
        let usual = Limits::default();
        let cpu = self.cpu_seconds.map_or(usual.cpu, |seconds| Duration::from_secs(seconds.into()));
        Limits { cpu, wall: cpu.mul_f64(usual.wall.div_duration_f64(usual.cpu)), ..usual }
    }
}
