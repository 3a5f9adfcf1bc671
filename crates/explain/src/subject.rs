//! What is explained.

use anyhow::Result;
use check::harness::{Miss, StageResult};
use syllabus::{Sources, StageId, Topic};
use verdict::{Checker, Message};

/// One stage of somebody's files.
#[derive(Clone)]
pub struct Subject<'a> {
    pub id: StageId,
    pub topic: &'a Topic,
    pub written: Sources,
    /// As the verdict built them. Every copy is made from these, and has the same lines.
    pub judged: Sources,
    pub errors: Vec<Message>,
    /// Whether a changed copy may run.
    pub is_harmless: bool,
}

/// One failure of a stage, whose faulty line is looked for.
#[derive(Clone, Copy)]
pub struct Inquiry<'a> {
    pub subject: &'a Subject<'a>,
    pub result: &'a StageResult,
    pub miss: &'a Miss,
}

impl<'a> Subject<'a> {
    /// It costs nothing on the checker that gave the verdict.
    pub fn new(checker: &mut Checker<'a>, id: &StageId, written: &Sources) -> Result<Self> {
        let (topic, judged) =
            (checker.builder.course.topic(&id.topic)?, checker.as_judged(id, written)?);
        let errors = checker.builder.build(topic, written)?.errors.remove(id).unwrap_or_default();
        let is_harmless = checker.objection(topic, &judged).is_none();
        Ok(Self { id: id.clone(), topic, written: written.clone(), judged, errors, is_harmless })
    }

    pub fn text(&self) -> String {
        self.judged.text(&self.id)
    }

    /// The files, with another text for the stage.
    pub fn with(&self, text: String) -> Sources {
        self.judged.with(&self.id, text)
    }
}
