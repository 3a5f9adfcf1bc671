//! Where the stages stand. It is stored nowhere: it is whatever the checks say.

use check::harness::{StageResult, StageResults, Status, Work};
use syllabus::{Course, Stage};

/// All that is known about one version of the student's files.
#[derive(Clone, Default)]
pub struct Progress(pub StageResults);

impl Progress {
    pub fn of(&self, stage: &Stage) -> Option<&StageResult> {
        self.0.get(&stage.id)
    }

    pub fn compiled(&self, stage: &Stage) -> Option<&StageResult> {
        self.of(stage).filter(|result| result.work == Work::Compiles)
    }

    pub fn status(&self, stage: &Stage) -> Option<Status> {
        Status::of(stage, &self.0)
    }

    pub fn is_done(&self, stage: &Stage) -> bool {
        self.status(stage) == Some(Status::Done)
    }

    /// What to work on for the sake of `stage`: itself, or an unfinished stage that it needs.
    pub fn obstacle<'a>(&self, course: &'a Course, stage: &'a Stage) -> &'a Stage {
        if matches!(self.status(stage), None | Some(Status::Done | Status::DoesNotCompile)) {
            return stage;
        }
        let stages = course.with_prerequisites(&[stage]);
        stages.into_iter().find(|stage| !self.is_done(stage)).unwrap_or(stage)
    }
}
