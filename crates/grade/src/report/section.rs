//! What one reader is told about one stage. The pages and the plain text both draw this.

use check::Suspect;
use check::harness::{CheckResult, Miss, StageResult, Verdict, Work, plain};
use syllabus::StageId;

use crate::{Assignment, Record, StageGrade, Task};

/// Who feedback is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reader {
    Student,
    Instructor,
}

impl Reader {
    /// The name of this reader's page, in a student's folder.
    pub fn file(self) -> &'static str {
        match self {
            Self::Student => "feedback.html",
            Self::Instructor => "instructor.html",
        }
    }
}

pub struct Section<'a> {
    pub task: &'a Task,
    pub grade: &'a StageGrade,
    pub result: &'a StageResult,
    record: &'a Record,
    reader: Reader,
    shows_hidden: bool,
}

impl<'a> Section<'a> {
    /// One for each graded stage.
    pub fn all(record: &'a Record, assignment: &'a Assignment, reader: Reader) -> Vec<Self> {
        let shows_hidden = reader == Reader::Instructor || assignment.reveal;
        let section = |(task, grade): (&'a Task, _)| Self {
            task,
            grade,
            result: &record.marks[&task.id],
            record,
            reader,
            shows_hidden,
        };
        assignment.stages.iter().zip(&record.grade.stages).map(section).collect()
    }

    /// That the instructor set the points, if they did.
    pub fn decision(&self) -> Option<String> {
        let earned = self.task.earned_by(self.result);
        self.grade.overridden.then(|| {
            let reason = &self.record.grade.reason;
            let said =
                format!("The instructor set these points; the checks gave {earned}. {reason}");
            plain(said.trim_end())
        })
    }

    /// What the file is, unless it is work that compiles.
    pub fn state(&self) -> Option<String> {
        Some(match self.result.work {
            Work::Compiles => return None,
            Work::Missing => format!("No {}.rs was handed in.", self.task.id.name),
            Work::Untouched => "The file is as it was handed out.".into(),
            _ if self.checks().next().is_none() => {
                "This file does not compile, and no part of it could be checked.".into()
            }
            _ => "This file does not compile. It was checked without the parts that have errors."
                .into(),
        })
    }

    /// The compiler's errors. A student sees none that quotes a hidden check.
    pub fn errors(&self) -> Option<String> {
        let Work::DoesNotCompile(errors) = &self.result.work else { return None };
        let is_shown = |message: &&str| {
            self.reader == Reader::Instructor || !message.replace('\\', "/").contains("/hidden/")
        };
        let shown: String = errors.split_inclusive("\n\n").filter(is_shown).collect();
        Some(plain(match shown.trim_end() {
            "" => {
                "A hidden check cannot call this code. Keep each name and signature as handed out."
            }
            shown => shown,
        }))
    }

    pub fn second_try(&self) -> Option<String> {
        let lent: Vec<String> = self.result.lent.iter().map(ToString::to_string).collect();
        (!lent.is_empty()).then(|| {
            format!(
                "What failed had a second try on a correct {}, so that one mistake does not cost \
                 twice. Of a failure in that try, only the kind can be shown.",
                lent.join(" and ")
            )
        })
    }

    /// The checks that were run.
    pub fn checks(&self) -> impl Iterator<Item = &'a CheckResult> + use<'a> {
        self.result.checks.iter().filter(|it| it.verdict != Verdict::NotRun)
    }

    /// A check's failure, if this reader may know more of it than its kind.
    pub fn miss(&self, result: &'a CheckResult) -> Option<&'a Miss> {
        let is_shown = self.shows_hidden || !result.check.is_hidden();
        result.verdict.miss().filter(|miss| is_shown && miss.on_reference.is_none())
    }

    pub fn misses(&self) -> impl Iterator<Item = &'a Miss> {
        self.checks().filter_map(|check| self.miss(check))
    }

    /// The lines that those failures point at.
    pub fn suspects(&self) -> impl Iterator<Item = &'a Suspect> {
        self.misses().flat_map(|miss| miss.wording().suspects)
    }

    /// The path and the text of each file that the student wrote for this stage.
    pub fn files(&self) -> impl Iterator<Item = (&'a String, &'a String)> {
        let is_own = |path| StageId::owning(path).as_ref() == Some(&self.task.id);
        let is_shown = self.result.is_attempted() || !self.grade.hand_marks.is_empty();
        self.record.files.iter().filter(move |(path, _)| is_shown && is_own(path))
    }
}
