//! Runs the checks on whatever was last built.

use std::collections::BTreeMap;
use std::io;
use std::process::Command;

use anyhow::Result;
use check::harmless;
use check::harness::{CheckId, CheckResult, Limits, Pace, Runner, Seed, Verdict};
use syllabus::{Sources, Topic};

use crate::{Builder, Checks};

/// A last change to the command of one of a topic's checks. The grader confines it here.
pub type Prepare<'a> = &'a (dyn Fn(&mut Command, &Topic) -> io::Result<()> + Sync);

/// Checks anyone's files. The student's tool, `verify` and the grader differ only in its fields.
pub struct Checker<'a> {
    pub builder: Builder<'a>,
    pub seed: Seed,
    pub limits: Limits,
    pub pace: Pace,
    /// Hidden checks that are compiled in can still be left out.
    pub only: Checks,
    pub prepare: Prepare<'a>,
    /// Whether `prepare` keeps the code from all harm, so that any experiment may be made.
    pub is_confined: bool,
    /// Every case of every check, by topic, as far as they have been listed.
    pub cases: BTreeMap<String, Vec<CheckId>>,
}

impl<'a> Checker<'a> {
    pub fn new(builder: Builder<'a>) -> Self {
        let (seed, limits, pace, cases, is_confined) = Default::default();
        let (only, prepare) = (builder.checks.clone(), &|_: &mut Command, _: &Topic| Ok(()));
        Self { builder, seed, limits, pace, only, prepare, is_confined, cases }
    }

    /// Why no changed copy of these files may run, if there is a reason.
    pub fn objection(&self, topic: &Topic, sources: &Sources) -> Option<String> {
        let built_on = self.builder.course.built_on(topic).into_iter();
        let files: Vec<_> = built_on.flat_map(|used| sources.topic(&used.name).texts()).collect();
        harmless::objection(&files).filter(|_| !self.is_confined)
    }

    /// Every case of a topic that has been built. None of the student's code runs.
    pub fn cases(&mut self, topic: &Topic) -> Result<Vec<CheckId>> {
        if !self.cases.contains_key(&topic.name) {
            self.cases.insert(topic.name.clone(), self.run(topic, |runner| runner.list())?);
        }
        Ok(self.cases[&topic.name].clone())
    }

    /// Lends a runner of a topic's checks, as they were last built.
    pub fn run<T>(&self, topic: &Topic, act: impl FnOnce(&Runner) -> io::Result<T>) -> Result<T> {
        let Self { seed, limits, pace, prepare, .. } = *self;
        let (program, cancel) = (self.builder.program(topic), self.builder.cancel.clone());
        let prepare = &|command: &mut Command| prepare(command, topic);
        let may_experiment = self.objection(topic, &self.builder.compiled).is_none();
        let runner = Runner::new(&program);
        Ok(act(&Runner { seed, limits, pace, prepare, cancel, may_experiment, ..runner })?)
    }

    /// Every case of these checks.
    pub(crate) fn cases_of(&mut self, topic: &Topic, checks: &[CheckId]) -> Result<Vec<CheckId>> {
        Ok(self.cases(topic)?.into_iter().filter(|it| checks.contains(&it.function())).collect())
    }

    pub(crate) fn not_run(&self, topic: &Topic) -> Vec<CheckResult> {
        let cases = self.cases.get(&topic.name).map_or(&[][..], Vec::as_slice);
        let functions = CheckId::by_function(cases).into_iter().map(|cases| cases[0].function());
        functions.map(|check| CheckResult { check, verdict: Verdict::NotRun }).collect()
    }
}
