//! Gradescope's `results.json`, with one test a stage. A student may read all of it.

use anstream::adapter::strip_str;
use check::harness::report::check_line;
use check::harness::{explanation, plain};
use serde_json::{Value, json};
use syllabus::Stage;

use super::FORMAT;
use crate::intake::Note;
use crate::marking::{Marks, StageMarks, Verdict, Work};
use crate::report::{Reader, compiler_errors};
use crate::{Assignment, Grade, Status};

const OUT_OF_TIME: &str = "The autograder could not finish, so this score is from a quick marking \
    in which each check had less time. Mend any endless loop and submit again.";

/// Which marking the results are from.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Provisional,
    Final,
}

/// One marking of the submission.
pub struct Report<'a> {
    pub stages: &'a [&'a Stage],
    pub assignment: &'a Assignment,
    pub grade: &'a Grade,
    pub notes: &'a [Note],
    pub marks: &'a Marks,
    pub standing: Standing,
}

impl Report<'_> {
    pub fn json(&self) -> Value {
        let test = |(index, stage): (usize, &&Stage)| {
            let marks = &self.marks[&stage.id];
            json!({
                "number": (index + 1).to_string(),
                "name": format!("{}: {}", stage.id, stage.title),
                "score": self.grade.stages[index].points,
                "max_score": self.assignment.stages[index].max,
                "status": if marks.is_complete() { "passed" } else { "failed" },
                "output": feedback(stage, marks, Reader::Student),
            })
        };
        let is_provisional = self.standing == Standing::Provisional;
        let notes = self.notes.iter().map(|note| plain(&note.to_string()));
        let output: Vec<_> =
            is_provisional.then(|| OUT_OF_TIME.into()).into_iter().chain(notes).collect();
        let status = if is_provisional { Status::Review } else { self.grade.status };
        json!({
            "score": self.grade.total,
            "output": output.join("\n"),
            "output_format": "text",
            "test_output_format": "text",
            "test_name_format": "text",
            "stdout_visibility": "hidden",
            "extra_data": { "format": FORMAT, "status": status, "seed": self.assignment.seed },
            "tests": self.stages.iter().enumerate().map(test).collect::<Value>(),
        })
    }

    /// What to look at, and the inputs of hidden checks that failed.
    pub fn for_instructor(&self) -> String {
        let mut lines = vec![format!("Confinement: {:?}", self.assignment.confinement)];
        lines.extend(self.grade.concerns.iter().map(|concern| format!("Review: {concern}")));
        for stage in self.stages {
            let marks = &self.marks[&stage.id];
            if marks.is_attempted() && !marks.is_complete() {
                lines.push(format!(
                    "\n{}\n{}",
                    stage.id,
                    feedback(stage, marks, Reader::Instructor)
                ));
            }
        }
        lines.join("\n")
    }
}

/// Each check's verdict, and then the first failure as the self-check explains it.
fn feedback(stage: &Stage, marks: &StageMarks, reader: Reader) -> String {
    let mut lines = Vec::new();
    match &marks.work {
        Work::Missing => return format!("No {}.rs was handed in.", stage.id.name),
        Work::Untouched => return "The file is as it was handed out.".into(),
        Work::DoesNotCompile(errors) => {
            lines.push(format!("This file does not compile.\n{}", compiler_errors(errors, reader)));
        }
        Work::Compiles => {}
    }
    lines.extend(marks.checks.iter().filter(|it| it.verdict != Verdict::NotRun).map(check_line));
    let mut shown = marks.checks.iter().filter(|mark| reader.may_see(&mark.check));
    if let Some(miss) = shown.find_map(|mark| mark.verdict.miss()) {
        lines.push(format!("\n{}", explanation(stage, miss, &marks.warnings)));
    }
    strip_str(&lines.join("\n")).to_string()
}
