//! The thread that builds and checks, so that the screen never waits.

use std::sync::mpsc::{Receiver, Sender};

use anyhow::Result;
use check::harness::Cancel;
use syllabus::{Course, Sources, Stage};

use crate::examiner::{Examiner, Progress};

pub struct Job<'a> {
    pub sources: Sources,
    /// The stage on the screen. With none, the examiner finds the current one.
    pub stage: Option<&'a Stage>,
    pub reason: Reason,
    pub cancel: Cancel,
}

#[derive(PartialEq)]
pub enum Reason {
    Saved,
    /// Check even what has not changed.
    Rerun,
}

pub struct Report<'a> {
    pub stage: Option<&'a Stage>,
    pub progress: Result<Progress>,
    /// Thrown if a newer job has made this report stale.
    pub cancel: Cancel,
}

pub fn work<'a>(course: &'a Course, jobs: Receiver<Job<'a>>, reports: Sender<Report<'a>>) {
    let mut examiner = Examiner::new(course, Sources::default());
    for job in jobs {
        let Job { sources, mut stage, reason, cancel } = job;
        examiner.cancel = cancel.clone();
        examiner.look_at(sources);
        if reason == Reason::Rerun {
            course.topics.iter().for_each(|topic| examiner.forget(&topic.name));
        }
        let report =
            |stage, progress| _ = reports.send(Report { stage, progress, cancel: cancel.clone() });

        // The stage on the screen comes first, and the rest while the student reads.
        let mut examine = || -> Result<()> {
            if stage.is_none() {
                stage = examiner.current()?.or(course.stages().last());
            }
            examiner.examine(stage.as_slice())?;
            report(stage, Ok(examiner.progress.clone()));
            examiner.examine_all()?;
            report(stage, Ok(examiner.progress.clone()));
            // An untouched stage needs no build, but its first save is quicker after one.
            if let Some(stage) = stage {
                examiner.build(course.topic(&stage.id.topic)?)?;
            }
            Ok(())
        };
        if let Err(error) = examine() {
            report(stage, Err(error));
        }
    }
}
