//! What one reader is told about one stage. The pages and the plain text both draw this.

use check::Suspect;
use check::harness::{CheckResult, Miss, StageResult, Verdict, Work, plain};
use itertools::Itertools;
use marks::{Assignment, Change, Points, Record, StageGrade, Task};
use syllabus::StageId;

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
        let section = |(task, grade): (&'a Task, _)| {
            let result = &record.marks[&task.id];
            Self { task, grade, result, record, reader, shows_hidden }
        };
        assignment.stages.iter().zip(&record.grade.stages).map(section).collect()
    }

    /// How the points add up, if people have changed them.
    pub fn decision(&self) -> Option<String> {
        let StageGrade { points, hand_marks, set, .. } = self.grade;
        let changes = hand_marks.iter().map(|it| it.change());
        let changes = changes.filter(|it| *it != Change::default()).join(" and ");
        let mut said = format!("The checks gave {}.", self.task.earned_by(self.result));
        if let Some(set) = set {
            let reason = &self.record.grade.reason;
            said += format!(" The instructor gave {set} in place of that. {reason}").trim_end();
        }
        if !changes.is_empty() {
            let floor = if *points == Points::ZERO { ", which is the least" } else { "" };
            said +=
                &format!(" With {changes} from the comments below, that makes {points}{floor}.");
        }
        (set.is_some() || !changes.is_empty()).then(|| plain(&said))
    }

    /// What a person should look at, and what was left undone. None of it costs a mark.
    pub fn remarks(&self) -> impl Iterator<Item = &'a str> {
        let is_failing = self.result.is_attempted() && !self.result.is_complete();
        let undone = "The search for faulty lines was not made, or did not finish.";
        let said = self.result.doubts.iter().chain(&self.result.remarks).map(String::as_str);
        said.chain((self.record.is_unexplained && is_failing).then_some(undone))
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
        let hidden =
            "A hidden check cannot call this code. Keep each name and signature as handed out.";
        Some(plain(if shown.trim_end().is_empty() { hidden } else { shown.trim_end() }))
    }

    pub fn second_try(&self) -> Option<String> {
        let lent = self.result.lent.iter().join(" and ");
        (!lent.is_empty()).then_some(format!(
            "This stage uses your {lent}, which has a fault or is not being graded. So each check \
             that failed had a second try, with a correct version in place of yours. A pass in \
             that try earns its full points, so that one mistake does not cost twice. Of a \
             failure in it, only the kind can be shown."
        ))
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
