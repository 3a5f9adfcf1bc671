//! Marks the one submission in Gradescope's folder.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};
use check::harness::{Cancel, Limits};
use itertools::Itertools;
use jiff::Timestamp;
use marks::{Arrival, Assignment, Decisions, Policy, Record};
use serde_json::Value;
use syllabus::disk::replace;
use syllabus::{Choice, Course};
use verdict::Toolchain;

use super::report::{Pass, Report};
use super::settings::{POLICY, SETTINGS, Settings};
use crate::admit::unmarked;
use crate::intake::Class;
use crate::marking::{Marker, Scratch};
use crate::{assignment, confine};

/// How many times less time a check has in the quick marking.
const HASTE: u32 = 6;

/// What the zip's two scripts ask for.
#[derive(Debug, clap::Subcommand)]
pub enum Autograder {
    /// Build the course's libraries
    Setup,
    /// Mark FOLDER/submission, and write FOLDER/results/results.json
    Run { folder: PathBuf },
}

impl Autograder {
    /// Gives what only the instructor may read.
    pub fn run(&self, course: &Course) -> Result<String> {
        match self {
            Self::Setup => {
                Toolchain::build_for_grading(course).map(|_| "The course is built.".into())
            }
            Self::Run { folder } => grade(course, folder),
        }
    }
}

/// Endless loops can use up Gradescope's time, and that would cost every stage. So a quick
/// marking comes first, and its results stand if the full one does not get to its end.
fn grade(course: &Course, folder: &Path) -> Result<String> {
    let source = folder.join("source");
    let file = source.join(SETTINGS);
    let cure = || format!("cannot use {}; make the zip again", file.display());
    let settings = Settings::read(&file).with_context(cure)?;
    let cancel = cancel_after(Duration::from_secs(settings.seconds));
    let stages = settings.stages.iter().map(ToString::to_string).collect();
    let choice = Choice { stages, ..Choice::default() };
    let policy = &Policy::read(Some(&source.join(POLICY)), settings.assignment.as_deref())?;
    let stages = &policy.choose(course, &choice, &choice)?;
    let confinement = confine::landlock().or_else(|_| confine::other_user(course))?;
    let (arrival, due) = times(folder);
    let full = assignment::set(course, stages, policy, confinement, None)?;
    let full = Assignment { due: due.or(policy.due), ..full };

    let unpacked = Scratch::private_folder()?;
    let class = Class::of_one(&folder.join("submission"), course, unpacked.path())?;
    let student = &class.students()[0];
    let mut record = unmarked(student, class.read(student)?);
    record.history.arrival = arrival;

    let mut marker = Marker::new(course, stages, full.clone())?;
    marker.cancel = cancel;
    let cases = marker.topics().into_iter().map(|topic| marker.rehearse(0, topic)).flatten_ok();
    marker.cases = cases.try_collect().context("the grader fails its own test of the reference")?;

    let publish = |record: &mut Record, pass| -> Result<String> {
        record.grade = record.graded(&full, &Decisions::default());
        let report = Report { record, assignment: &full, pass };
        replace(&folder.join("results/results.json"), report.json().to_string().as_bytes())?;
        Ok(report.for_instructor())
    };
    let cpu = full.limits.cpu / HASTE;
    marker.assignment.limits = Limits { cpu, wall: 4 * cpu, ..full.limits };
    marker.mark(0, &mut record)?;
    if !record.is_unexplained {
        return publish(&mut record, Pass::Final);
    }
    let provisional = publish(&mut record, Pass::Provisional)?;
    marker.assignment.limits = full.limits;
    match marker.mark(0, &mut record) {
        Err(_) if marker.cancel.check().is_err() => return Ok(provisional),
        marked => marked?,
    }
    publish(&mut record, Pass::Final)?;
    // Whatever advice there is time for is added to marks that are already written.
    _ = marker.explain(0, &mut record, &Default::default());
    publish(&mut record, Pass::Final)
}

/// When the work came and when it was due, for this student.
fn times(folder: &Path) -> (Arrival, Option<Timestamp>) {
    let about = fs::read(folder.join("submission_metadata.json")).unwrap_or_default();
    let about: Value = serde_json::from_slice(&about).unwrap_or_default();
    let time = |path| about.pointer(path)?.as_str()?.parse().ok();
    let due = time("/users/0/assignment/due_date").or(time("/assignment/due_date"));
    (time("/created_at").map_or(Arrival::Unknown, Arrival::At), due)
}

fn cancel_after(time: Duration) -> Cancel {
    let cancel = Cancel::default();
    let switch = cancel.clone();
    thread::spawn(move || {
        thread::sleep(time);
        switch.cancel();
    });
    cancel
}
