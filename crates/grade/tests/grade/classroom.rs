//! An instructor's folder: submissions go into `class`, and results come out.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use check::harness::StageResult;
use grade::Results;
use marks::Record;
use pretty_assertions::assert_eq;
use syllabus::StageId;
use tempfile::TempDir;

use crate::packing::{COURSE, files, write};

pub struct Classroom(TempDir);

/// What a run left about one student.
pub struct Paper {
    pub record: Record,
    pub feedback: String,
    pub instructors_page: String,
}

/// What `cargo course new-problem` writes.
pub const PROBLEM: &str = include_str!("../../../author/templates/problem.txt");

pub fn id(stage: &str) -> StageId {
    COURSE.stage(stage).unwrap().id.clone()
}

pub fn reference(stage: &str) -> String {
    marks::without_markers(&COURSE.reference(&id(stage)).unwrap())
}

/// The reference, with the one `old` in it made `new`.
pub fn edited(stage: &str, old: &str, new: &str) -> String {
    let text = reference(stage);
    assert_eq!(text.matches(old).count(), 1, "{old}");
    text.replace(old, new)
}

/// A `vec_stack` that runs `code` at the start of every check.
pub fn stack_that(code: &str) -> String {
    let new = "Self { items: Vec::new() }";
    edited("vec_stack", new, &format!("{code};\n{new}"))
}

/// A `vec_stack` that earns part of its points.
pub fn stack_without_spaces() -> String {
    edited("vec_stack", r#"", ""#, r#"",""#)
}

/// Runs a command. Gives what it printed, or its error.
pub fn outcome(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// Runs the grader in a folder.
pub fn grade(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let mut grade = Command::new(env!("CARGO_BIN_EXE_grade"));
    outcome(grade.current_dir(folder).arg("--course").arg(&COURSE.root).args(arguments))
}

impl Classroom {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, inside: &str) -> PathBuf {
        self.0.path().join(inside)
    }

    pub fn write(&self, file: &str, text: &str) {
        write(self.0.path(), files![file => text]);
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn hand_in(&self, student: &str, stage: &str, text: &str) {
        self.write(&format!("class/{student}/{}", id(stage).file()), text);
    }

    /// `line`, as it would be typed here. The word `grade` in it is the grader on this course.
    pub fn command(&self, line: &str) -> Command {
        let grader = [env!("CARGO_BIN_EXE_grade"), "--course", COURSE.root.to_str().unwrap()];
        let expand = |word| if word == "grade" { grader.to_vec() } else { vec![word] };
        let words: Vec<&str> = line.split(' ').flat_map(expand).collect();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(self.0.path());
        command
    }

    pub fn run(&self, line: &str) -> Result<String, String> {
        outcome(&mut self.command(line))
    }

    /// The results in the folder `out`, by student.
    pub fn papers(&self, out: &str) -> BTreeMap<String, Paper> {
        let results = Results::open(&self.path(out)).unwrap();
        let paper = |grade: marks::Grade| {
            let page = |name| self.read(&format!("{out}/students/{}/{name}.html", grade.student));
            let record = results.record(&grade.student).unwrap().unwrap();
            let (feedback, instructors_page) = (page("feedback"), page("instructor"));
            (grade.student.to_string(), Paper { record, feedback, instructors_page })
        };
        results.summary().unwrap().unwrap().grades.into_iter().map(paper).collect()
    }
}

impl Paper {
    pub fn marks(&self, stage: &str) -> &StageResult {
        &self.record.marks[&id(stage)]
    }

    /// Each graded stage's points.
    pub fn points(&self) -> Vec<f64> {
        self.record.grade.stages.iter().map(|stage| stage.points.into()).collect()
    }

    /// Each failed check of a stage, as `name: diagnosis`.
    pub fn failures(&self, stage: &str) -> Vec<String> {
        let misses = self.marks(stage).checks.iter().filter_map(|mark| mark.verdict.miss());
        misses.map(|it| format!("{}: {}", it.case.function(), it.failure.diagnosis.name)).collect()
    }
}
