//! A student's code on a page: their files with what is said of each line, and a small edit.

use std::collections::BTreeSet;

use check::harness::{Fix, plain};
use marks::{StageGrade, Task, short_path};
use maud::{Markup, html};

use super::parts::{as_code, with_code};
use super::section::Section;

/// One of a stage's files. It is open if anything is said of a line in it.
pub fn listing(path: &str, text: &str, section: &Section) -> Markup {
    let suspects = section.suspects().filter(|it| it.place.file == path);
    let evidence = BTreeSet::from_iter(suspects.map(|it| (it.place.line as usize, &it.evidence)));
    let file = short_path(path);
    let marks = Vec::from_iter(section.grade.hand_marks.iter().filter(|it| it.file == file));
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
                        @for mark in marks.iter().filter(|it| it.line == line) {
                            p.notice { (with_code(&mark.to_string())) }
                        }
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
