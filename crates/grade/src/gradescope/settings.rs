//! What the zip tells its autograder.

use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use syllabus::StageId;

/// The layout of the settings, and of `extra_data` in the results.
pub const FORMAT: u32 = 1;

pub const SETTINGS: &str = "settings.json";
pub const POLICY: &str = "policy.toml";

/// What the instructor chose when they made the zip.
#[derive(Serialize, Deserialize)]
pub struct Settings {
    pub format: u32,
    pub assignment: Option<String>,
    pub stages: Vec<StageId>,
    /// When marking stops, which is before Gradescope would end it with a zero.
    pub seconds: u64,
}

impl Settings {
    pub fn read(file: &Path) -> Result<Self> {
        let settings: Self = serde_json::from_slice(&std::fs::read(file)?)?;
        ensure!(settings.format == FORMAT, "it is from another release of grade");
        Ok(settings)
    }
}
