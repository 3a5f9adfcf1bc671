//! The one way from files to a verdict: build, run the checks, and sum up each stage.

use std::collections::BTreeMap;
use std::io;
use std::process::Command;

use anyhow::Result;
use check::diagnosis::{LOOP_NOT_RECURSION, NO_RECURSION};
use check::harness::{
    CheckId, CheckResult, Limits, Pace, Runner, Seed, StageResult, StageResults, Verdict, Work,
};

use crate::build::Goal;
use crate::rewrite::probes::with_recursion_traced;
use crate::sources::as_compiled;
use crate::{Builder, Built, Checks, Course, Sources, Stage, StageId, Topic, warnings};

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
    /// Every case of every check, by topic, as far as they have been listed.
    pub cases: BTreeMap<String, Vec<CheckId>>,
}

impl<'a> Checker<'a> {
    pub fn new(builder: Builder<'a>) -> Self {
        let (seed, limits, pace, cases) = Default::default();
        Self { only: builder.checks, builder, seed, limits, pace, prepare: &|_, _| Ok(()), cases }
    }

    /// The result of each of `stages`. An error is never the student's fault.
    pub fn check(&mut self, stages: &[&Stage], sources: &Sources) -> Result<StageResults> {
        let (course, mut results) = (self.builder.course, StageResults::new());
        for topic in &course.topics {
            let mut begun = Vec::new();
            for Stage { id, .. } in stages.iter().filter(|stage| stage.id.topic == topic.name) {
                match work(course, id, sources) {
                    Work::Compiles => begun.push(id),
                    work => {
                        _ = results
                            .insert(id.clone(), StageResult::new(id, work, &self.not_run(topic)))
                    }
                }
            }
            if !begun.is_empty() {
                results.extend(self.check_topic(topic, &begun, sources)?);
            }
        }
        Ok(results)
    }

    fn check_topic(
        &mut self,
        topic: &Topic,
        stages: &[&StageId],
        sources: &Sources,
    ) -> Result<StageResults> {
        let built = self.builder.build(topic, sources)?;
        let mut cases = self.cases(topic)?;
        let is_run = |id: &&StageId| built.sources.stage(id).is_some();
        cases.retain(|case| stages.iter().any(|id| id.name == case.stage() && is_run(id)));
        cases.retain(|case| self.only != Checks::Visible || !case.is_hidden());
        let verdicts = self.run(topic, |runner| runner.verdicts(&cases))?;

        let mut results = StageResults::new();
        for &id in stages {
            let work = built.errors.get(id).map_or(Work::Compiles, |errors| {
                Work::DoesNotCompile(self.builder.explained(id, &sources.text(id), errors))
            });
            let verdicts = if is_run(&id) { verdicts.clone() } else { self.not_run(topic) };
            let mut result = StageResult::new(id, work, &verdicts);
            self.look_into_helpers(id, &built, &mut result)?;
            self.judge_shortcuts(id, &built.sources, &mut result)?;
            if result.work == Work::Compiles {
                result.warnings =
                    warnings::for_student(id, &sources.text(id), &built.warnings, &result);
            }
            results.insert(id.clone(), result);
        }
        Ok(results)
    }

    /// Gives each check that saw no recursion another try, with every helper traced.
    fn look_into_helpers(
        &mut self,
        id: &StageId,
        built: &Built,
        result: &mut StageResult,
    ) -> Result<()> {
        if !result.recursion_unseen {
            return Ok(());
        }
        let traced = fully_traced(id, &built.sources);
        if traced != built.sources {
            let again = self.try_again(id, &traced, result, Verdict::saw_no_recursion)?;
            for again in again {
                result
                    .checks
                    .iter_mut()
                    .filter(|it| it.check == again.check)
                    .for_each(|it| *it = again.clone());
            }
        }
        for CheckResult { verdict, .. } in &mut result.checks {
            match verdict {
                Verdict::Failed(miss) if miss.failure.diagnosis == LOOP_NOT_RECURSION => {
                    miss.failure.diagnosis = NO_RECURSION;
                }
                _ => {}
            }
        }
        result.recursion_unseen = result.checks.iter().any(|it| it.verdict.saw_no_recursion());
        Ok(())
    }

    /// Runs, on a changed copy, those checks whose verdicts are `chosen`. None if it does not compile.
    pub(crate) fn try_again(
        &mut self,
        id: &StageId,
        copy: &Sources,
        result: &StageResult,
        chosen: fn(&Verdict) -> bool,
    ) -> Result<Vec<CheckResult>> {
        let topic = self.builder.course.topic(&id.topic)?;
        if self.builder.compile(topic, copy, Goal::Experiment)?.is_err() {
            return Ok(Vec::new());
        }
        let mut cases = self.cases(topic)?;
        cases.retain(|case| {
            result.checks.iter().any(|it| it.check == case.function() && chosen(&it.verdict))
        });
        self.run(topic, |runner| runner.verdicts(&cases))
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
        Ok(act(&Runner { seed, limits, pace, prepare, cancel, ..Runner::new(&program) })?)
    }

    fn not_run(&self, topic: &Topic) -> Vec<CheckResult> {
        let functions =
            CheckId::by_function(self.cases.get(&topic.name).map_or(&[], Vec::as_slice));
        let not_run = |cases: &[CheckId]| CheckResult {
            check: cases[0].function(),
            verdict: Verdict::NotRun,
        };
        functions.into_iter().map(not_run).collect()
    }
}

/// What a stage's file holds, as far as can be told without compiling it.
pub fn work(course: &Course, id: &StageId, sources: &Sources) -> Work {
    match sources.stage(id) {
        None => Work::Missing,
        Some(bytes) if course.is_untouched(id, bytes) => Work::Untouched,
        Some(_) => Work::Compiles,
    }
}

/// The same sources, with `#[traced]` on every function of a stage's that may recurse.
fn fully_traced(id: &StageId, sources: &Sources) -> Sources {
    let mut traced = sources.clone();
    for (path, bytes) in sources.files().filter(|(path, _)| path.ends_with(".rs")) {
        if StageId::owning(path).as_ref() == Some(id) {
            let text = as_compiled(bytes);
            let changed = with_recursion_traced(&text);
            if changed != text {
                _ = traced.insert(path.into(), changed.into());
            }
        }
    }
    traced
}

/// What an experiment on a stage compiles: its own files, fully traced, and those of the stages
/// that it needs or names. Any other may not compile, so it gives way to its starter.
pub(crate) fn for_experiment(course: &Course, id: &StageId, sources: &Sources) -> Sources {
    let (mut kept, text) = (fully_traced(id, sources), sources.text(id));
    let is_named = |it: &&Stage| it.id == *id || text.contains(&format!("{}::", it.id.name));
    let named: Vec<&Stage> = course.stages().filter(is_named).collect();
    for Stage { id: other, .. } in course.stages() {
        let is_used = named.iter().any(|it| course.is_built_on(&it.id, other));
        if !is_used || work(course, other, sources) != Work::Compiles {
            kept.remove_stage(other);
        }
    }
    kept
}
