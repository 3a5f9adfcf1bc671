//! The thread that builds and checks, so that the screen never waits.

use std::sync::mpsc::{Receiver, Sender};

use anyhow::Result;
use check::harness::Cancel;
use syllabus::{Course, Sources, Stage};

use crate::homework::Homework;
use crate::progress::Progress;

pub struct Job<'a> {
    pub sources: Sources,
    /// The stage on the screen. With none, it is the current one.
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
    let mut homework = Homework::new(course, Sources::default());
    for job in jobs {
        let Job { sources, mut stage, reason, cancel } = job;
        homework.cancel = cancel.clone();
        homework.look_at(sources);
        if reason == Reason::Rerun {
            homework.progress = Progress::default();
        }
        let report =
            |stage, progress| _ = reports.send(Report { stage, progress, cancel: cancel.clone() });

        // The stage on the screen comes first, then its places, and the rest while the student reads.
        let mut check = || -> Result<()> {
            if stage.is_none() {
                stage = homework.current()?.or(course.stages().last());
            }
            homework.check(stage.as_slice())?;
            report(stage, Ok(homework.progress.clone()));
            if let Some(stage) = stage {
                homework.advise(homework.progress.obstacle(course, stage))?;
                report(Some(stage), Ok(homework.progress.clone()));
            }
            homework.check_all()?;
            report(stage, Ok(homework.progress.clone()));
            if let Some(stage) = stage {
                homework.warm_up(course.topic(&stage.id.topic)?)?;
            }
            Ok(())
        };
        if let Err(error) = check() {
            report(stage, Err(error));
        }
    }
}
