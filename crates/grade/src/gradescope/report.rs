//! Gradescope's `results.json`, with one test a stage. A student may read all of it.

use check::harness::plain;
use marks::{Assignment, Record, Standing};
use serde_json::{Value, json};

use super::settings::FORMAT;
use crate::report::{Reader, Section, lateness};

const OUT_OF_TIME: &str = "The autograder could not finish, so this score is from a quick marking \
    in which each check had less time. Fix any endless loop and submit again.";

/// Which marking the results are from.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Provisional,
    Final,
}

/// One marking of the submission.
pub struct Report<'a> {
    pub record: &'a Record,
    pub assignment: &'a Assignment,
    pub pass: Pass,
}

impl Report<'_> {
    pub fn json(&self) -> Value {
        let Record { grade, notes, .. } = self.record;
        let test = |(number, section): (usize, Section)| {
            json!({
                "number": number.to_string(),
                "name": format!("{}: {}", section.task.id, section.task.title),
                "score": section.grade.points,
                "max_score": section.task.max,
                "status": if section.result.is_complete() { "passed" } else { "failed" },
                "output": section.text(),
            })
        };
        let sections = Section::all(self.record, self.assignment, Reader::Student);
        let is_provisional = self.pass == Pass::Provisional;
        let mut output = Vec::from_iter(is_provisional.then(|| OUT_OF_TIME.into()));
        output.extend(lateness(grade));
        output.extend(notes.iter().map(|note| plain(&note.to_string())));
        let status = if is_provisional { Standing::Review } else { grade.status };
        json!({
            "score": grade.total,
            "output": output.join("\n"),
            "output_format": "text",
            "test_output_format": "text",
            "test_name_format": "text",
            "stdout_visibility": "hidden",
            "extra_data": { "format": FORMAT, "status": status, "seed": self.assignment.seed },
            "tests": (1..).zip(sections).map(test).collect::<Value>(),
        })
    }

    /// What to look at, and the inputs of hidden checks that failed.
    pub fn for_instructor(&self) -> String {
        let mut lines = vec![format!("Confinement: {:?}", self.assignment.confinement)];
        lines.extend(self.record.grade.concerns.iter().map(|it| format!("Review: {it}")));
        for section in Section::all(self.record, self.assignment, Reader::Instructor) {
            if section.result.is_attempted() && !section.result.is_complete() {
                lines.push(format!("\n{}\n{}", section.task.id, section.text()));
            }
        }
        lines.join("\n")
    }
}
