//! Times a student's loop beside Rustlings.
//!
//! It needs Linux and `script`. `.ci/bench` runs it with the other benchmarks.

mod edits;
mod experiments;

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use syllabus::Course;

pub fn measure(course: &Course, rounds: usize) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let lab = &scratch.path().join("lab");
    let mut handout = typed(&course.root, r#"cargo course handout --out "$LAB""#);
    time(handout.env("LAB", lab), "Wrote")?;
    edits::measure(course, lab, scratch.path(), rounds)?;
    experiments::measure(course, lab, rounds)
}

/// A command as it would be typed in `folder`, with a build folder of its own.
fn typed(folder: &Path, line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]).current_dir(folder).env_remove("CARGO_TARGET_DIR");
    command
}

/// How many seconds a command takes. It must print `proof`.
fn time(command: &mut Command, proof: &str) -> Result<f64> {
    let start = Instant::now();
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    let seconds = start.elapsed().as_secs_f64();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(said.contains(proof), "{command:?} did not say {proof:?}:\n{said}");
    Ok(seconds)
}

fn report(what: &str, ours: f64, peer: f64) {
    println!("{what:<44}{ours:>8.2} s{peer:>8.2} s{:>8.2} times", ours / peer);
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}
