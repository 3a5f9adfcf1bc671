//! What a marker has open.

use anyhow::{Context, Result, ensure};
use marks::{Decisions, Grade, Record};

use crate::{Results, Summary, policy_copy, publish};

pub struct Desk {
    pub results: Results,
    pub marker: String,
    pub decisions: Decisions,
    /// As it was when the class page was last drawn. Its groups do not change with decisions.
    pub summary: Summary,
}

impl Desk {
    pub fn open(results: Results, marker: &str) -> Result<Self> {
        let is_plain = |c: char| c.is_alphanumeric() || "-_".contains(c);
        let marker = marker.to_lowercase();
        let is_name = (1..=40).contains(&marker.len()) && marker.chars().all(is_plain);
        ensure!(
            is_name && !["policy", "lines"].contains(&&*marker),
            "--as takes a short name of letters, digits, - and _, other than `policy` and `lines`"
        );
        results.finished()?;
        let _lock = results.wait_for_lock()?;
        let (mut summary, mut decisions) = (results.finished()?, Decisions::open(&results.folder)?);
        // Results of format 1 have their decisions only in the policy's copy and in `MARK` lines.
        let assignment = &mut summary.plan.assignment;
        let is_old = assignment.late_penalty.is_none();
        let policy = is_old.then(|| policy_copy::read(&results, None, None)).transpose()?;
        policy.iter().for_each(|it| assignment.late_penalty = Some(it.late_penalty));
        for grade in &summary.grades {
            if let Some(record) = results.record(&grade.student)? {
                publish::import(&results, &record, assignment, policy.as_ref(), &mut decisions)?;
            }
        }
        let summary = publish::follow(&results, &decisions, summary)?;
        Ok(Self { results, marker, decisions, summary })
    }

    /// Brings grades, feedback and uploads up to date with every marker's file.
    pub fn follow(results: &Results, decisions: &mut Decisions) -> Result<Summary> {
        let _lock = results.lock(|| ())?;
        decisions.refresh()?;
        publish::follow(results, decisions, results.finished()?)
    }

    /// Those who have marks to look at.
    pub fn students(&self) -> impl Iterator<Item = &Grade> {
        self.summary.grades.iter().filter(|grade| !grade.stages.is_empty())
    }

    /// A student's record, with their grade as it now stands.
    pub fn record(&self, student: &str) -> Result<Record> {
        let known = self.students().find(|grade| grade.student.as_str() == student);
        let record = known.map(|grade| self.results.record(&grade.student)).transpose()?.flatten();
        let record = record.context("there is no such student with marks")?;
        let grade = record.graded(&self.summary.plan.assignment, &self.decisions);
        Ok(Record { grade, ..record })
    }
}
