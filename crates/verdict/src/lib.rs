//! From anyone's stage files to a final result: [`Checker::check`] builds them, runs the checks
//! and applies the rules. The student's tool, `verify` and the grader all call that.

mod build;
mod checker;
mod judge;
mod lending;
mod rules;
pub mod warnings;

pub use build::{
    Builder, Built, CHANGED, Checks, Compiling, Confine, Goal, Message, Toolchain, changed_line,
    crate_name,
};
pub use checker::Checker;
pub use judge::{TRACED, with_tracing, work};
