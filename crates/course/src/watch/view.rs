//! What the watch screen says.

use anyhow::Result;
use check::harness::report::{BAD, FAINT, STRONG};
use check::harness::{Status, plain};
use syllabus::{Course, Sources, Stage};

use super::background::Report;
use super::screen::Frame;
use crate::progress::Progress;
use crate::words;

pub enum Page {
    Stage,
    /// The stage, under hints or a remark.
    Hints(String),
    /// Every stage, with the cursor on this one.
    List(usize),
}

pub struct View<'a> {
    pub course: &'a Course,
    pub page: Page,
    /// None until the first check has found the current stage.
    pub stage: Option<&'a Stage>,
    pub sources: Sources,
    pub progress: Progress,
    own_tests: String,
    /// Whether the verdict on the screen is older than the files.
    pub busy: bool,
    /// What kept the checks from running. It is never the student's code.
    trouble: Option<String>,
}

impl<'a> View<'a> {
    pub fn new(course: &'a Course, sources: Sources) -> Self {
        let (stage, progress, own_tests, trouble) = Default::default();
        Self { course, page: Page::Stage, stage, sources, progress, own_tests, busy: true, trouble }
    }

    pub fn take(&mut self, report: Report<'a>) {
        (self.stage, self.busy, self.trouble) = (report.stage, false, None);
        self.own_tests = report.own_tests;
        match report.progress {
            Ok(progress) => self.progress.0.extend(progress.0),
            Err(error) => self.trouble = Some(plain(&format!("{error:#}"))),
        }
    }

    /// The stage that the screen is about: the chosen one, unless another stands in its way.
    pub fn shown(&self) -> Option<&'a Stage> {
        self.stage.map(|stage| self.progress.obstacle(self.course, stage))
    }

    /// How many stages come before the chosen one.
    pub fn position(&self) -> usize {
        let is_chosen = |stage: &Stage| self.stage.is_some_and(|chosen| chosen.id == stage.id);
        self.course.stages().position(is_chosen).unwrap_or_default()
    }

    pub fn frame(&self) -> Result<Frame> {
        let busy = if self.busy { "  checking…" } else { "" };
        let bar = words::progress_bar(self.course, &self.progress);
        let open = self.place().map(|place| format!("Open {place}")).unwrap_or_default();
        let head = format!("{bar}{busy}\n{STRONG}{open}{STRONG:#}");
        if let Page::List(at) = self.page {
            let keys = "↑↓ choose   enter open   l back   q quit";
            return Ok(Frame { head, body: self.list(at), keep_in_sight: Some(at), keys });
        }
        let body = match (&self.trouble, self.shown()) {
            (Some(trouble), _) => format!("{BAD}The checks cannot run.{BAD:#}\n{trouble}"),
            (None, Some(stage)) => self.about(stage)?,
            (None, None) => "Finding where you are…".into(),
        };
        let keys = "h hint   o open the run   l list   n next stage   r rerun   q quit";
        Ok(Frame { head, body, keep_in_sight: None, keys })
    }

    fn place(&self) -> Option<String> {
        let stage = self.shown()?;
        Some(words::place(stage, self.progress.of(stage).filter(|it| !it.is_complete())?))
    }

    fn list(&self, at: usize) -> String {
        let cursor = |index| if index == at { '>' } else { ' ' };
        let lines = self.course.stages().map(|stage| words::line(stage, &self.progress));
        lines.enumerate().map(|(index, line)| format!("{} {line}\n", cursor(index))).collect()
    }

    fn about(&self, stage: &Stage) -> Result<String> {
        let Stage { id, title, minutes, .. } = stage;
        let mut text =
            format!("{STRONG}{id}: {title}{STRONG:#} {FAINT}(about {minutes} minutes){FAINT:#}\n");
        if let Some(chosen) = self.stage.filter(|chosen| chosen.id != *id) {
            text += &format!("{} is built on this stage, so finish it first.\n", chosen.id);
        }
        if let Page::Hints(hints) = &self.page {
            text += hints;
        }
        let (opening, rest) = words::verdict(self.course, stage, &self.sources, &self.progress)?;
        text.extend([&*opening, &rest, &self.own_tests]);

        if self.course.stages().all(|stage| self.progress.is_done(stage)) {
            text += "That was the last stage. To hand your work in: cargo course submit\n";
        } else if self.progress.is_done(stage) {
            text += "Press n for the next stage.\n";
        } else if let Some(Status::Failing { .. }) = self.progress.status(stage) {
            text += &format!("\n{STRONG}The task{STRONG:#}\n{}", words::task(self.course, stage)?);
        }
        Ok(text)
    }
}
