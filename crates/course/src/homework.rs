//! The student's files, checked no further than is asked, and nothing twice.

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Result;
use check::harness::{Cancel, StageResult, Work};
use explain::{Advice, Subject};
use syllabus::{Course, Sources, Stage, StageId, Topic};
use verdict::{Builder, Checker, Toolchain};

use crate::progress::Progress;
use syllabus::keep;

/// In the scratch folder: the stage that was last started again.
const RESET: &str = "reset";

pub struct Homework<'a> {
    course: &'a Course,
    pub sources: Sources,
    pub progress: Progress,
    pub cancel: Cancel,
    /// Opened when first needed, with the lock that keeps their folder ours.
    checkers: Option<([Checker<'a>; 2], File)>,
}

/// Each has a folder of its own, so that a search does not slow the next verdict.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Verdicts,
    Experiments,
}

impl<'a> Homework<'a> {
    pub fn new(course: &'a Course, sources: Sources) -> Self {
        let (progress, cancel, checkers) = Default::default();
        Self { course, sources, progress, cancel, checkers }
    }

    /// The files now in `exercises/`.
    pub fn of_student(course: &'a Course) -> Result<Self> {
        Ok(Self::new(course, Sources::of_student(course)?))
    }

    /// Takes newer files, and forgets the topics that they change.
    pub fn look_at(&mut self, sources: Sources) {
        for topic in &self.course.topics {
            let differs =
                |used: &&Topic| sources.topic(&used.name) != self.sources.topic(&used.name);
            if self.course.built_on(topic).iter().any(differs) {
                self.progress.0.retain(|id, _| id.topic != topic.name);
            }
        }
        self.sources = sources;
    }

    /// Adds these stages and their prerequisites to [`progress`](Self::progress).
    pub fn check(&mut self, stages: &[&Stage]) -> Result<()> {
        let mut begun = Vec::new();
        for stage in self.course.with_prerequisites(stages) {
            match verdict::work(self.course, &stage.id, &self.sources) {
                _ if self.progress.of(stage).is_some() => {}
                Work::Compiles => begun.push(stage),
                work => {
                    _ = self
                        .progress
                        .0
                        .insert(stage.id.clone(), StageResult::new(&stage.id, work, &[]))
                }
            }
        }
        if !begun.is_empty() {
            let sources = self.sources.clone();
            let results = self.checker(Purpose::Verdicts)?.check(&begun, &sources)?;
            self.progress.0.extend(results);
        }
        Ok(())
    }

    /// A stage, as its verdict built it.
    pub fn subject(&mut self, id: &StageId) -> Result<Subject<'a>> {
        let sources = self.sources.clone();
        Subject::new(self.checker(Purpose::Verdicts)?, id, &sources)
    }

    /// Adds advice to a checked stage's failure, unless it has some.
    pub fn advise(&mut self, stage: &Stage) -> Result<()> {
        let is_new = |it: &&StageResult| {
            it.is_attempted() && it.first_miss().is_none_or(|it| it.failure.suspects.is_empty())
        };
        if let Some(mut result) = self.progress.of(stage).filter(is_new).cloned() {
            let subject = self.subject(&stage.id)?;
            let advice = Advice::new(
                self.checker(Purpose::Experiments)?,
                &subject,
                &result,
                result.first_miss(),
            );
            self.cancel.check()?;
            advice.add_to(&mut result);
            self.progress.0.insert(stage.id.clone(), result);
        }
        Ok(())
    }

    pub fn check_all(&mut self) -> Result<()> {
        self.check(&self.course.stages().collect::<Vec<_>>())
    }

    /// The first unfinished stage from the one last saved, or none if all are done.
    /// An elective stage that the student has gone past is not one.
    pub fn current(&mut self) -> Result<Option<&'a Stage>> {
        let stages: Vec<&Stage> = self.course.stages().collect();
        let reset = scratch(self.course).join(RESET);
        let is_begun = |id| verdict::work(self.course, id, &self.sources) == Work::Compiles;
        let touched = |Stage { id, .. }: &'a Stage| {
            let was_reset = fs::read_to_string(&reset).is_ok_and(|it| it == id.to_string());
            let file = (is_begun(id) || was_reset).then(|| self.course.root.join(id.file()))?;
            fs::metadata(file).and_then(|file| file.modified()).ok()
        };
        let latest = (0..stages.len()).filter_map(|at| Some((touched(stages[at])?, at))).max();
        let (behind, ahead) = stages.split_at(latest.map_or(0, |(_, at)| at));
        let is_owed = |it: &&&'a Stage| !self.course.is_elective(&it.id.topic) || is_begun(&it.id);
        let stages: Vec<&Stage> =
            ahead.iter().chain(behind.iter().filter(is_owed)).copied().collect();
        for stage in stages {
            self.check(&[stage])?;
            if !self.progress.is_done(stage) {
                return Ok(Some(self.progress.obstacle(self.course, stage)));
            }
        }
        Ok(None)
    }

    /// Compiles a topic ahead of need, which makes its first save quicker.
    pub fn warm_up(&mut self, topic: &Topic) -> Result<()> {
        let sources = self.sources.clone();
        for purpose in [Purpose::Verdicts, Purpose::Experiments] {
            let builder = &mut self.checker(purpose)?.builder;
            if !builder.program(topic).exists() {
                builder.build(topic, &sources)?;
            }
        }
        Ok(())
    }

    pub fn checker(&mut self, purpose: Purpose) -> Result<&mut Checker<'a>> {
        let (checkers, _) = match &mut self.checkers {
            Some(open) => open,
            closed => closed.insert(open_checkers(self.course)?),
        };
        let checker = &mut checkers[purpose as usize];
        checker.builder.cancel = self.cancel.clone();
        Ok(checker)
    }
}

/// Makes a stage that has just been reset the current one, although it is untouched.
pub fn return_to(course: &Course, id: &StageId) -> Result<()> {
    keep::write(&scratch(course), RESET, id.to_string().as_bytes())
}

/// Where the tool keeps what it can make again.
pub fn scratch(course: &Course) -> PathBuf {
    course.root.join("target").join("course")
}

/// Takes the first folder that no other `cargo course` is using.
fn open_checkers(course: &Course) -> Result<([Checker<'_>; 2], File)> {
    static TOOLCHAIN: OnceLock<Toolchain> = OnceLock::new();
    let toolchain = Toolchain::kept(course, &scratch(course).join("toolchain.json"))
        .map(|built| TOOLCHAIN.get_or_init(|| built))?;
    let mut number = 0;
    loop {
        let folder = scratch(course).join(number.to_string());
        fs::create_dir_all(&folder)?;
        let lock = File::create(folder.join("lock"))?;
        if !matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            let mut verdicts = Builder::new(course, toolchain, &folder);
            verdicts.incremental = true;
            let experiments = Builder::new(course, toolchain, &folder.join("experiments"));
            return Ok(([verdicts, experiments].map(Checker::new), lock));
        }
        number += 1;
    }
}
