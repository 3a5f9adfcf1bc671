//! A student's grade: their marks, with the policy and the hand marks applied.

use std::fmt;

use check::diagnosis::DOES_NOT_COMPILE;
use check::harness::{Mend, Miss, StageResult, StageResults, Work};
use serde::{Deserialize, Serialize};

use crate::hand::HandMark;
use crate::intake::{Address, Note, Student, StudentId, Submission};
use crate::policy::Override;
use crate::{Assignment, Case, Change, Points, Policy, Task};

/// The lines that stand around each body in the reference, and in no starter.
const MARKERS: [&str; 2] = ["// BEGIN SOLUTION", "// END SOLUTION"];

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
    #[serde(default)]
    pub address: Option<Address>,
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
    /// The names of its other failures' diagnoses, where they differ.
    #[serde(default)]
    pub other_mistakes: Vec<String>,
    /// They are counted in `points`.
    #[serde(default)]
    pub hand_marks: Vec<HandMark>,
    /// For the instructor alone, until they have decided on the stage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mend: Option<Mend>,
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
        case: &Case,
        marks: &StageResults,
        assignment: &Assignment,
        policy: &Policy,
    ) -> Self {
        let decision = policy.about(&case.student.id);
        let blank = Self::blank(&case.student, &decision);
        let stage = |task: &Task| StageGrade::new(task, &marks[&task.id], case, &decision);
        let stages: Vec<StageGrade> = assignment.stages.iter().map(stage).collect();
        let earned: Points = stages.iter().map(|stage| stage.points).sum();
        let is_penalised = blank.late && decision.total.is_none();
        let late_penalty =
            if is_penalised { policy.late_penalty.min(earned) } else { Points::ZERO };
        let total = Some(decision.total.unwrap_or(earned.less(late_penalty)));
        let mut grade = Self { total, late_penalty, stages, ..blank };

        let doubts = doubts(&case.submission, marks);
        let is_settled = doubts.is_empty() || decision.is_reviewed() || decision.total.is_some();
        grade.concerns = grade.objections(Some(case), assignment, &decision);
        if is_settled && grade.concerns.is_empty() {
            grade.status = Status::Graded;
        }
        grade.concerns.extend(doubts);
        grade
    }

    /// The row of a student who has no marks. If it is known what they handed in, the
    /// instructor can give it a total.
    pub fn unmarked(
        student: &Student,
        case: Option<&Case>,
        error: &anyhow::Error,
        assignment: &Assignment,
        policy: &Policy,
    ) -> Self {
        let mut decision = policy.about(&student.id);
        decision.total = decision.total.filter(|_| case.is_some());
        let mut grade = Self::blank(student, &decision);
        let objections = grade.objections(case, assignment, &decision);
        grade.status = match grade.total {
            None => Status::Error,
            Some(_) if objections.is_empty() => Status::Graded,
            Some(_) => Status::Review,
        };
        grade.concerns = [vec![format!("{error:#}")], objections].concat();
        grade
    }

    /// The stages that one small edit makes right.
    pub fn slips<'a>(
        &'a self,
        assignment: &'a Assignment,
    ) -> impl Iterator<Item = (&'a Task, &'a StageGrade, &'a Mend)> {
        let stages = assignment.stages.iter().zip(&self.stages);
        stages.filter_map(|(task, stage)| Some((task, stage, stage.mend.as_ref()?)))
    }

    fn blank(student: &Student, decision: &Override) -> Self {
        Self {
            student: student.id.clone(),
            name: student.name.clone(),
            late: decision.late.unwrap_or(student.late),
            status: Status::Review,
            total: decision.total,
            late_penalty: Points::ZERO,
            overridden: decision.total.is_some(),
            reason: decision.reason.clone(),
            stages: Vec::new(),
            concerns: Vec::new(),
            address: student.address.clone(),
        }
    }

    /// What neither `reviewed = true` nor a total settles.
    fn objections(
        &self,
        case: Option<&Case>,
        assignment: &Assignment,
        decision: &Override,
    ) -> Vec<String> {
        let table = format!("[students.{}]", self.student.as_key());
        let changed = case.and_then(|Case { history, .. }| {
            let since = match history.change? {
                Change::SinceDecision => "you decided on it. What the policy gives still applies",
                Change::SinceHandMarks => "you marked it. Your copy is set aside, beside work/",
            };
            let work = history.work.short();
            Some(format!(
                "The work has changed since {since}. To confirm, put reviewed = \"{work}\" under {table}."
            ))
        });
        let stages = assignment.stages.iter().zip(&self.stages).filter(|_| !self.overridden);
        let stages = stages.map(|(task, stage)| (task.id.to_string(), stage.points, task.max));
        let total = self.total.map(|total| ("The total".into(), total, assignment.max()));
        let excess = stages.chain(total).find(|(_, points, max)| points > max);
        let excess = excess.filter(|_| !decision.extra_credit).map(|(what, points, max)| {
            format!("{what} is {points} out of {max}. If that is meant, put extra_credit = true under {table}.")
        });
        changed.into_iter().chain(excess).collect()
    }
}

impl StageGrade {
    fn new(task: &Task, marks: &StageResult, case: &Case, decision: &Override) -> Self {
        let progress = match marks.passed() {
            _ if !marks.is_attempted() => Progress::NotStarted,
            _ if marks.is_complete() => Progress::Passed,
            0 => Progress::Failed,
            _ => Progress::Partial,
        };
        let is_broken = matches!(marks.work, Work::DoesNotCompile(_)) && !marks.is_complete();
        let mut mistakes = Vec::from_iter(is_broken.then(|| DOES_NOT_COMPILE.name.to_string()));
        for miss in marks.checks.iter().filter_map(|mark| mark.verdict.miss()).map(Miss::diagnosis)
        {
            if !mistakes.iter().any(|known| *known == miss.name) {
                mistakes.push(miss.name.to_string());
            }
        }
        let mut mistakes = mistakes.into_iter();

        let set = decision.stages.get(&task.id).copied();
        let earned = set.unwrap_or(task.earned_by(marks));
        let is_open = set.is_none() && decision.total.is_none();
        let mut hand_marks = case.hand_marks.clone();
        hand_marks.retain(|mark| mark.stage() == task.id.to_string());
        let given: Points = hand_marks.iter().map(|mark| mark.given).chain([earned]).sum();
        Self {
            points: given.less(hand_marks.iter().map(|mark| mark.taken).sum()),
            overridden: set.is_some(),
            progress,
            mistake: mistakes.next(),
            other_mistakes: mistakes.collect(),
            hand_marks,
            mend: marks.mend.clone().filter(|_| is_open && !marks.is_complete()),
        }
    }
}

/// What a person should look at in the work itself.
fn doubts(Submission { sources, notes }: &Submission, marks: &StageResults) -> Vec<String> {
    let mut concerns: Vec<String> =
        notes.iter().filter(|note| note.needs_review()).map(Note::to_string).collect();
    if concerns.is_empty() && !marks.values().any(StageResult::is_attempted) {
        concerns.push("No graded stage is begun. The wrong files may have been handed in.".into());
    }
    for (path, bytes) in sources.files() {
        if String::from_utf8_lossy(bytes).lines().any(is_marker) {
            concerns.push(format!("{path} has the reference's SOLUTION lines. It may be pasted."));
        }
    }
    concerns.extend(marks.values().flat_map(|stage| stage.doubts.clone()));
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

fn is_marker(line: &str) -> bool {
    MARKERS.contains(&line.trim())
}

/// A reference as a student might have written it.
pub fn without_markers(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !is_marker(line)).collect()
}

/// The student, as the terminal names them.
impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { student, name, .. } = self;
        if student.as_str() == name { write!(f, "{name}") } else { write!(f, "{name} ({student})") }
    }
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
