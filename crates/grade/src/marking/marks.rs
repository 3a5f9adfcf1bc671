//! What the checks made of a submission.

use std::collections::BTreeMap;

use check::harness::{CheckId, Outcome};
use check::{Diagnosis, Failure};
use serde::{Deserialize, Serialize};
use syllabus::StageId;

/// How many characters of each text in a failure are kept.
const ROOM: usize = 2000;

/// The marks of every graded stage.
pub type Marks = BTreeMap<StageId, StageMarks>;

/// The marks of one stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageMarks {
    pub work: Work,
    pub checks: Vec<CheckMark>,
    /// The prerequisites that were swapped for the reference's, for a second marking.
    pub lent: Vec<StageId>,
    /// A check saw no recursion, in either marking. It can be mistaken.
    pub recursion_unseen: bool,
}

/// What was handed in for a stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    Missing,
    Untouched,
    /// The compiler's errors. Some may quote a hidden check.
    DoesNotCompile(String),
    Compiles,
}

/// The verdict on one check function, with all its cases.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckMark {
    pub check: CheckId,
    pub verdict: Verdict,
}

/// How a check function ended.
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
    pub failure: Failure,
    pub printed: String,
    /// What was wrong on the reference's prerequisites, if it was something else.
    pub on_reference: Option<Diagnosis>,
}

impl StageMarks {
    pub fn passed(&self) -> usize {
        self.checks.iter().filter(|mark| mark.verdict.is_pass()).count()
    }

    pub fn is_complete(&self) -> bool {
        self.passed() == self.checks.len()
    }

    pub fn is_attempted(&self) -> bool {
        !matches!(self.work, Work::Missing | Work::Untouched)
    }

    /// The failure that the self-check would explain or, with none, the first hidden one.
    pub fn first_miss(&self) -> Option<&Miss> {
        self.checks.iter().find_map(|mark| mark.verdict.miss())
    }
}

impl Miss {
    /// The mistake that cost the mark.
    pub fn diagnosis(&self) -> &Diagnosis {
        self.on_reference.as_ref().unwrap_or(&self.failure.diagnosis)
    }
}

impl Verdict {
    pub(super) fn of(Outcome { check, failure, printed, .. }: Outcome) -> Self {
        let Some(mut failure) = failure else { return Self::Passed };
        let Failure { input, expected, got, picture, calls, .. } = &mut failure;
        for text in [input, expected, got, picture, calls] {
            if let Some((end, _)) = text.char_indices().nth(ROOM) {
                *text = format!("{}…", &text[..end]);
            }
        }
        Self::Failed(Box::new(Miss { case: check, failure, printed, on_reference: None }))
    }

    /// Adds a second try to a first that did not pass. A diagnosis is in the checks' own words.
    /// The rest of a failure is dropped: through it, the student's code could print the reference.
    pub(super) fn add_second_try(&mut self, second: Self) {
        match (&mut *self, second) {
            (_, Self::Passed) => *self = Self::PassedOnReference,
            (Self::Failed(first), Self::Failed(second)) => {
                let diagnosis = Some(second.failure.diagnosis);
                first.on_reference = diagnosis.filter(|it| *it != first.failure.diagnosis);
            }
            _ => {}
        }
    }

    pub fn is_pass(&self) -> bool {
        matches!(self, Self::Passed | Self::PassedOnReference)
    }

    pub fn miss(&self) -> Option<&Miss> {
        match self {
            Self::Failed(miss) => Some(miss),
            _ => None,
        }
    }
}
