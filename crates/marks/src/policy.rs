//! The instructor's policy file: one assignment, or a whole term. This is its only reader.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use check::harness::{Limits, Seed};
use jiff::Timestamp;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use syllabus::{Choice, Course, Stage, StageId};
use toml::{Table, Value};

use crate::{Penalty, Points, StudentId};

/// The newest layout of the file that this release reads.
const FORMAT: u32 = 1;

/// The policy of one assignment. The default one changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Policy {
    format: u32,
    /// The stages to grade, and whole topics.
    pub stages: Option<Vec<String>>,
    /// A folder of the instructor's own problems.
    pub problems: Option<PathBuf>,
    /// Handouts hold this assignment's answers.
    pub answers: bool,
    pub seed: Option<Seed>,
    cpu_seconds: Option<u32>,
    pub late_penalty: Penalty,
    #[serde(deserialize_with = "moment")]
    pub due: Option<Timestamp>,
    /// What a stage is worth, in place of its own points.
    weights: BTreeMap<StageId, Points>,
    pub students: BTreeMap<StudentId, Override>,
    assignments: BTreeMap<String, Policy>,
    /// Its name among the file's assignments.
    #[serde(skip)]
    pub name: Option<String>,
    /// The whole file, as it was written.
    #[serde(skip)]
    pub text: String,
}

/// What the instructor has written about one student.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Override {
    pub late: Option<bool>,
    pub days_late: Option<u32>,
    /// In days.
    pub extension: Option<u32>,
    pub stages: BTreeMap<StageId, Points>,
    /// The final grade. No penalty is taken from it.
    pub total: Option<Points>,
    /// A stage or the total may be above its maximum.
    pub extra_credit: bool,
    pub reviewed: Option<Reviewed>,
    /// Shown to the student.
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged, expecting = "write `true`")]
pub enum Reviewed {
    Flag(bool),
    /// The work that has this short digest.
    Work(String),
}

impl Policy {
    /// The assignment of this name, or the file's only one.
    pub fn read(file: Option<&Path>, name: Option<&str>) -> Result<Self> {
        Ok(Self::read_up_to(file, name)?.pop().unwrap_or_default())
    }

    /// The same, after every assignment that comes before it.
    pub fn read_up_to(file: Option<&Path>, name: Option<&str>) -> Result<Vec<Self>> {
        let Some(file) = file else {
            ensure!(name.is_none(), "--assignment chooses from a policy, so give --policy too");
            return Ok(vec![Self::default()]);
        };
        let read = || {
            let bytes = fs::read(file).context("cannot read it")?;
            let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
            ensure!(!is_malformed, "it is not UTF-8 text; save it as UTF-8");
            let mut term = Self::parse(&text.replace("\r\n", "\n").replace('\r', "\n"), name)?;
            for folder in term.iter_mut().filter_map(|it| it.problems.as_mut()) {
                *folder = std::path::absolute(file.with_file_name(&folder))?;
            }
            Ok(term)
        };
        read().with_context(|| format!("in the policy {}", file.display()))
    }

    pub fn parse(text: &str, name: Option<&str>) -> Result<Vec<Self>> {
        // Read as a whole first, so that an error has its line.
        let whole = Self { text: text.into(), ..toml::from_str(text)? };
        ensure!(whole.format <= FORMAT, "format {} needs a newer release of grade", whole.format);
        let ordered: toml_edit::DocumentMut = text.parse()?;
        let names = ordered.get("assignments").and_then(|it| it.as_table_like()).into_iter();
        let names: Vec<&str> = names.flat_map(|table| table.iter().map(|it| it.0)).collect();
        let last = match names.iter().position(|it| Some(*it) == name) {
            Some(last) => last,
            None if names.is_empty() && name.is_none() => return Ok(vec![whole]),
            None if names.is_empty() => {
                bail!("there is no [assignments.NAME]; leave out --assignment")
            }
            None => bail!("choose one with --assignment: {}", names.join(", ")),
        };
        let mut defaults: Table = text.parse()?;
        let all = defaults.remove("assignments").unwrap_or(Table::new().into());
        let assignment = |name: &&str| {
            let merged = toml::to_string(&merged(defaults.clone().into(), &all[*name]))?;
            let policy: Self = toml::from_str(&merged)?;
            ensure!(policy.stages.is_some(), "[assignments.{name}] has no `stages`; name them");
            Ok(Self { name: Some(name.to_string()), text: text.into(), ..policy })
        };
        names[..=last].iter().map(assignment).collect()
    }

    /// The stages that it and the flags choose. `usual` is the choice if neither makes one.
    pub fn choose<'a>(
        &self,
        course: &'a Course,
        flags: &Choice,
        usual: &Choice,
    ) -> Result<Vec<&'a Stage>> {
        let choose = || {
            let stages = match &self.stages {
                Some(names) => flags.or_named(course, names)?.of(course)?,
                None => (if flags.is_empty() { usual } else { flags }).of(course)?,
            };
            self.check(course, &stages).map(|()| stages)
        };
        if self.text.is_empty() { choose() } else { choose().context("in the policy") }
    }

    fn check(&self, course: &Course, stages: &[&Stage]) -> Result<()> {
        ensure!(matches!(self.cpu_seconds, None | Some(1..=600)), "cpu_seconds runs from 1 to 600");
        let stage = |id: &StageId| {
            let found = stages.iter().find(|stage| stage.id == *id);
            found.with_context(|| format!("{id} is not being graded; fix or remove that line"))
        };
        // In a term, a weight at the top may be for another week.
        let must_be_graded =
            |id: &&StageId| self.name.is_none() || course.stage(&id.to_string()).is_err();
        for id in self.weights.keys().filter(must_be_graded) {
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

    /// Those who have an extension and are not in the class. Any other unknown id is a mistake.
    pub fn awaited(&self, is_in_class: impl Fn(&StudentId) -> bool) -> Result<Vec<&StudentId>> {
        let mut awaited = Vec::new();
        for (id, it) in self.students.iter().filter(|(id, _)| !is_in_class(id)) {
            let is_judged = it.total.is_some() || it.reviewed.is_some() || !it.stages.is_empty();
            ensure!(
                (it.late == Some(false) || it.extension.is_some()) && !is_judged,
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

    /// The self-check's limits, unless this policy allows another time.
    pub fn limits(&self) -> Limits {
        let usual = Limits::default();
        let cpu = self.cpu_seconds.map_or(usual.cpu, |seconds| Duration::from_secs(seconds.into()));
        Limits { cpu, wall: cpu.mul_f64(usual.wall.div_duration_f64(usual.cpu)), ..usual }
    }

    /// Takes in what was written about students in a `copy` of the policy `base`. False if the
    /// copy has any other change that this policy lacks, or if both changed one student.
    pub fn absorb(&mut self, copy: &Self, base: &Self) -> bool {
        let rules = |it: &Self| Self {
            students: BTreeMap::new(),
            text: String::new(),
            problems: None,
            ..it.clone()
        };
        let mut agrees = rules(copy) == rules(base) || rules(copy) == rules(self);
        for id in copy.students.keys().chain(base.students.keys()) {
            let (edited, before) = (copy.students.get(id), base.students.get(id));
            if edited != before {
                let own = self.students.remove(id);
                agrees &= own.as_ref() == before || own.as_ref() == edited;
                self.students.extend(edited.map(|it| (id.clone(), it.clone())));
            }
        }
        agrees
    }
}

/// `own` in place of `usual`, and so for each key of a table.
fn merged(usual: Value, own: &Value) -> Value {
    let (Value::Table(mut table), Value::Table(own)) = (usual, own) else { return own.clone() };
    for (key, value) in own {
        let value = table.remove(key).map_or(value.clone(), |usual| merged(usual, value));
        table.insert(key.clone(), value);
    }
    table.into()
}

fn moment<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Timestamp>, D::Error> {
    let value = Value::deserialize(from)?;
    let time = value.as_str().map_or(value.to_string(), String::from).parse();
    time.map(Some)
        .map_err(|_| Error::custom("give a date, a time and its zone: 2027-02-01T23:59:00+01:00"))
}
