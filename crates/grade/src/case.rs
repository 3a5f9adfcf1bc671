//! One student's work in a run, and whether what was decided about it still holds.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::hand::HandMark;
use crate::intake::{Student, Submission};
use crate::policy::{Override, Reviewed};
use crate::{Assignment, Digest, Record};

/// All that a grade rests on, apart from the marks and the policy.
pub struct Case {
    pub student: Student,
    pub submission: Submission,
    pub hand_marks: Vec<HandMark>,
    pub history: History,
}

/// What the next run must know. A digest here is one of [`Submission::digest`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub work: Digest,
    /// As the download said, whatever the policy says.
    late: bool,
    pub origin: Origin,
    /// Of what the policy has decided about this student.
    decision: String,
    pub change: Option<Change>,
}

/// How the work came into the results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Download,
    /// It was graded by itself, and stands until the download has something new.
    Added {
        instead_of: Option<Digest>,
    },
}

/// What the instructor did to other work than this, and has not confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    SinceDecision,
    SinceHandMarks,
}

impl Case {
    /// A submission with no past.
    pub fn new(student: Student, submission: Submission) -> Self {
        let (work, late, decision) = (submission.digest(), student.late, String::new());
        let history = History { work, late, origin: Origin::Download, decision, change: None };
        Self { student, submission, hand_marks: Vec::new(), history }
    }

    /// The case as it was stored. The first release stored no files.
    pub fn stored(record: &Record) -> Result<Self> {
        let Record { grade, history, .. } = record;
        let mut student = Student::known_as(grade.student.clone(), grade.name.clone());
        student.late = history.as_ref().map_or(grade.late, |history| history.late);
        student.address = grade.address.clone();
        let mut case = Self::new(student, record.submission()?);
        if let Some(history) = history {
            case.history.origin = history.origin.clone();
        }
        Ok(case)
    }

    /// What counts, of the work in the input and the work that is stored.
    pub fn choose(given: Option<Self>, stored: Option<&Record>, is_added: bool) -> Result<Self> {
        let Some(mut case) = given else {
            let lost = "this input lacks their work, and none is stored; give the whole download";
            return Self::stored(stored.context(lost)?);
        };
        let before = stored.and_then(|record| record.history.as_ref());
        let displaced = Origin::Added { instead_of: Some(case.history.work.clone()) };
        if is_added {
            if let Some(record) = stored.filter(|_| case.student.address.is_none()) {
                case = Self::new(Self::stored(record)?.student, case.submission);
            }
            case.history.origin = match before {
                Some(History { origin: origin @ Origin::Added { .. }, .. }) => origin.clone(),
                _ => Origin::Added { instead_of: before.map(|before| before.work.clone()) },
            };
        } else if let Some(record) = stored
            && before.is_some_and(|it| it.origin == displaced && it.work != case.history.work)
        {
            return Self::stored(record);
        }
        Ok(case)
    }

    /// Sees whether the work has changed under the instructor's decision or their hand marks.
    /// A new decision is about the work that the last run showed.
    pub fn review(
        &mut self,
        decision: &Override,
        past: Option<Past>,
        is_marked_copy_outdated: bool,
    ) {
        let History { work, .. } = &self.history;
        let summary = decision.summary();
        let is_confirmed = match &decision.reviewed {
            Reviewed::Work(confirmed) => Some(*confirmed == work.short()),
            Reviewed::Flag(_) => None,
        };
        let (is_changed, standing) = match past {
            None => (false, None),
            Some(Past { record: Record { history: Some(before), .. }, .. }) => {
                let is_decided_anew = !summary.is_empty() && summary != before.decision;
                (before.work != *work, before.change.filter(|_| !is_decided_anew))
            }
            Some(Past { record, assignment }) => {
                let key = assignment.map(|it| it.key(&self.submission.sources));
                (key.as_ref() != Some(&record.key) || record.notes != self.submission.notes, None)
            }
        };
        self.history.change = match is_confirmed {
            _ if is_marked_copy_outdated => Some(Change::SinceHandMarks),
            Some(true) => None,
            _ if standing == Some(Change::SinceHandMarks) => standing,
            _ if summary.is_empty() => None,
            Some(false) => Some(Change::SinceDecision),
            None => standing.or(is_changed.then_some(Change::SinceDecision)),
        };
        self.history.decision = summary;
    }
}

/// A student's stored record, and the assignment of the last run.
pub struct Past<'a> {
    pub record: &'a Record,
    pub assignment: Option<&'a Assignment>,
}
