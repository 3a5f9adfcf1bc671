//! The Gradescope autograder: the zip that is uploaded, and what runs inside it.
//!
//! ```text
//! setup.sh  run_autograder  settings.json  policy.toml  course/
//! ```

mod autograder;
mod package;
mod report;

use serde::{Deserialize, Serialize};
use syllabus::StageId;

pub use autograder::Autograder;
pub use package::Package;
pub use report::{Report, Standing};

/// The layout of the settings, and of `extra_data` in the results.
const FORMAT: u32 = 1;

const SETTINGS: &str = "settings.json";
const POLICY: &str = "policy.toml";

/// What the instructor chose when they made the zip.
#[derive(Serialize, Deserialize)]
struct Settings {
    format: u32,
    stages: Vec<StageId>,
    /// When marking stops, which is before Gradescope would end it with a zero.
    seconds: u64,
}
