//! One student's page.

use check::Suspect;
use check::harness::report::{Wording, shorten};
use check::harness::{CheckResult, Miss, Verdict, plain};
use marks::{Assignment, Grade, Points, Record};
use maud::{Markup, html};

use super::parts::{Links, as_code, decision, lateness, page, percent, with_code};
use super::section::{Reader, Section};
use super::source;

/// Of each piece of evidence, so that a print in a recursion does not fill pages.
const MOST_LINES: usize = 30;

/// The grade, and the reason for each point lost.
pub fn feedback(record: &Record, assignment: &Assignment, reader: Reader) -> String {
    let Record { grade, notes, .. } = record;
    let sections = Section::all(record, assignment, reader);
    let body = html! {
        @if reader == Reader::Instructor {
            nav {
                a href="../../index.html" { "← Class" }
                span {
                    "This page is for you alone. Hand back "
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
        @if let Some(decision) = decision(grade) { p.notice { (decision) } }
        @if reader == Reader::Instructor {
            @for concern in &grade.concerns { p.notice { (with_code(concern)) } }
        }
        (overview(grade, &sections))
        @for section in sections.iter().filter(|it| reader == Reader::Instructor && it.grade.fix.is_some()) {
            .case { (source::slip(section.task, section.grade)) }
        }
        @for section in &sections { (stage(section)) }
        @if !notes.is_empty() {
            h2 { "How the files were read" }
            ul { @for note in notes { li { (plain(&note.to_string())) } } }
        }
        footer {
            "Each check of a stage carries an equal part of its points. Hidden checks ask what \
             the task asks, on other inputs. To run the visible ones: "
            code { "cargo course check <stage>" }
        }
    };
    page(&format!("{}: Recursion Lab feedback", plain(&grade.name)), Links::Stored, body)
}

fn out_of(points: Points, max: Points) -> Markup {
    html! { (points) span.faint { " / " (max) } }
}

fn overview(grade: &Grade, sections: &[Section]) -> Markup {
    html! {
        table.overview {
            @for Section { task, grade, .. } in sections {
                @let width = percent(grade.points.fraction_of(task.max));
                tr {
                    th scope="row" {
                        a href={ "#" (task.id) } { (task.id) }
                        @if grade.overridden { " " span.tag { "override" } }
                        @if !grade.hand_marks.is_empty() { " " span.tag { "by hand" } }
                    }
                    td.wide { (task.title) }
                    td { .bar { span.passed style={ "width:" (width) } {} } }
                    td.number { (out_of(grade.points, task.max)) }
                }
            }
            @if let Some(penalty) = lateness(grade) { tr { td.number colspan="4" { (penalty) } } }
        }
    }
}

fn stage(section: &Section) -> Markup {
    let Section { task, grade, result, .. } = section;
    let is_settled = result.is_complete() && result.doubts.is_empty();
    html! {
        details.stage id=(task.id) open[!is_settled || grade.overridden || !grade.hand_marks.is_empty()] {
            summary {
                h2 { (task.id) }
                span.faint { (result.passed()) " of " (result.checks.len()) " checks pass" }
                span.number { (out_of(grade.points, task.max)) }
            }
            @if let Some(decision) = section.decision() { p.notice { (decision) } }
            @for remark in section.remarks() { p { (with_code(remark)) } }
            @if let Some(state) = section.state() { p { (state) } }
            @if let Some(errors) = section.errors() { pre.card { (errors) } }
            @if let Some(second_try) = section.second_try() { p.faint { (second_try) } }
            @if section.checks().next().is_some() {
                ul.checks { @for result in section.checks() { (check(result, section)) } }
            }
            @for warning in &result.warnings {
                pre.card { strong { "warning" } " at " (as_code(warning)) }
            }
            @for (path, text) in section.files() { (source::listing(path, text, section)) }
            @if !result.is_complete() { p.faint { "Notes: " code { (task.notes) } } }
        }
    }
}

pub fn check(result: &CheckResult, section: &Section) -> Markup {
    let CheckResult { check, verdict } = result;
    let miss = verdict.miss();
    let line = html! {
        (check.title())
        @if check.is_hidden() { " " span.tag { "hidden" } }
        @if *verdict == Verdict::PassedOnReference || miss.is_some_and(|it| it.on_reference.is_some()) {
            " " span.tag { "second try" }
        }
        @if let Some(miss) = miss { " " strong { (plain(&miss.wording().title)) } }
    };
    html! {
        li.(if verdict.is_pass() { "pass" } else { "fail" }) {
            @match section.miss(result) {
                Some(miss) => details open[section.misses().next() == Some(miss)] {
                    summary { (line) }
                    (explanation(miss))
                },
                None => (line),
            }
        }
    }
}

/// What the self-check says of the same failure.
fn explanation(miss: &Miss) -> Markup {
    let Wording { rows, sentences, suspects, .. } = miss.wording();
    let short = |text: &str| shorten(text.lines().map(plain).collect(), MOST_LINES).join("\n");
    html! {
        .miss.card {
            @if !rows.is_empty() {
                dl { @for (row, text) in rows { dt { (row.label()) } dd { pre { (short(text)) } } } }
            }
            @for sentence in sentences { p { (with_code(sentence)) } }
            @for Suspect { place, text, evidence } in suspects {
                pre.place { strong { (plain(&place.to_string())) } "\n" (as_code(text)) }
                p { (with_code(evidence)) }
            }
        }
    }
}
