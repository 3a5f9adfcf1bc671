//! Reads a file of Rust, and writes changed copies of it. The file itself is never touched.

mod outline;
pub mod scope;
mod splice;
mod syntax;

pub use outline::{Item, Outline};
pub use splice::{Change, Splice, line_at, lines_of, splice_all, spliced};
pub use syntax::{bytes, tokens, with_syntax};
