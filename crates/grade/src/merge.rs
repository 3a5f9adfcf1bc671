//! Joins the results of shards.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use marks::Decisions;
use syllabus::disk;

use crate::gradebook::Gradebook;
use crate::hand::WorkCopy;
use crate::similarity::Similarity;
use crate::{Plan, Results, Shard, Summary, policy_copy, publish};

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
    let missing = missing.map(String::from).join(", ");
    ensure!(missing.is_empty(), "these shards are missing: {missing}; run them");

    let grades = shards.iter().flat_map(|(.., summary)| &summary.grades);
    let grades = grades.cloned().sorted_by_key(|grade| grade.student.clone()).collect_vec();
    let students = grades.iter().map(|grade| grade.student.clone()).collect();
    let plan = Plan { shard: None, students, ..template.plan.clone() };
    out.begin(&plan)?;
    let policy = fs::read_to_string(first.folder.join(policy_copy::COPY));
    policy_copy::keep(out, &policy.unwrap_or_default())?;
    let mut decisions = Decisions::open(&out.folder)?;
    let similarity = Similarity::like(&first.folder, &out.folder)?;
    for (_, results, summary) in &shards {
        decisions.copy_from(&Decisions::open(&results.folder)?)?;
        for grade in summary.grades.iter().filter(|grade| !grade.stages.is_empty()) {
            let record = results.record(&grade.student)?.with_context(|| {
                format!("{} has lost {}; rerun it", results.folder.display(), grade.student)
            })?;
            let [from, to] = [results, out].map(|it| it.student(&grade.student));
            WorkCopy::open(&to, &record)?.renew()?;
            if let Some(imported) = disk::read_if_there(&from.join(".policy"))? {
                disk::replace(&to.join(".policy"), &imported)?;
            }
            similarity.keep(&record)?;
            publish::student(out, &record, &plan.assignment)?;
        }
    }
    let identical = similarity.finish(&grades, &[], gradebook)?;
    let summary = Summary { plan, grades, ignored: template.ignored.clone(), identical };
    publish::follow(out, &decisions, summary)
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
