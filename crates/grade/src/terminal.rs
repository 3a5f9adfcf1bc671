//! The terminal: what the grader prints, and Ctrl-C.

use std::fmt::Display;

use check::harness::{Cancel, plain};
use itertools::Itertools;
use syllabus::{Course, Stage};

/// How many students the terminal names. The class page has them all.
pub const NAMED: usize = 10;

/// Prints a line in which students' text cannot act on the terminal.
pub fn say(line: &str) {
    syllabus::say::line(&plain(line));
}

pub fn cancel_on_ctrl_c() -> Result<Cancel, ctrlc::Error> {
    let cancel = Cancel::default();
    let switch = cancel.clone();
    ctrlc::set_handler(move || switch.cancel()).map(|()| cancel)
}

pub fn count(students: usize) -> String {
    syllabus::say::count(students, "student")
}

/// The first few, and how many more there are.
pub fn list(all: &[impl Display]) -> String {
    let named = all.iter().take(NAMED).join(", ");
    if all.len() > NAMED { format!("{named} and {} more", all.len() - NAMED) } else { named }
}

/// A handout holds the stages that these are built on, and students will have written them.
pub fn say_what_is_left_out(course: &Course, stages: &[&Stage]) {
    let handed_out = course.with_prerequisites(stages).into_iter().map(|stage| &stage.id);
    let left_out: Vec<_> = handed_out.filter(|id| stages.iter().all(|it| it.id != **id)).collect();
    if !left_out.is_empty() {
        say(&format!("In the handout, but not graded unless you name them: {}.", list(&left_out)));
    }
}
