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
    pub own_tests: String,
    /// Thrown if a newer job has made this report stale.
    pub cancel: Cancel,
}

pub fn work<'a>(course: &'a Course, jobs: Receiver<Job<'a>>, reports: Sender<Report<'a>>) {
    let mut homework = Homework::new(course, Sources::default());
    for Job { sources, mut stage, reason, cancel } in jobs {
        homework.cancel = cancel.clone();
        homework.look_at(sources);
        if reason == Reason::Rerun {
            homework.progress = Progress::default();
        }
        let report = |stage, progress, own_tests: &str| {
            let (own_tests, cancel) = (own_tests.into(), cancel.clone());
            _ = reports.send(Report { stage, progress, own_tests, cancel });
        };

        // The stage on the screen comes first, then its line, and the rest while the student reads.
        let mut check = || -> Result<()> {
            if stage.is_none() {
                stage = homework.current()?.or(course.stages().last());
            }
            let Some(chosen) = stage else { return Ok(()) };
            homework.check(&[chosen])?;
            let shown = homework.progress.obstacle(course, chosen);
            let advice = homework.advise(shown)?;
            report(stage, Ok(homework.progress.clone()), "");
            homework.search(shown, advice)?;
            report(stage, Ok(homework.progress.clone()), "");
            let own_tests = homework.own_tests(shown)?;
            report(stage, Ok(homework.progress.clone()), &own_tests);
            homework.check_all()?;
            report(stage, Ok(homework.progress.clone()), &own_tests);
            homework.warm_up(course.topic(&shown.id.topic)?)
        };
        if let Err(error) = check() {
            report(stage, Err(error), "");
        }
    }
}
