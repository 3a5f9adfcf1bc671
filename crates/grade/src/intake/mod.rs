//! Turns whatever was handed in into students, and each student's files into sources.
//!
//! Nothing is ever written under a name that came from an archive, and no link is followed.

mod archive;
mod budget;
mod canvas;
mod declared;
mod layout;
mod names;
mod pick;
mod platform;
mod search;
mod student;
mod text;
mod tree;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use marks::{Note, StudentId};
use syllabus::Course;

use budget::{Budget, Trouble};
use names::{Fit, Names, RustName};
pub use pick::Submission;
pub use student::Student;
pub(crate) use text::decode;
use tree::Node;

/// The students of one download. Their files are not read until they are asked for.
pub struct Class {
    students: Vec<Student>,
    ignored: Vec<String>,
    names: Names,
    budget: Budget,
}

impl Class {
    /// Finds the students in `input`, a class or one submission. Archives that
    /// have to be unpacked go into temporary files in `scratch`. `users` are the ids in the
    /// gradebook, if there is one.
    pub fn open(input: &Path, course: &Course, scratch: &Path, users: &[&str]) -> Result<Self> {
        let one = Self::of_one(input, course, scratch)?;
        let (root, budget) = (&one.students[0].files[0], &mut Budget::for_class(scratch));
        let roll = match layout::roll(root, &one.names, users, budget) {
            Ok(roll) => roll,
            Err(Trouble::Theirs(why)) => bail!("cannot read {}: {why}", input.display()),
            Err(Trouble::Ours(error)) => return Err(error),
        };
        let cure = "give the download, or a folder with one folder or archive a student";
        ensure!(!roll.students.is_empty(), "{} holds no submission; {cure}", input.display());
        Ok(Self { students: student::enrol(roll.students), ignored: roll.ignored, ..one })
    }

    /// Takes all of `input` as the work of one student, whatever its layout.
    pub fn of_one(input: &Path, course: &Course, scratch: &Path) -> Result<Self> {
        let (names, budget) = (Names(course.clone()), Budget::for_student(scratch));
        fs::create_dir_all(scratch)?;
        let students = vec![Student::named_after(Node::input(input)?)];
        Ok(Self { students, ignored: Vec::new(), names, budget })
    }

    /// In the order of their ids.
    pub fn students(&self) -> &[Student] {
        &self.students
    }

    pub fn student(&self, id: &StudentId) -> Option<&Student> {
        self.students.iter().find(|student| student.id == *id)
    }

    /// The files of the download that belong to no student.
    pub fn ignored(&self) -> &[String] {
        &self.ignored
    }

    /// Those whose names may be misspelt, since their zip does not tell its encoding.
    pub fn misnamed(&self) -> impl Iterator<Item = &Student> {
        let is_guessed = |it: &&Student| it.files.iter().any(|file| file.kind.has_guessed_name());
        self.students.iter().filter(|student| !student.name.is_ascii()).filter(is_guessed)
    }

    /// Whether a student is known only by a name that anyone's work could have.
    pub fn is_nameless(&self, student: &Student) -> bool {
        let name = RustName::parse(&format!("{}.rs", student.name)).unwrap_or_default();
        let is_stage_file = student.files.iter().all(|it| !it.opens())
            && matches!(self.names.stage(&name), Some((_, Fit::Same)));
        let common = ["submission", "recursion_lab", "exercises"];
        let is_common = common.iter().any(|it| name.fits(it, Fit::Same));
        student.address.is_none() && (is_stage_file || is_common)
    }

    /// Reads one student's files. An error is the machine's fault: theirs are notes.
    pub fn read(&self, student: &Student) -> Result<Submission> {
        let mut budget = self.budget.clone();
        let found = search::files(&student.files, &self.names, &mut budget);
        let submission = found.and_then(|found| pick::stages(found, &self.names, &budget));
        let mut submission =
            submission.with_context(|| format!("cannot read the work of {}", student.id))?;
        submission.notes.extend(student.notes.iter().cloned());
        if self.students.len() > 1 && self.is_nameless(student) {
            submission.notes.push(Note::Nameless { name: student.name.clone() });
        }
        Ok(submission)
    }
}
