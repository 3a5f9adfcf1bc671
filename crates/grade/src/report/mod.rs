//! What people read: the spreadsheet, the class page and each student's feedback.

mod class;
pub mod comment;
mod feedback;
mod spreadsheet;
mod text;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use class::class;
pub use feedback::{Reader, compiler_errors, feedback};
pub use spreadsheet::grades;
pub use text::{FEEDBACK_TEXT, feedback_text};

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
