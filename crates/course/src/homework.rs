//! The student's files, checked no further than is asked, and nothing twice.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::SystemTime;

use anyhow::{Result, ensure};
use check::harness::{Cancel, StageResult, Work, own_code};
use explain::{Advice, Searches, Subject};
use syllabus::code::Outline;
use syllabus::{Course, Sources, Stage, StageId, Topic, keep};
use verdict::{Builder, Checker, Toolchain};

use crate::progress::Progress;

/// In the scratch folder: the stage that was last started again.
const RESET: &str = "reset";

pub struct Homework<'a> {
    course: &'a Course,
    pub sources: Sources,
    pub progress: Progress,
    pub cancel: Cancel,
    /// The function to explain, if it fails: the one that was named, or changed last.
    pub focus: String,
    /// Opened when first needed, with the lock that keeps their folder ours.
    checkers: Option<([Checker<'a>; 2], File)>,
}

/// Each has a folder of its own, so that a search does not slow the next verdict.
#[derive(PartialEq)]
pub enum Purpose {
    Verdicts,
    Experiments,
}

impl<'a> Homework<'a> {
    pub fn new(course: &'a Course, sources: Sources) -> Self {
        let (progress, cancel, focus, checkers) = Default::default();
        Self { course, sources, progress, cancel, focus, checkers }
    }

    /// The files now in `exercises/`.
    pub fn of_student(course: &'a Course) -> Result<Self> {
        Ok(Self::new(course, Sources::of_student(course)?))
    }

    /// Takes newer files, and forgets the topics that they change.
    pub fn look_at(&mut self, sources: Sources) {
        for topic in &self.course.topics {
            let differs = |it: &&Topic| sources.topic(&it.name) != self.sources.topic(&it.name);
            if self.course.built_on(topic).iter().any(differs) {
                self.progress.0.retain(|id, _| id.topic != topic.name);
            }
        }
        let changed = |Stage { id, .. }: &Stage| {
            let [old, new] = [&self.sources, &sources].map(|it| it.text(id));
            let outline = Outline::of(&new).filter(|_| old != new && !old.is_empty())?;
            let function = outline.functions().find(|it| !old.contains(&new[it.bytes.clone()]))?;
            Some(function.name.clone())
        };
        self.focus = self.course.stages().find_map(changed).unwrap_or(self.focus.clone());
        self.sources = sources;
    }

    /// A stage by its name or a file of its, or by one of its functions, which becomes the focus.
    pub fn named(&mut self, name: &str) -> Result<&'a Stage> {
        let course = self.course;
        let of_file = name.rfind("exercises").and_then(|at| StageId::owning(&name[at..]));
        let stage = course.stage(&of_file.map_or(name.into(), String::from));
        let has_it = |it: &Stage| course.functions(&it.id).iter().any(|own| own == name);
        let mut owners = Vec::from_iter(course.stages().filter(|it| stage.is_err() && has_it(it)));
        owners.sort_by_key(|it| Reverse(self.touched(it)));
        let Some(&first) = owners.first() else { return stage };
        let names = Vec::from_iter(owners.iter().map(|it| it.id.to_string())).join(", ");
        let is_clear = owners.len() == 1 || self.touched(first).is_some();
        ensure!(is_clear, "several stages have a `{name}`; name one of {names}");
        self.focus = name.into();
        Ok(first)
    }

    /// When a stage was last saved, if it is begun or has just been reset.
    fn touched(&self, Stage { id, .. }: &Stage) -> Option<SystemTime> {
        let reset = fs::read_to_string(scratch(self.course).join(RESET)).unwrap_or_default();
        let saved = fs::metadata(self.course.root.join(id.file())).ok()?.modified().ok()?;
        let is_begun = verdict::work(self.course, id, &self.sources) == Work::Compiles;
        (is_begun || reset == id.to_string()).then_some(saved)
    }

    /// Adds these stages and their prerequisites to [`progress`](Self::progress).
    pub fn check(&mut self, stages: &[&Stage]) -> Result<()> {
        let mut begun = Vec::new();
        for stage @ Stage { id, .. } in self.course.with_prerequisites(stages) {
            match verdict::work(self.course, id, &self.sources) {
                _ if self.progress.of(stage).is_some() => {}
                Work::Compiles => begun.push(stage),
                work => _ = self.progress.0.insert(id.clone(), StageResult::new(id, work, &[])),
            }
        }
        if !begun.is_empty() {
            let sources = self.sources.clone();
            let results = self.checker(Purpose::Verdicts)?.check(&begun, &sources)?;
            self.progress.0.extend(results);
        }
        self.focus_on(&self.focus.clone());
        Ok(())
    }

    pub fn focus_on(&mut self, function: &str) {
        self.focus = function.into();
        self.progress.0.values_mut().for_each(|result| result.focus(function));
    }

    /// A stage, as its verdict built it.
    pub fn subject(&mut self, id: &StageId) -> Result<Subject<'a>> {
        let sources = self.sources.clone();
        Subject::new(self.checker(Purpose::Verdicts)?, id, &sources)
    }

    /// Adds to a checked stage's first failure the advice that is quick to find.
    pub fn advise(&mut self, stage: &Stage) -> Result<Advice> {
        let Some(result) = self.unfinished(stage) else { return Ok(Advice::default()) };
        let subject = self.subject(&stage.id)?;
        let advice = Advice::new(self.checker(Purpose::Verdicts)?, &subject, result.first_miss());
        self.add(stage, advice.clone()).map(|()| advice)
    }

    /// Searches for that failure's line, unless it has one.
    pub fn search(&mut self, stage: &Stage, mut advice: Advice) -> Result<()> {
        let Some(result) = self.unfinished(stage) else { return Ok(()) };
        let unplaced = result.first_miss().filter(|it| it.failure.suspects.is_empty());
        let Some(miss) = unplaced else { return Ok(()) };
        let subject = self.subject(&stage.id)?;
        let checker = self.checker(Purpose::Experiments)?;
        advice.search(&Searches::default(), checker, &subject, &result, miss);
        self.add(stage, advice)
    }

    fn unfinished(&self, stage: &Stage) -> Option<StageResult> {
        self.progress.of(stage).filter(|it| it.needs_advice()).cloned()
    }

    fn add(&mut self, stage: &Stage, advice: Advice) -> Result<()> {
        self.cancel.check()?;
        if let Some(result) = self.progress.0.get_mut(&stage.id) {
            advice.add_to(result);
        }
        Ok(())
    }

    /// What the student's own tests of a stage say, if it has any and compiles.
    pub fn own_tests(&self, stage: &Stage) -> Result<String> {
        if self.progress.compiled(stage).is_none() {
            return Ok(String::new());
        }
        let text: String = self.sources.texts_of(&stage.id).into_iter().map(|it| it.1).collect();
        let outcome = own_code::tests(&self.course.root, &stage.id, &text, &self.cancel)?;
        Ok(outcome.map(|(said, _)| said).unwrap_or_default())
    }

    pub fn check_all(&mut self) -> Result<()> {
        self.check(&self.course.stages().collect::<Vec<_>>())
    }

    /// The first unfinished stage from the one last saved, or none if all are done.
    /// An elective stage that the student has gone past is not one.
    pub fn current(&mut self) -> Result<Option<&'a Stage>> {
        let stages: Vec<&Stage> = self.course.stages().collect();
        let is_begun = |id| verdict::work(self.course, id, &self.sources) == Work::Compiles;
        let latest = (0..stages.len()).filter_map(|at| Some((self.touched(stages[at])?, at))).max();
        let (behind, ahead) = stages.split_at(latest.map_or(0, |(_, at)| at));
        let is_owed = |it: &&&'a Stage| !self.course.is_elective(&it.id.topic) || is_begun(&it.id);
        let owed = Vec::from_iter(behind.iter().filter(is_owed));
        for &stage in ahead.iter().chain(owed) {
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
        let ([verdicts, experiments], _) = match &mut self.checkers {
            Some(open) => open,
            closed => closed.insert(open_checkers(self.course)?),
        };
        experiments.cases = verdicts.cases.clone();
        let checker = if purpose == Purpose::Verdicts { verdicts } else { experiments };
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
