//! A student's code on a page: their files with what is said of each line, and a small edit.

use std::collections::BTreeSet;

use check::Suspect;
use check::harness::{Fix, plain};
use marks::{HandMark, StageGrade, Task, short_path};
use maud::{Markup, html};

use super::parts::{as_code, with_code};
use super::section::Section;

/// A stage's files. One is open if anything is said of a line in it.
pub fn listings(section: &Section) -> Markup {
    html! { @for (path, text) in section.files() { (listing(path, text, section)) } }
}

fn listing(path: &str, text: &str, section: &Section) -> Markup {
    let suspects = section.suspects().filter(|it| it.place.file == path);
    let evidence: BTreeSet<(usize, &str)> = suspects
        .map(|Suspect { place, evidence, .. }| (place.line as usize, &**evidence))
        .collect();
    let file = short_path(path);
    let marks: Vec<&HandMark> =
        section.grade.hand_marks.iter().filter(|it| it.file == file).collect();
    let marks_at = |line| {
        let here = marks.iter().filter(|it| it.line == line);
        html! { @for mark in here { p.notice { (with_code(&mark.to_string())) } } }
    };
    html! {
        details.source open[!evidence.is_empty() || !marks.is_empty()] {
            summary { code { (plain(path)) } }
            ol {
                @for (line, code) in (1..).zip(text.lines()) {
                    @let said = Vec::from_iter(evidence.iter().filter(|it| it.0 == line));
                    @let comment = code.trim_start().starts_with("//").then_some("comment");
                    li class=[said.first().map(|_| "suspect").or(comment)] {
                        (as_code(code))
                        @for (_, sentence) in said { p { (with_code(sentence)) } }
                        (marks_at(line))
                    }
                }
            }
        }
    }
}

/// The small edit that makes a stage right, if there is one.
pub fn slip(task: &Task, stage: &StageGrade) -> Markup {
    html! {
        @if let Some(Fix { line, before, after }) = &stage.fix {
            p { (task.id) " has " (stage.points) " of " (task.max) ". With this edit at line " (line) ", it passes every check." }
            pre.card {
                @for line in before.lines() { del { "- " (as_code(line)) "\n" } }
                @for line in after.lines() { ins { "+ " (as_code(line)) "\n" } }
            }
        }
    }
}
