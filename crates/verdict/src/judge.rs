//! The one way from files to a verdict: build, run the checks, and apply the rules.

use anyhow::Result;
use check::diagnosis::{LOOP_NOT_RECURSION, NO_RECURSION};
use check::harness::{CheckId, StageResult, StageResults, Verdict, Work, own_code};
use syllabus::code::{Item, Outline, Splice, spliced};
use syllabus::{Course, Sources, Stage, StageId, Topic};

use crate::rules::{self, Passes};
use crate::{Checker, Checks, Goal, warnings};

pub const TRACED: &str = "#[::trace::traced] ";

impl Checker<'_> {
    /// The final result of each of `stages`. An error is never the student's fault.
    pub fn check(&mut self, stages: &[&Stage], written: &Sources) -> Result<StageResults> {
        let (course, mut results) = (self.builder.course, StageResults::new());
        for topic in &course.topics {
            let (mut begun, not_run) = (Vec::new(), self.not_run(topic));
            for Stage { id, .. } in stages.iter().filter(|stage| stage.id.topic == topic.name) {
                match work(course, id, written) {
                    Work::Compiles => begun.push(id),
                    work => _ = results.insert(id.clone(), StageResult::new(id, work, &not_run)),
                }
            }
            if !begun.is_empty() {
                results.extend(self.check_topic(topic, &begun, written)?);
            }
        }
        Ok(results)
    }

    /// The files that a stage's verdict was given on: what compiles of `written`, with
    /// `#[traced]` on each function of the stage that may recurse. Any other copy starts here.
    pub fn as_judged(&mut self, id: &StageId, written: &Sources) -> Result<Sources> {
        let built = self.builder.build(self.builder.course.topic(&id.topic)?, written)?.sources;
        let traced = |all: Sources, (path, text): (String, String)| match with_tracing(&text) {
            same if same == text => all,
            traced => all.with_file(&path, traced),
        };
        Ok(built.texts_of(id).into_iter().fold(built, traced))
    }

    fn check_topic(
        &mut self,
        topic: &Topic,
        stages: &[&StageId],
        written: &Sources,
    ) -> Result<StageResults> {
        let built = self.builder.build(topic, written)?;
        _ = self.builder.compile(topic, &built.sources, Goal::Verdict)?;
        let mut cases = self.cases(topic)?;
        let is_run = |id: &&StageId| built.sources.stage(id).is_some();
        cases.retain(|case| stages.iter().any(|id| id.name == case.stage() && is_run(id)));
        cases.retain(|case| self.only != Checks::Visible || !case.is_hidden());
        let verdicts = self.run(topic, |runner| runner.verdicts(&cases))?;

        let mut results = StageResults::new();
        for &id in stages {
            let errors = built.errors.get(id).map(|errors| self.builder.worded(id, errors));
            let verdicts = if is_run(&id) { verdicts.clone() } else { self.not_run(topic) };
            let work = errors.map_or(Work::Compiles, Work::DoesNotCompile);
            let (mut result, text) = (StageResult::new(id, work, &verdicts), written.text(id));
            let plain = Passes { sources: built.sources.clone(), checks: passed(&result) };
            let traced = self.look_into_helpers(id, written, &mut result)?;
            rules::apply(self, id, &[plain, traced], &mut result)?;
            warnings::name_functions(id, &self.builder.course.starter(id)?, &text, &mut result);
            result.remarks.extend(self.objection(topic, &built.sources));
            result.remarks.extend(own_code::unused_main(id, &text));
            if result.is_complete() {
                result.warnings = warnings::for_student(id, &text, &built.warnings);
            }
            results.insert(id.clone(), result);
        }
        Ok(results)
    }

    /// Gives each check that saw no recursion another try, with every helper traced.
    fn look_into_helpers(
        &mut self,
        id: &StageId,
        written: &Sources,
        result: &mut StageResult,
    ) -> Result<Passes> {
        if !result.recursion_unseen {
            return Ok(Passes::default());
        }
        let topic = self.builder.course.topic(&id.topic)?;
        let (sources, before) = (self.as_judged(id, written)?, passed(result));
        if self.builder.compile(topic, &sources, Goal::Experiment)?.is_ok() {
            for own in result.checks.iter_mut().filter(|it| it.verdict.saw_no_recursion()) {
                let cases = self.cases_of(topic, std::slice::from_ref(&own.check))?;
                *own = self.run(topic, |runner| runner.verdicts(&cases))?.remove(0);
                if let Verdict::Failed(miss) = &mut own.verdict
                    && miss.failure.diagnosis == LOOP_NOT_RECURSION
                {
                    miss.failure.diagnosis = NO_RECURSION;
                }
            }
        }
        result.recursion_unseen = result.checks.iter().any(|it| it.verdict.saw_no_recursion());
        let checks = passed(result).into_iter().filter(|it| !before.contains(it)).collect();
        Ok(Passes { sources, checks })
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

fn passed(result: &StageResult) -> Vec<CheckId> {
    result.checks.iter().filter(|it| it.verdict.is_pass()).map(|it| it.check.clone()).collect()
}

/// `text`, with `#[traced]` before each function that may recurse and is not traced.
pub fn with_tracing(text: &str) -> String {
    let Some(outline) = Outline::of(text) else { return text.into() };
    let is_const = |it: &Item| it.header().is_some_and(|header| text[header].contains("const fn"));
    let unseen = outline.functions().filter(|it| it.traced.is_none() && outline.may_recurse(it));
    let splices =
        unseen.filter(|it| !is_const(it)).map(|it| Splice::insert(it.bytes.start, TRACED));
    spliced(text, &Vec::from_iter(splices))
}
