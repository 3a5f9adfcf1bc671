//! Finds out where stages stand. Progress is stored nowhere: it is whatever the checks say.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::Result;
use check::Failure;
use check::harness::{Cancel, CheckId, Runner, StageReport, Status, survey};
use syllabus::{Built, Course, Sources, Stage, StageId, Toolkit, Topic, Workshop};

use crate::contents::checksum;

/// All that is known about one version of the student's files.
#[derive(Clone, Default)]
pub struct Progress {
    reports: Vec<StageReport>,
    /// The compiler's errors about a stage or, if it has none, its warnings.
    remarks: BTreeMap<StageId, String>,
}

impl Progress {
    pub fn of(&self, stage: &Stage) -> Option<&StageReport> {
        self.reports.iter().find(|report| report.stage.id == stage.id)
    }

    pub fn is_done(&self, stage: &Stage) -> bool {
        self.of(stage).is_some_and(|report| report.status == Status::Done)
    }

    pub fn remarks(&self, stage: &Stage) -> &str {
        self.remarks.get(&stage.id).map_or("", String::as_str)
    }

    /// What to work on for the sake of `stage`: itself, or an unfinished stage that it needs.
    pub fn obstacle<'a>(&self, course: &'a Course, stage: &'a Stage) -> &'a Stage {
        let status = self.of(stage).map(|report| &report.status);
        if matches!(status, None | Some(Status::Done | Status::DoesNotCompile)) {
            return stage;
        }
        let stages = course.with_prerequisites(&[stage]);
        stages.into_iter().find(|stage| !self.is_done(stage)).unwrap_or(stage)
    }

    /// Takes what `newer` knows, and keeps the rest.
    pub fn update(&mut self, newer: Self) {
        self.reports.retain(|report| newer.of(&report.stage).is_none());
        self.remarks.retain(|id, _| newer.reports.iter().all(|report| report.stage.id != *id));
        self.reports.extend(newer.reports);
        self.remarks.extend(newer.remarks);
    }

    /// Adds the report of a stage whose checks were not run.
    fn add(&mut self, stage: &Stage, status: Status) {
        self.reports.push(StageReport { stage: stage.clone(), status, outcomes: Vec::new() });
    }
}

/// Builds and checks no more than it is asked about, and nothing twice.
pub struct Examiner<'a> {
    course: &'a Course,
    pub progress: Progress,
    pub cancel: Cancel,
    sources: Sources,
    /// Opened when first needed, with the lock that keeps its folder ours.
    workshop: Option<(Workshop<'a>, File)>,
    built: BTreeMap<String, (Built, Vec<CheckId>)>,
}

impl<'a> Examiner<'a> {
    pub fn new(course: &'a Course, sources: Sources) -> Self {
        let (progress, cancel, workshop, built) = Default::default();
        Self { course, progress, cancel, sources, workshop, built }
    }

    /// An examiner of the files now in `exercises/`.
    pub fn of_student(course: &'a Course) -> Result<Self> {
        Ok(Self::new(course, Sources::of_student(course)?))
    }

    /// Takes newer files, and forgets the topics that they change.
    pub fn look_at(&mut self, sources: Sources) {
        for topic in &self.course.topics {
            let differs =
                |used: &&Topic| sources.topic(&used.name) != self.sources.topic(&used.name);
            if self.course.built_on(topic).iter().any(differs) {
                self.forget(&topic.name);
            }
        }
        self.sources = sources;
    }

    pub fn forget(&mut self, topic: &str) {
        self.built.remove(topic);
        self.progress.reports.retain(|report| report.stage.id.topic != topic);
        self.progress.remarks.retain(|id, _| id.topic != topic);
    }

    /// Adds these stages and their prerequisites to [`progress`](Self::progress).
    pub fn examine(&mut self, stages: &[&Stage]) -> Result<()> {
        let stages = self.course.with_prerequisites(stages);
        for topic in &self.course.topics {
            let mut begun = Vec::new();
            for &stage in stages.iter().filter(|stage| stage.id.topic == topic.name) {
                match self.progress.of(stage) {
                    Some(_) => {}
                    None if self.is_begun(stage)? => begun.push(stage.clone()),
                    None => self.progress.add(stage, Status::NotStarted),
                }
            }
            if !begun.is_empty() {
                self.check(topic, begun)?;
            }
        }
        Ok(())
    }

    pub fn examine_all(&mut self) -> Result<()> {
        self.examine(&self.course.stages().collect::<Vec<_>>())
    }

    /// The first unfinished stage from the one last saved, or none if all are done.
    pub fn current(&mut self) -> Result<Option<&'a Stage>> {
        let mut stages: Vec<&Stage> = self.course.stages().collect();
        let mut latest = (None, 0);
        for (index, stage) in stages.iter().enumerate() {
            if self.is_begun(stage)? {
                let file = fs::metadata(self.course.root.join(stage.id.file()));
                latest = latest.max((file.and_then(|file| file.modified()).ok(), index));
            }
        }
        stages.rotate_left(latest.1);
        for stage in stages {
            self.examine(&[stage])?;
            if !self.progress.is_done(stage) {
                return Ok(Some(self.progress.obstacle(self.course, stage)));
            }
        }
        Ok(None)
    }

    /// Runs a failing check again, and keeps its recording this time.
    pub fn replay(&mut self, stage: &Stage, check: &CheckId) -> Result<Option<Failure>> {
        let (built, _) = self.build(self.course.topic(&stage.id.topic)?)?;
        let keep_events = Some(viewer::STEP_LIMIT);
        Ok(Runner { keep_events, ..Runner::new(&built.program) }.run(check)?.failure)
    }

    /// Compiles a topic, unless that is done already, and lists its checks.
    pub fn build(&mut self, topic: &Topic) -> Result<&(Built, Vec<CheckId>)> {
        if !self.built.contains_key(&topic.name) {
            let (workshop, _) = match &mut self.workshop {
                Some(open) => open,
                closed => closed.insert(open_workshop(self.course)?),
            };
            workshop.cancel = self.cancel.clone();
            let built = workshop.build(topic, &self.sources)?;
            let checks = Runner::new(&built.program).list()?;
            self.built.insert(topic.name.clone(), (built, checks));
        }
        Ok(&self.built[&topic.name])
    }

    fn check(&mut self, topic: &Topic, mut stages: Vec<Stage>) -> Result<()> {
        self.build(topic)?;
        let (built, checks) = &self.built[&topic.name];
        for stage in &stages {
            if built.set_aside.contains_key(&stage.id) {
                self.progress.add(stage, Status::DoesNotCompile);
            }
            self.progress.remarks.insert(stage.id.clone(), built.remarks(&stage.id));
        }
        stages.retain(|stage| !built.set_aside.contains_key(&stage.id));

        let runner = Runner { cancel: self.cancel.clone(), ..Runner::new(&built.program) };
        let source = |id: &StageId| {
            String::from_utf8_lossy(self.sources.stage(id).unwrap_or_default()).into_owned()
        };
        Ok(survey(&runner, &stages, checks, &source, &mut self.progress.reports)?)
    }

    fn is_begun(&self, stage: &Stage) -> Result<bool> {
        let starter = checksum(self.course.starter(&stage.id)?.as_bytes());
        Ok(self.sources.stage(&stage.id).is_some_and(|source| checksum(source) != starter))
    }
}

/// Where the tool keeps what it can make again.
pub fn scratch(course: &Course) -> PathBuf {
    course.root.join("target").join("course")
}

/// Takes the first folder that no other `cargo course` is using.
fn open_workshop(course: &Course) -> Result<(Workshop<'_>, File)> {
    let toolkit = Box::leak(Box::new(Toolkit::build(course)?)); // Needed until the program ends.
    let mut number = 0;
    loop {
        let folder = scratch(course).join(number.to_string());
        fs::create_dir_all(&folder)?;
        let lock = File::create(folder.join("lock"))?;
        if !matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            let mut workshop = Workshop::new(course, toolkit, &folder);
            workshop.incremental = true;
            return Ok((workshop, lock));
        }
        number += 1;
    }
}
