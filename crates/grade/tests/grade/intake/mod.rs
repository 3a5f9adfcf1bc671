//! Whatever shape the work comes in, the same sources come out.

mod classes;
mod limits;
mod submissions;

use grade::intake::{Class, Student, Submission};
use marks::Note;
use pretty_assertions::assert_eq;
use tempfile::TempDir;

use crate::packing::{COURSE, Files, files, write, zip};

const TOWERS: &str = "exercises/hanoi/src/towers.rs";
const VEC_STACK: &str = "exercises/stack/src/vec_stack.rs";
const TOWERS_TEXT: &str = "// Zoë's towers\npub struct Towers;\n";
const STACK_TEXT: &str = "pub struct Stack;\n";

/// What `cargo course submit` packs.
fn clean() -> Files {
    files![TOWERS => TOWERS_TEXT, VEC_STACK => STACK_TEXT]
}

/// Writes the files, and opens `input` among them.
fn open(input: &str, files: Files) -> (anyhow::Result<Class>, TempDir) {
    let folder = TempDir::new().unwrap();
    write(folder.path(), files);
    let scratch = folder.path().join("scratch");
    (Class::open(&folder.path().join(input), &COURSE, &scratch, &[]), folder)
}

fn read_all(input: &str, files: Files) -> Vec<(Student, Submission)> {
    let (class, _folder) = open(input, files);
    let class = class.unwrap();
    class.students().iter().map(|student| (student.clone(), class.read(student).unwrap())).collect()
}

/// What is made of one student's zip of these files.
fn hand_in(files: Files) -> Submission {
    let [(student, submission)] =
        read_all("ann.zip", files!["ann.zip" => zip(files)]).try_into().unwrap();
    assert_eq!(student.id.as_str(), "ann");
    submission
}

fn sources(submission: &Submission) -> Files {
    submission.sources.files().map(|(path, bytes)| (path.into(), bytes.into())).collect()
}

fn notes(submission: &Submission) -> Vec<String> {
    submission.notes.iter().map(Note::to_string).collect()
}

#[track_caller]
fn assert_clean(submission: &Submission) {
    assert_eq!(sources(submission), clean(), "{:?}", notes(submission));
    assert!(!submission.notes.iter().any(Note::needs_review), "{:?}", notes(submission));
}

#[track_caller]
fn assert_flagged(submission: &Submission, words: &str) {
    let is_it = |note: &Note| note.needs_review() && note.to_string().contains(words);
    assert!(submission.notes.iter().any(is_it), "{:?}", notes(submission));
}
