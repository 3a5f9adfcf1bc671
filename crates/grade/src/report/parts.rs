//! What several reports share.

use check::harness::plain;
use marks::{Grade, Points};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// Where a page is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Links {
    /// From the disk. It may load nothing and run nothing.
    Stored,
    /// From the marking page's server.
    Served,
}

pub fn page(title: &str, links: Links, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content={ "default-src 'none'; style-src 'unsafe-inline'" @if links == Links::Served { "; script-src 'self'; form-action 'self'" } };
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { main { (body) } @if links == Links::Served { script src="keys.js" {} } }
        }
    };
    page.into_string()
}

/// A CSS length, for `fraction` of the room.
pub fn percent(fraction: f64) -> String {
    format!("{:.1}%", 100.0 * fraction)
}

/// A sentence with code between backticks.
pub fn with_code(sentence: &str) -> Markup {
    html! {
        @for (index, part) in plain(sentence).split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

/// What the instructor says of the whole grade. A stage's override has its reason beside it.
pub fn decision(Grade { overridden, reason, stages, .. }: &Grade) -> Option<String> {
    if *overridden {
        let earned: Points = stages.iter().map(|stage| stage.points).sum();
        return Some(plain(format!("The stages add up to {earned}, and the instructor set the total in its place. {reason}").trim_end()));
    }
    (!reason.is_empty() && stages.iter().all(|stage| !stage.overridden)).then(|| plain(reason))
}

pub fn lateness(grade: &Grade) -> Option<String> {
    let days =
        grade.days_late.map(|days| format!(" ({})", syllabus::say::count(days as usize, "day")));
    let penalty = format!("Late penalty{}: −{}", days.unwrap_or_default(), grade.late_penalty);
    (grade.late_penalty > Points::ZERO).then_some(penalty)
}

pub fn name(Grade { name, student, .. }: &Grade) -> Markup {
    html! { bdi { (plain(name)) } @if name != student.as_str() { " " span.faint { (student) } } }
}

pub fn as_code(text: &str) -> String {
    plain(&text.replace('\t', "    "))
}

/// A text as a part of an address.
pub fn encoded(text: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    utf8_percent_encode(text, ESCAPED).to_string()
}

/// The address of a function on the marking page.
pub fn marking(student: &Grade, stage: &str, function: &str) -> String {
    marking_of(student.student.as_str(), stage, function)
}

pub fn marking_of(student: &str, stage: &str, function: &str) -> String {
    let [student, stage, function] = [student, stage, function].map(encoded);
    format!("mark?student={student}&stage={stage}&function={function}")
}
