//! Splits a class between machines, and joins their results.

use std::path::PathBuf;
use std::str::FromStr;
use std::{fmt, fs};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::gradebook::Gradebook;
use crate::hand::WorkCopy;
use crate::intake::{StudentId, decode};
use crate::similarity::Similarity;
use crate::{Digest, Grade, Plan, Results, Summary};

const MOST: u64 = 10_000;

/// One part of a class, written `I/N` and counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// It depends on the id alone, so a student stays put when the class grows.
    pub fn holds(self, student: &StudentId) -> bool {
        Digest::of([student.as_str()]).number() % self.count == self.index
    }
}

/// Writes into `out` what one run over the whole class would have.
pub fn merge(folders: &[PathBuf], out: &Results, gradebook: Option<&Gradebook>) -> Result<Summary> {
    let mut shards: Vec<(Shard, Results, Summary)> = Vec::new();
    for folder in folders {
        let name = folder.display();
        ensure!(folder.is_dir(), "there is no folder {name}; name each shard's --out");
        let is_same = |it: &Results| it.folder.canonicalize().ok() == folder.canonicalize().ok();
        let is_taken = is_same(out) || shards.iter().any(|(_, results, _)| is_same(results));
        ensure!(!is_taken, "{name} is named twice; name each shard once, and a new --out");

        let results = Results::open(folder)?;
        let summary = results.summary()?;
        let summary = summary.with_context(|| format!("{name} holds no finished run; rerun it"))?;
        let shard =
            summary.plan.shard.with_context(|| format!("{name} was run without --shard"))?;
        for (theirs, other, first) in &shards {
            let other = other.folder.display();
            ensure!(*theirs != shard, "{other} and {name} are both shard {shard}; leave one out");
            if let Some(what) = difference(&first.plan, &summary.plan) {
                bail!("{other} and {name} differ in {what}; run every shard in the same way");
            }
        }
        shards.push((shard, results, summary));
    }
    let (Shard { count, .. }, first, template) = shards.first().context("name the shards")?;
    let all = (0..*count).map(|index| Shard { index, count: *count });
    let missing = all.filter(|shard| shards.iter().all(|(found, ..)| found != shard));
    let missing: Vec<String> = missing.map(String::from).collect();
    ensure!(missing.is_empty(), "these shards are missing: {}; run them", missing.join(", "));

    let grades = shards.iter().flat_map(|(.., summary)| &summary.grades);
    let mut grades: Vec<Grade> = grades.cloned().collect();
    grades.sort_by(|one, other| one.student.cmp(&other.student));
    let students = grades.iter().map(|grade| grade.student.clone()).collect();
    let plan = Plan { shard: None, students, ..template.plan.clone() };
    let policy = first.kept_policy().map(fs::read).transpose()?.map(|bytes| decode(&bytes));
    out.begin(&plan, policy.as_deref())?;
    let similarity = Similarity::like(&first.folder, &out.folder)?;
    for (_, results, summary) in &shards {
        similarity.take(&results.folder, &summary.grades)?;
        for grade in summary.grades.iter().filter(|grade| !grade.stages.is_empty()) {
            let record = results.record(&grade.student)?.with_context(|| {
                format!("{} has lost {}; rerun it", results.folder.display(), grade.student)
            })?;
            let sources = record.submission()?.sources;
            let copy = |it: &Results| WorkCopy::open(&it.student(&grade.student), &sources);
            copy(out)?.imitate(&copy(results)?)?;
            out.add(&record, &plan.assignment)?;
        }
    }
    let identical = similarity.finish(&grades, gradebook)?;
    let summary = Summary { plan, grades, ignored: template.ignored.clone(), identical };
    out.finish(&summary)?;
    Ok(summary)
}

/// The first thing that keeps two shards from being parts of one run.
fn difference(one: &Plan, other: &Plan) -> Option<&'static str> {
    let count = |plan: &Plan| plan.shard.map(|shard| shard.count);
    let (ours, theirs) = (&one.assignment, &other.assignment);
    let differences = [
        (count(one) != count(other), "the number of shards"),
        (one.class != other.class, "who is in the class"),
        (ours.grader != theirs.grader, "the version of grade"),
        (ours.toolchain != theirs.toolchain, "the version of Rust"),
        (ours.policy != theirs.policy, "the policy"),
        (ours.stages != theirs.stages, "the stages"),
        (ours.course != theirs.course, "the version of the course"),
        (ours.seed != theirs.seed, "the seed"),
        (ours.reveal != theirs.reveal, "--reveal"),
        (ours != theirs, "confinement or limits"),
    ];
    differences.into_iter().find_map(|(differs, what)| differs.then_some(what))
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
            Some((Ok(index), Ok(count))) if index < count && count <= MOST => {
                Ok(Self { index, count })
            }
            _ => Err(format!("write I/N, as in 0/3, with I below N and N at most {MOST}")),
        }
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
