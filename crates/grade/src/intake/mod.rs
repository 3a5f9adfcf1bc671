//! Turns whatever was handed in into students, and each student's files into sources.
//!
//! Nothing is ever written under a name that came from an archive, and no link is followed.

mod archive;
mod budget;
mod canvas;
mod declared;
mod layout;
mod names;
mod note;
mod pick;
mod platform;
mod search;
mod student;
mod tree;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use syllabus::{Course, Sources};

use budget::{Budget, Trouble};
use names::Names;
pub use note::Note;
pub use student::{Address, Attachment, Student, StudentId};
use tree::Node;

use crate::Digest;

/// The students of one download. Their files are not read until they are asked for.
pub struct Class {
    students: Vec<Student>,
    ignored: Vec<String>,
    names: Names,
    budget: Budget,
}

/// What one student handed in.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    pub sources: Sources,
    /// Each guess made and each file ignored.
    pub notes: Vec<Note>,
}

impl Class {
    /// Finds the students in `input`, a class or one submission. Archives that
    /// have to be unpacked go into temporary files in `scratch`. `users` are the ids in the
    /// gradebook, if there is one.
    pub fn open(input: &Path, course: &Course, scratch: &Path, users: &[&str]) -> Result<Self> {
        let (names, budget) = (Names::of(course)?, Budget::for_student(scratch));
        fs::create_dir_all(scratch)?;
        let root = Node::input(input)?;
        let roll = match layout::roll(&root, &names, users, &mut Budget::for_class(scratch)) {
            Ok(roll) => roll,
            Err(Trouble::Theirs(why)) => bail!("cannot read {}: {why}", input.display()),
            Err(Trouble::Ours(error)) => return Err(error),
        };
        ensure!(
            !roll.students.is_empty(),
            "{} holds no submission; give the download, or a folder with one folder or archive a student",
            input.display()
        );
        Ok(Self { students: student::enrol(roll.students), ignored: roll.ignored, names, budget })
    }

    /// Takes all of `input` as the work of one student, whatever its layout.
    pub fn of_one(input: &Path, course: &Course, scratch: &Path) -> Result<Self> {
        let (names, budget) = (Names::of(course)?, Budget::for_student(scratch));
        fs::create_dir_all(scratch)?;
        let students = vec![Student::named_after(Node::input(input)?)];
        Ok(Self { students, ignored: Vec::new(), names, budget })
    }

    /// In the order of their ids.
    pub fn students(&self) -> &[Student] {
        &self.students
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

    /// Reads one student's files. An error is the machine's fault: theirs are notes.
    pub fn read(&self, student: &Student) -> Result<Submission> {
        let mut budget = self.budget.clone();
        let found = search::files(&student.files, &self.names, &mut budget);
        let submission = found.and_then(|found| pick::stages(found, &self.names, &budget));
        let mut submission =
            submission.with_context(|| format!("cannot read the work of {}", student.id))?;
        submission.notes.extend(student.notes.iter().cloned());
        Ok(submission)
    }
}

impl Submission {
    /// It changes with the sources, and with whatever could not be read.
    pub fn digest(&self) -> Digest {
        let doubts = self.notes.iter().filter(|note| note.needs_review());
        let doubts: Vec<String> = doubts.map(|note| serde_json::json!(note).to_string()).collect();
        let files = self.sources.files().flat_map(|(path, bytes)| [path.as_bytes(), bytes]);
        Digest::of(files.chain(doubts.iter().map(String::as_bytes)))
    }
}

/// A file's text, from UTF-8 or from whatever its byte order mark says, with `\n` line ends.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n")
}
