//! One student's feedback as plain text, for where a page cannot go.

use anstream::adapter::strip_str;
use check::harness::plain;
use check::harness::report::{account, check_line, paragraph, warnings};
use marks::{Assignment, Record, Task, short_path};

use super::parts::{as_code, decision, lateness};
use super::section::{Reader, Section};

/// Its name in a student's folder.
pub const FEEDBACK_TEXT: &str = "feedback.txt";

/// The grade, and the reason for each point lost.
pub fn feedback_text(record: &Record, assignment: &Assignment) -> String {
    let Record { grade, notes, .. } = record;
    let (total, max) = (grade.total.unwrap_or_default(), assignment.max());
    let mut lines = vec![format!("Recursion Lab feedback for {grade}: {total} / {max}")];
    lines.extend(decision(grade));
    lines.extend(lateness(grade));
    lines.extend(notes.iter().map(ToString::to_string));
    for section in Section::all(record, assignment, Reader::Student) {
        let Section { task: Task { id, max, .. }, grade, .. } = section;
        lines.push(format!("\n== {id}: {} / {max}\n{}", grade.points, section.text()));
    }
    plain(&lines.join("\n")) + "\n"
}

impl Section<'_> {
    /// Each check's verdict, the first visible and the first hidden failure as the self-check
    /// would explain them, and the instructor's marks.
    pub fn text(&self) -> String {
        let Self { task, result, .. } = self;
        let sentences =
            self.decision().into_iter().chain(self.remarks().map(String::from)).chain(self.state());
        let mut text: String = sentences.map(|it| paragraph(&plain(&it))).collect();
        text.extend(self.errors().map(|errors| errors + "\n"));
        text.extend(self.second_try().as_deref().map(paragraph));
        text.extend(self.checks().map(|check| check_line(check) + "\n"));
        for is_hidden in [false, true] {
            let first = self.misses().find(|miss| miss.case.is_hidden() == is_hidden);
            text.extend(first.map(|miss| format!("\n{}", account(&task.id, miss))));
        }
        text += &warnings(&result.warnings);
        for (path, source) in self.files() {
            for mark in self.grade.hand_marks.iter().filter(|it| it.file == short_path(path)) {
                let line = mark.line.max(1);
                let code = as_code(source.lines().nth(line - 1).unwrap_or_default());
                let said = paragraph(&plain(&mark.to_string()));
                text += &format!("\n{}:{line}\n{line:>5} | {code}\n{said}", plain(path));
            }
        }
        if result.is_attempted() && !result.is_complete() {
            text += &format!("\nNotes: {}\nHint:  cargo course hint {}", task.notes, task.id);
        }
        strip_str(text.trim_end()).to_string()
    }
}
