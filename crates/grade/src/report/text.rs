//! One student's feedback as plain text, for where a page cannot go.

use check::harness::plain;

use crate::{Assignment, Points, Record};

/// Its name in a student's folder.
pub const FEEDBACK_TEXT: &str = "feedback.txt";

/// The grade, and the points of each stage.
pub fn feedback_text(Record { grade, .. }: &Record, assignment: &Assignment) -> String {
    let (total, max) = (grade.total.unwrap_or_default(), assignment.max());
    let mut lines = vec![format!("Recursion Lab feedback for {grade}: {total} / {max}")];
    if grade.late_penalty > Points::ZERO {
        lines.push(format!("Late penalty: −{}", grade.late_penalty));
    }
    for (task, stage) in assignment.stages.iter().zip(&grade.stages) {
        lines.push(format!("{}: {} / {}", task.id, stage.points, task.max));
    }
    plain(&lines.join("\n")) + "\n"
}
