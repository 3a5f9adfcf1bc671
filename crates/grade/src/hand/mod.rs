//! `// MARK` lines: decisions that are written in a copy of the student's files, in any editor.

mod copy;
mod lines;

pub use copy::WorkCopy;
pub use lines::marks_in;
