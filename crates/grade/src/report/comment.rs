//! The few lines for Moodle's column of feedback comments, which holds HTML.

use check::harness::plain;
use marks::{Assignment, Grade};
use maud::html;

use super::lateness;

/// Our part of a comment lies between these, so that the instructor's own words can stay.
const OPENING: &str = "Recursion Lab: ";
const CLOSING: &str = "The feedback file has the details.";

/// The total, each stage's points and the instructor's words.
pub fn of(grade: &Grade, assignment: &Assignment) -> String {
    let comment = html! {
        (OPENING) (grade.total.unwrap_or_default()) " / " (assignment.max()) "." br;
        @if !grade.reason.is_empty() { (plain(&grade.reason)) br; }
        @for (task, stage) in assignment.stages.iter().zip(&grade.stages) {
            (task.id) ": " (stage.points) " / " (task.max)
            @if let Some(mistake) = &stage.mistake { " (" (plain(mistake)) ")" }
            br;
            @for mark in &stage.hand_marks { (plain(&mark.to_string())) br; }
        }
        @if let Some(penalty) = lateness(grade) { (penalty) br; }
        (CLOSING)
    };
    comment.into_string()
}

/// What a cell holds, with `comment` in place of an earlier run's or else at the end.
pub fn put_in(cell: &str, comment: &str) -> String {
    let around = |(rest, after)| Some((str::split_once(rest, OPENING)?.0, after));
    match cell.rsplit_once(CLOSING).and_then(around) {
        Some((before, after)) => format!("{before}{comment}{after}"),
        None if cell.is_empty() => comment.into(),
        None => format!("{cell}<br>{comment}"),
    }
}
