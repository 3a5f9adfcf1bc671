//! Marks the one submission in Gradescope's folder.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use check::harness::{Cancel, Limits, StageResults};
use syllabus::{Choice, Course, Toolchain};

use super::report::{Report, Standing};
use super::{FORMAT, POLICY, SETTINGS, Settings};
use crate::disk::replace;
use crate::intake::Class;
use crate::marking::{Marker, Roster, Scratch};
use crate::{Assignment, Case, Confinement, Policy, Record};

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
    let (policy, stages) = &Policy::read(Some(&source.join(POLICY)), course, &choice, &choice)?;
    let confinement = Confinement::landlock().or_else(|_| Confinement::other_user(course))?;
    let full = Assignment::new(course, stages, policy, confinement, None)?;
    let cpu = full.limits.cpu / HASTE;
    let quick = Assignment { limits: Limits { cpu, wall: 4 * cpu, ..full.limits }, ..full.clone() };

    let unpacked = Scratch::private_folder()?;
    let class = Class::of_one(&folder.join("submission"), course, unpacked.path())?;
    let student = &class.students()[0];
    let case = &Case::new(student.clone(), class.read(student)?);
    let submission = &case.submission;

    let scratch = &Scratch::new(course, stages, confinement)?;
    let desk = scratch.desk(0)?;
    let marker = |assignment| Marker { assignment, scratch, desk: desk.clone(), cancel };
    let mut roster = Roster::new();
    for topic in &course.topics {
        if stages.iter().any(|stage| stage.id.topic == topic.name) {
            roster.extend(marker(&full).rehearse(topic).context("the grader fails its own trial")?);
        }
    }

    let publish = |marks: StageResults, standing| -> Result<String> {
        let record = &Record::new(case, marks, &full, policy);
        let report = Report { record, assignment: &full, standing };
        replace(&folder.join("results/results.json"), report.json().to_string().as_bytes())?;
        Ok(report.for_instructor())
    };
    let marks = marker(&quick).mark(&submission.sources, &roster)?;
    if marks.values().all(|stage| stage.is_complete() || !stage.is_attempted()) {
        return publish(marks, Standing::Final);
    }
    let provisional = publish(marks, Standing::Provisional)?;
    match marker(&full).mark(&submission.sources, &roster) {
        Err(_) if cancel.check().is_err() => Ok(provisional),
        marks => publish(marks?, Standing::Final),
    }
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
