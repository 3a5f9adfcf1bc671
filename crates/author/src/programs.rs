//! Sees that topics' programs compile. No check builds them, so nothing else would notice.

use std::env;
use std::fmt::Display;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use itertools::Itertools;
use syllabus::Course;

/// What is wrong with the programs of these packages, in the workspace at `root`.
pub fn problem(course: &Course, root: &Path, packages: &[impl Display]) -> Result<Option<String>> {
    if packages.is_empty() {
        return Ok(None);
    }
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["check", "--quiet", "--bins", "--all-features", "--color=never"]);
    cargo.args(["--keep-going", "--message-format=short"]);
    cargo.args(packages.iter().map(|package| format!("--package={package}")));
    cargo.current_dir(root).env("CARGO_BUILD_TARGET_DIR", course.workspace.join("target"));
    let run = cargo.output().context("cannot run cargo; install Rust first")?;
    let errors = String::from_utf8_lossy(&run.stderr).lines().sorted().join("\n");
    let fact = "a topic's program does not build. Its source is solutions/<topic>/program.rs";
    Ok((!run.status.success()).then(|| format!("{fact}, and `cargo check` says:\n{errors}")))
}
