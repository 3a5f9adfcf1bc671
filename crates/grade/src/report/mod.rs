//! What people read: the spreadsheet, the class page and each student's feedback.

mod class;
pub mod comment;
mod feedback;
mod questions;
mod section;
mod source;
mod spreadsheet;
mod text;

use check::harness::plain;
use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use class::class;
pub use feedback::feedback;
pub use questions::{key, questions};
pub use section::Reader;
pub(crate) use section::Section;
pub use spreadsheet::grades;
pub use text::{FEEDBACK_TEXT, feedback_text};

use crate::Grade;

/// A page that needs no other file, and may load none.
fn page(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { main { (body) } }
        }
    };
    page.into_string()
}

/// A CSS length, for `fraction` of the room.
fn percent(fraction: f64) -> String {
    format!("{:.1}%", 100.0 * fraction)
}

/// A sentence with code between backticks.
fn with_code(sentence: &str) -> Markup {
    html! {
        @for (index, part) in plain(sentence).split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

/// What the instructor says of the whole grade. A stage's override has its reason beside it.
fn decision(Grade { overridden, reason, stages, .. }: &Grade) -> Option<String> {
    if *overridden {
        return Some(plain(format!("The instructor set this total. {reason}").trim_end()));
    }
    (!reason.is_empty() && stages.iter().all(|stage| !stage.overridden)).then(|| plain(reason))
}
