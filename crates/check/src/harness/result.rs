//! What the checks made of a stage. Every output is drawn from this, and the grader stores it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::CheckId;
use crate::diagnosis::{LOOP_NOT_RECURSION, NOT_WRITTEN};
use crate::{Diagnosis, Failure, Stage, StageId};

/// How many characters of each text in a failure are kept.
const ROOM: usize = 2000;

pub type StageResults = BTreeMap<StageId, StageResult>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StageResult {
    pub work: Work,
    pub checks: Vec<CheckResult>,
    /// The prerequisites that the grader swapped for the reference's, for a second try.
    pub lent: Vec<StageId>,
    /// A check saw no recursion, in either try. It can be mistaken.
    pub recursion_unseen: bool,
    /// The compiler's warnings, once the stage passes. Beside a failure they would point at right lines.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// What a person should look at, although it cost no mark. The student is told too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<String>,
    /// What was left undone, such as a search, and why. It costs nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<String>,
    /// Never shown to the student: finding it is the lesson.
    #[serde(default, rename = "mend", skip_serializing_if = "Option::is_none")]
    pub fix: Option<Fix>,
}

/// What a stage's file holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    #[default]
    Missing,
    Untouched,
    /// The compiler's errors. Some may quote a hidden check.
    DoesNotCompile(String),
    Compiles,
}

/// The verdict on one check function, with all its cases.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckResult {
    pub check: CheckId,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    /// It passed once its prerequisites were the reference's.
    PassedOnReference,
    Failed(Box<Miss>),
    NotRun,
}

/// The first case of a function to fail, always on the student's own code alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Miss {
    pub case: CheckId,
    /// The function of the stage that it is about, as far as the run tells.
    #[serde(default)]
    pub function: String,
    pub failure: Failure,
    pub printed: String,
    /// What was wrong on the reference's prerequisites, if it was something else.
    pub on_reference: Option<Diagnosis>,
}

/// One small edit with which every check of a stage passes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    /// The first line that it changes.
    pub line: u32,
    /// The lines that it changes, as they are and as they would be.
    pub before: String,
    pub after: String,
}

/// Where a stage stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Done,
    NotStarted,
    /// It fails, and so does this stage that it is built on.
    Waiting(StageId),
    Failing {
        passed: usize,
        total: usize,
    },
    /// Left out because an earlier check ran out of time.
    NotRun,
    /// Only the tools get this far: `cargo test` stops at a compile error.
    DoesNotCompile,
}

impl Status {
    /// `None` if `results` lack the stage.
    pub fn of(stage: &Stage, results: &StageResults) -> Option<Self> {
        let result = results.get(&stage.id)?;
        let unfinished = |need: &&StageId| results.get(need).is_some_and(|it| !it.is_complete());
        Some(match (&result.work, result.first_miss()) {
            (Work::Missing | Work::Untouched, _) => Self::NotStarted,
            (Work::DoesNotCompile(_), _) => Self::DoesNotCompile,
            _ if result.is_complete() => Self::Done,
            (_, None) => Self::NotRun,
            (_, Some(miss)) => {
                match miss.failure.blame.as_ref().or(stage.needs.iter().find(unfinished)) {
                    Some(need) => Self::Waiting(need.clone()),
                    None => Self::Failing { passed: result.passed(), total: result.checks.len() },
                }
            }
        })
    }
}

impl StageResult {
    /// Takes, of the verdicts on a topic, those that are this stage's.
    pub fn new(stage: &StageId, work: Work, verdicts: &[CheckResult]) -> Self {
        let checks = verdicts.iter().filter(|it| it.check.stage() == stage.name);
        let checks: Vec<CheckResult> = checks.cloned().collect();
        let recursion_unseen = checks.iter().any(|it| it.verdict.saw_no_recursion());
        Self { work, checks, recursion_unseen, ..Self::default() }
    }

    pub fn passed(&self) -> usize {
        self.checks.iter().filter(|it| it.verdict.is_pass()).count()
    }

    pub fn is_complete(&self) -> bool {
        !self.checks.is_empty() && self.passed() == self.checks.len()
    }

    pub fn is_attempted(&self) -> bool {
        !matches!(self.work, Work::Missing | Work::Untouched)
    }

    /// Whether there is work with a failure or a compile error.
    pub fn needs_advice(&self) -> bool {
        self.is_attempted() && (self.work != Work::Compiles || !self.is_complete())
    }

    /// The failure to explain. Visible checks come first.
    pub fn first_miss(&self) -> Option<&Miss> {
        self.checks.iter().find_map(|it| it.verdict.miss())
    }

    /// Puts first the failure to explain: that of `function`, or else of any code that is written.
    pub fn focus(&mut self, function: &str) {
        let rank = |it: &Miss| {
            (function.is_empty() || it.function != function, *it.diagnosis() == NOT_WRITTEN)
        };
        self.checks.sort_by_key(|it| (it.check.is_hidden(), it.verdict.miss().map(rank)));
    }

    /// Fails a check that was passed against a rule of the task.
    pub fn take_away(&mut self, check: &CheckId, failure: Failure) {
        if let Some(own) = self.checks.iter_mut().find(|it| it.check == *check) {
            own.verdict = Verdict::Failed(Box::new(Miss::new(check, failure, String::new())));
        }
    }
}

impl Miss {
    pub fn new(case: &CheckId, mut failure: Failure, printed: String) -> Self {
        let Failure { input, expected, got, picture, calls, facts, .. } = &mut failure;
        for text in [input, expected, got, picture, calls].into_iter().chain(facts) {
            if let Some((end, _)) = text.char_indices().nth(ROOM) {
                *text = format!("{}…", &text[..end]);
            }
        }
        Self { case: case.clone(), function: String::new(), failure, printed, on_reference: None }
    }

    /// The failure that cost the mark.
    pub fn diagnosis(&self) -> &Diagnosis {
        self.on_reference.as_ref().unwrap_or(&self.failure.diagnosis)
    }
}

impl Verdict {
    pub fn is_pass(&self) -> bool {
        matches!(self, Self::Passed | Self::PassedOnReference)
    }

    pub fn miss(&self) -> Option<&Miss> {
        match self {
            Self::Failed(miss) => Some(miss),
            _ => None,
        }
    }

    pub fn saw_no_recursion(&self) -> bool {
        self.miss().is_some_and(|miss| miss.diagnosis().name == LOOP_NOT_RECURSION.name)
    }
}
