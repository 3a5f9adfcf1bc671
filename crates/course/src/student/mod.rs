//! The commands that work in a handout.

mod check;
mod editor;
mod hint;
mod list;
mod page;
mod reset;
mod submit;
mod try_it;
mod update;

pub use check::{Check, check};
pub use hint::{hint, uncover_hint};
pub use list::list;
pub use reset::reset;
pub use submit::submit;
pub use try_it::try_it;
pub use update::{resume_update, set_up_editor, update};

/// Insisting on the ending keeps a slip of the hand from overwriting a stage file.
pub fn named(ending: &'static str) -> impl Fn(&str) -> Result<std::path::PathBuf, String> + Clone {
    move |name| match name.to_lowercase().ends_with(ending) {
        true => Ok(name.into()),
        false => Err(format!("give a name that ends in {ending}")),
    }
}
