//! Writes the zip.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use marks::Points;
use syllabus::Course;
use syllabus::disk::{self, Files};
use verdict::Toolchain;
use walkdir::{DirEntry, WalkDir};

use super::settings::{FORMAT, POLICY, SETTINGS, Settings};
use crate::terminal::{say, say_what_is_left_out};

/// All that Cargo needs. Whatever else lies in the course, such as a class's work, stays behind.
const COURSE: [&str; 5] = ["Cargo.toml", "Cargo.lock", "crates", "exercises", "solutions"];

const SCRIPTS: [(&str, &str); 2] =
    [("setup.sh", include_str!("setup.sh")), ("run_autograder", include_str!("run_autograder"))];

/// What is kept of the time limit for starting and stopping.
const SPARE_SECONDS: u64 = 30;

/// The flags of `cargo grade gradescope`.
#[derive(Debug, clap::Args)]
pub struct Package {
    /// The zip to write. It holds the solutions
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    wanted: author::Wanted,
    /// The autograder's timeout, as it is set on Gradescope
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=40))]
    minutes: u64,
}

impl Package {
    /// Writes the zip, and says how many points to set for it on Gradescope.
    pub fn write(&self, course: &Course) -> Result<()> {
        ensure!(course.has_solutions(), "this is a handout; make the zip from the full course");
        let is_zip = self.out.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        ensure!(is_zip, "Gradescope takes a zip; pass --out autograder.zip");
        let policy = self.wanted.policy()?;
        let course = &self.wanted.course(course, std::slice::from_ref(&policy))?;
        let stages = policy.choose(course, &self.wanted.choice, &self.wanted.choice)?;
        ensure!(
            policy.students.is_empty(),
            "an autograder knows no student's id, so remove [students]; give extensions on Gradescope"
        );
        say_what_is_left_out(course, &stages);

        let settings = Settings {
            format: FORMAT,
            assignment: policy.name.clone(),
            stages: stages.iter().map(|stage| stage.id.clone()).collect(),
            seconds: 60 * self.minutes - SPARE_SECONDS,
        };
        let (mut files, rust) = (files(course)?, release(course)?);
        for (name, script) in SCRIPTS {
            files.insert(name.into(), script.replace("\r\n", "\n").replace("@RUST@", &rust).into());
        }
        files.insert(SETTINGS.into(), serde_json::to_vec_pretty(&settings)?);
        files.insert(POLICY.into(), policy.text.clone().into());
        disk::replace(&self.out, &disk::zip(&files, "")?)?;
        let points: Points = stages.iter().map(|stage| policy.worth(stage)).sum();
        let out = self.out.display();
        say(&format!("Wrote {out}, worth {points} points. It holds the solutions."));
        Ok(())
    }
}

/// The number of the Rust in use, so that Gradescope compiles as the instructor does.
fn release(course: &Course) -> Result<String> {
    let version = Toolchain::version(course)?;
    let release = version.lines().find_map(|line| line.strip_prefix("release: "));
    let is_stable = |release: &&str| release.chars().all(|c| c == '.' || c.is_ascii_digit());
    Ok(release.filter(is_stable).unwrap_or("stable").into())
}

/// The course, under `course/`.
fn files(course: &Course) -> Result<Files> {
    let is_source = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with('.') && name != "target" && name != "node_modules"
    };
    let mut files = Files::new();
    for top in COURSE {
        for entry in WalkDir::new(course.root.join(top)).into_iter().filter_entry(is_source) {
            let file = entry?.into_path();
            if file.is_file() {
                let name = file.strip_prefix(&course.root)?.to_string_lossy().replace('\\', "/");
                let bytes = fs::read(&file).with_context(|| format!("cannot read {name}"))?;
                files.insert(format!("course/{name}"), bytes);
            }
        }
    }
    Ok(files)
}
