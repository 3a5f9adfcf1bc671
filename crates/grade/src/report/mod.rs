//! What people read: the spreadsheet, the class page and each student's feedback.

mod class;
pub mod comment;
mod feedback;
pub(crate) mod parts;
mod questions;
mod section;
mod source;
mod spreadsheet;
mod text;

pub use class::class;
pub use feedback::{check, feedback};
pub use parts::{Links, lateness};
pub use questions::{key, questions};
pub use section::{Reader, Section};
pub(crate) use source::slip;
pub use spreadsheet::grades;
pub use text::{FEEDBACK_TEXT, feedback_text};
