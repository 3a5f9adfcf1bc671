//! One student's page.

use check::Suspect;
use check::harness::report::Wording;
use check::harness::{CheckId, plain};
use maud::{Markup, html};

use super::{page, percent};
use crate::marking::{CheckMark, Miss, StageMarks, Verdict, Work};
use crate::{Assignment, Grade, Points, Progress, Record, StageGrade, Task};

/// Who a page is for. A student sees only the name of a hidden check.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reader {
    Student,
    Instructor,
}

impl Reader {
    /// The name of this reader's page, in a student's folder.
    pub fn file(self) -> &'static str {
        match self {
            Self::Student => "feedback.html",
            Self::Instructor => "instructor.html",
        }
    }

    pub fn may_see(self, check: &CheckId) -> bool {
        self == Self::Instructor || !check.is_hidden()
    }
}

/// The grade, and the reason for each point lost.
pub fn feedback(record: &Record, assignment: &Assignment, reader: Reader) -> String {
    let Record { grade, notes, marks, .. } = record;
    let stages = || assignment.stages.iter().zip(&grade.stages);
    let body = html! {
        (heading(grade, assignment, reader))
        table.overview {
            @for (task, stage) in stages() {
                @let width = percent(stage.points.fraction_of(task.max));
                tr {
                    th scope="row" { a href={ "#" (task.id) } { (task.id) } }
                    td.wide { (task.title) }
                    td { .bar { span.passed style={ "width:" (width) } {} } }
                    td.number { (out_of(stage.points, task.max)) }
                }
            }
            @if grade.late_penalty > Points::ZERO {
                tr {
                    th scope="row" { "Late penalty" } td.wide {} td {}
                    td.number { "−" (grade.late_penalty) }
                }
            }
        }
        @for (task, stage) in stages() { (section(task, stage, &marks[&task.id], reader)) }
        @if !notes.is_empty() {
            h2 { "How the files were read" }
            ul { @for note in notes { li { (plain(&note.to_string())) } } }
        }
        footer {
            "Each check of a stage carries an equal part of its points. Hidden checks ask what \
             the task asks, on other inputs. To run the visible ones: "
            code { "cargo test -p <topic> <stage>" }
        }
    };
    page(&format!("{}: Recursion Lab feedback", plain(&grade.name)), body)
}

fn out_of(points: Points, max: Points) -> Markup {
    html! { (points) span.faint { " / " (max) } }
}

fn heading(grade: &Grade, assignment: &Assignment, reader: Reader) -> Markup {
    html! {
        @if reader == Reader::Instructor {
            nav {
                a href="../../index.html" { "← Class" }
                span {
                    "This page shows hidden inputs. Hand back "
                    a href=(Reader::Student.file()) { (Reader::Student.file()) } "."
                }
            }
        }
        header {
            div {
                p.faint { "Recursion Lab feedback" }
                h1 { bdi { (plain(&grade.name)) } @if grade.late { " " span.tag { "late" } } }
                @if grade.name != grade.student.as_str() { p.faint { (grade.student) } }
            }
            p.total { (out_of(grade.total.unwrap_or_default(), assignment.max())) }
        }
        @if grade.overridden || !grade.reason.is_empty() {
            p.notice { @if grade.overridden { "The instructor set this total. " } (grade.reason) }
        }
        @if reader == Reader::Instructor {
            @for concern in &grade.concerns { p.notice { (plain(concern)) } }
        }
    }
}

fn section(task: &Task, stage: &StageGrade, marks: &StageMarks, reader: Reader) -> Markup {
    let mut shown = marks.checks.iter().filter(|mark| reader.may_see(&mark.check));
    let first = shown.find(|mark| mark.verdict.miss().is_some());
    let lent: Vec<String> = marks.lent.iter().map(ToString::to_string).collect();
    html! {
        details.stage id=(task.id) open[stage.progress != Progress::Passed || stage.overridden] {
            summary {
                h2 { (task.id) }
                span.faint { (marks.passed()) " of " (marks.checks.len()) " checks pass" }
                span.number { (out_of(stage.points, task.max)) }
            }
            @if stage.overridden { p.notice { "The instructor set these points." } }
            @match &marks.work {
                Work::Missing => p { "No " code { (task.id.name) ".rs" } " was handed in." },
                Work::Untouched => p { "The file is as it was handed out." },
                Work::DoesNotCompile(errors) => {
                    p { "This file does not compile. It was checked without the parts that have errors." }
                    pre { (compiler_errors(errors, reader)) }
                },
                Work::Compiles => {},
            }
            @if !lent.is_empty() {
                p.faint {
                    "What failed had a second try on a correct " (lent.join(" and "))
                    ", so that one mistake does not cost twice."
                }
            }
            @if marks.checks.iter().any(|mark| mark.verdict != Verdict::NotRun) {
                ul.checks {
                    @for mark in &marks.checks { (check(mark, Some(mark) == first, reader)) }
                }
            }
            @if !marks.is_complete() { p.faint { "Notes: " code { (task.notes) } } }
        }
    }
}

fn check(mark: &CheckMark, is_open: bool, reader: Reader) -> Markup {
    let name = html! {
        (mark.check.title())
        @if mark.check.is_hidden() { " " span.tag { "hidden" } }
    };
    html! {
        li.(if mark.verdict.is_pass() { "pass" } else { "fail" }) {
            @match &mark.verdict {
                Verdict::Failed(miss) if reader.may_see(&mark.check) => details open[is_open] {
                    summary { (name) " " strong { (plain(&miss.wording().title)) } }
                    (explanation(miss))
                },
                Verdict::PassedOnReference => { (name) " " span.tag { "second try" } },
                _ => (name),
            }
        }
    }
}

/// What the self-check says of the same failure.
fn explanation(miss: &Miss) -> Markup {
    let Wording { rows, sentences, suspects, .. } = miss.wording();
    html! {
        .miss {
            @if !rows.is_empty() {
                dl { @for (row, text) in rows { dt { (row.label()) } dd { pre { (plain(text)) } } } }
            }
            @for sentence in sentences { p { (with_code(sentence)) } }
            @for Suspect { place, text, evidence } in suspects {
                pre { strong { (place) } "\n" (plain(text)) }
                p { (with_code(evidence)) }
            }
        }
    }
}

fn with_code(sentence: &str) -> Markup {
    html! {
        @for (index, part) in plain(sentence).split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

/// The compiler's errors as `reader` may see them: none that quotes a hidden check.
pub fn compiler_errors(errors: &str, reader: Reader) -> String {
    let quotes_hidden = |message: &&str| {
        reader == Reader::Student && message.replace('\\', "/").contains("/hidden/")
    };
    let shown: String = errors.split_inclusive("\n\n").filter(|it| !quotes_hidden(it)).collect();
    if shown.trim().is_empty() {
        "A hidden check cannot call this code. Keep each name and signature as handed out.".into()
    } else {
        plain(shown.trim_end())
    }
}
