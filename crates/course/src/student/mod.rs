//! The commands that work in a handout.

mod check;
mod hint;
mod list;
mod page;
mod reset;
mod submit;
mod try_it;
mod update;

pub use check::check;
pub use hint::{hint, uncover_hint};
pub use list::{list, list_json};
pub use reset::reset;
pub use submit::submit;
pub use try_it::try_it;
pub use update::{resume_update, update};
