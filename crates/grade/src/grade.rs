//! A student's grade: their marks, with the policy applied.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::intake::{Note, Student, StudentId};
use crate::marking::{Marks, StageMarks, Work};
use crate::policy::Override;
use crate::{Assignment, Points, Policy, Task};

/// One row of the class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub student: StudentId,
    pub name: String,
    pub late: bool,
    pub status: Status,
    /// There is none when the status is [`Status::Error`].
    pub total: Option<Points>,
    pub late_penalty: Points,
    /// Whether the instructor set the total.
    pub overridden: bool,
    /// The instructor's words on an override.
    pub reason: String,
    /// In the order of the assignment's stages.
    pub stages: Vec<StageGrade>,
    /// What a person should look at, or what went wrong.
    pub concerns: Vec<String>,
}

/// How far a grade can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Graded,
    /// A person should look.
    Review,
    /// The grader's own fault.
    Error,
}

/// The grade for one stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageGrade {
    pub points: Points,
    pub overridden: bool,
    pub progress: Progress,
    /// The name of its first failure's diagnosis.
    pub mistake: Option<String>,
}

/// How far a student got with a stage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    NotStarted,
    Failed,
    Partial,
    Passed,
}

impl Grade {
    pub fn new(
        student: &Student,
        notes: &[Note],
        marks: &Marks,
        assignment: &Assignment,
        policy: &Policy,
    ) -> Self {
        let decision = policy.about(student);
        let late = decision.late.unwrap_or(student.late);
        let stage = |task: &Task| StageGrade::new(task, &marks[&task.id], &decision);
        let stages: Vec<StageGrade> = assignment.stages.iter().map(stage).collect();
        let earned: Points = stages.iter().map(|stage| stage.points).sum();
        let is_penalised = late && decision.total.is_none();
        let late_penalty =
            if is_penalised { policy.late_penalty.min(earned) } else { Points::ZERO };
        let concerns = concerns(notes, marks);
        let is_settled = concerns.is_empty() || decision.reviewed || decision.total.is_some();
        Self {
            student: student.id.clone(),
            name: student.name.clone(),
            late,
            status: if is_settled { Status::Graded } else { Status::Review },
            total: Some(decision.total.unwrap_or(earned.less(late_penalty))),
            late_penalty,
            overridden: decision.total.is_some(),
            reason: decision.reason,
            stages,
            concerns,
        }
    }

    /// The row of a student whom the grader failed. Only the instructor can give it a total.
    pub fn unmarked(student: &Student, error: &anyhow::Error, policy: &Policy) -> Self {
        let Override { late, total, reason, .. } = policy.about(student);
        Self {
            student: student.id.clone(),
            name: student.name.clone(),
            late: late.unwrap_or(student.late),
            status: if total.is_some() { Status::Graded } else { Status::Error },
            total,
            late_penalty: Points::ZERO,
            overridden: total.is_some(),
            reason,
            stages: Vec::new(),
            concerns: vec![format!("{error:#}")],
        }
    }
}

impl StageGrade {
    fn new(task: &Task, marks: &StageMarks, decision: &Override) -> Self {
        let given = decision.stages.get(&task.id).copied();
        let progress = match marks.passed() {
            _ if !marks.is_attempted() => Progress::NotStarted,
            _ if marks.is_complete() => Progress::Passed,
            0 => Progress::Failed,
            _ => Progress::Partial,
        };
        let mistake = match marks.work {
            Work::DoesNotCompile(_) if !marks.is_complete() => Some("does not compile".into()),
            _ => marks.first_miss().map(|miss| miss.diagnosis().name.to_string()),
        };
        let points = given.unwrap_or(task.max.share(marks.passed(), marks.checks.len()));
        Self { points, overridden: given.is_some(), progress, mistake }
    }
}

fn concerns(notes: &[Note], marks: &Marks) -> Vec<String> {
    let mut concerns: Vec<String> =
        notes.iter().filter(|note| note.needs_review()).map(Note::to_string).collect();
    if concerns.is_empty() && !marks.values().any(StageMarks::is_attempted) {
        concerns.push("No graded stage is begun. The wrong files may have been handed in.".into());
    }
    for (id, stage) in marks.iter().filter(|(_, stage)| !stage.is_complete()) {
        if stage.recursion_unseen {
            concerns.push(format!("No recursion was seen in {id}. See whether it is a loop."));
        }
        if stage.checks.iter().all(|mark| mark.verdict.is_pass() != mark.check.is_hidden()) {
            concerns.push(format!(
                "{id} passes every visible check and no hidden one. It may be a table of answers."
            ));
        }
    }
    concerns
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Graded => "graded",
            Self::Review => "review",
            Self::Error => "error",
        })
    }
}
