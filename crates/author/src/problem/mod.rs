//! A solved file as a whole problem: its inputs, its table of answers and its checks.

mod chance;
mod files;
mod folder;
mod kind;
mod read;
mod survey;
mod table;

pub use files::refresh;
pub use folder::{new_problem, with_problems};
