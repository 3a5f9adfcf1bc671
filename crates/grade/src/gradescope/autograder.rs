//! Marks the one submission in Gradescope's folder.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use check::harness::{Cancel, Limits};
use jiff::Timestamp;
use marks::{Arrival, Assignment, Decisions, Policy, Record};
use serde_json::Value;
use syllabus::disk::replace;
use syllabus::{Choice, Course};
use verdict::Toolchain;

use super::report::{Pass, Report};
use super::settings::{FORMAT, POLICY, SETTINGS, Settings};
use crate::admit::unmarked;
use crate::intake::Class;
use crate::marking::{Cases, Marker, Scratch};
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
    let settings = Settings::read(&source.join(SETTINGS))?;
    let cancel = &cancel_after(Duration::from_secs(settings.seconds));
    let stages = settings.stages.iter().map(ToString::to_string).collect();
    let choice = Choice { stages, ..Choice::default() };
    let policy = &Policy::read(Some(&source.join(POLICY)), settings.assignment.as_deref())?;
    let stages = &policy.choose(course, &choice, &choice)?;
    let confinement = confine::landlock().or_else(|_| confine::other_user(course))?;
    let (arrival, due) = times(folder);
    let full = Assignment {
        due: due.or(policy.due),
        ..assignment::set(course, stages, policy, confinement, None)?
    };
    let cpu = full.limits.cpu / HASTE;
    let quick = Assignment { limits: Limits { cpu, wall: 4 * cpu, ..full.limits }, ..full.clone() };

    let unpacked = Scratch::private_folder()?;
    let class = Class::of_one(&folder.join("submission"), course, unpacked.path())?;
    let student = &class.students()[0];
    let mut record = unmarked(student, class.read(student)?);
    record.history.arrival = arrival;
    let sources = &record.sources()?;

    let scratch = &Scratch::new(course, stages, confinement)?;
    let desk = scratch.desk(0)?;
    let marker = |assignment| Marker { assignment, scratch, desk: desk.clone(), cancel };
    let mut cases = Cases::new();
    for topic in &course.topics {
        if stages.iter().any(|stage| stage.id.topic == topic.name) {
            cases.extend(marker(&full).rehearse(topic).context("the grader fails its own trial")?);
        }
    }

    let publish = |record: &mut Record, pass| -> Result<String> {
        record.grade = record.graded(&full, &Decisions::default());
        let report = Report { record, assignment: &full, pass };
        replace(&folder.join("results/results.json"), report.json().to_string().as_bytes())?;
        Ok(report.for_instructor())
    };
    record.marks = marker(&quick).mark(sources, &cases)?;
    record.is_unexplained = Marker::has_more_to_say(&record);
    if !record.is_unexplained {
        return publish(&mut record, Pass::Final);
    }
    let provisional = publish(&mut record, Pass::Provisional)?;
    record.marks = match marker(&full).mark(sources, &cases) {
        Err(_) if cancel.check().is_err() => return Ok(provisional),
        marks => marks?,
    };
    publish(&mut record, Pass::Final)?;
    // Whatever advice there is time for is added to marks that are already written.
    _ = marker(&full).explain(&mut record, &cases, &Default::default());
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

impl Settings {
    fn read(file: &Path) -> Result<Self> {
        let read = || -> Result<Self> {
            let settings: Self = serde_json::from_slice(&fs::read(file)?)?;
            ensure!(settings.format == FORMAT, "it is from another release of grade");
            Ok(settings)
        };
        read().with_context(|| format!("cannot use {}; make the zip again", file.display()))
    }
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
