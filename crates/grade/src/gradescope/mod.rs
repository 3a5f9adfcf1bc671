//! The Gradescope autograder: the zip that is uploaded, and what runs inside it.
//!
//! ```text
//! setup.sh  run_autograder  settings.json  policy.toml  course/
//! ```

mod autograder;
mod package;
mod report;
mod settings;

pub use autograder::Autograder;
pub use package::Package;
pub use report::{Pass, Report};
