//! Marks submissions and explains them. Each job works in a folder of its own.

use std::collections::BTreeMap;
use std::process::Command;

use anstream::adapter::strip_str;
use anyhow::{Context, Result, bail, ensure};
use check::harness::report::account;
use check::harness::{Cancel, CheckId, Miss, Pace, StageResult, Work};
use explain::{Advice, Searches, Subject};
use itertools::Itertools;
use marks::{Assignment, Confinement, Record};
use syllabus::{Course, Sources, Stage, Topic};
use verdict::{Builder, Checker, Checks, Compiling};

use super::Scratch;
use crate::confine::{Role, apply};

/// Every case of every check, by topic.
type Cases = BTreeMap<String, Vec<CheckId>>;

/// What every job needs.
pub(crate) struct Marker {
    pub assignment: Assignment,
    /// What [`Self::rehearse`] has listed.
    pub cases: Cases,
    pub cancel: Cancel,
    pub scratch: Scratch,
}

impl Marker {
    /// Builds the libraries that `stages` need.
    pub fn new(course: &Course, stages: &[&Stage], assignment: Assignment) -> Result<Self> {
        let scratch = Scratch::new(course, stages, assignment.confinement)?;
        Ok(Self { assignment, cases: Cases::new(), cancel: Cancel::default(), scratch })
    }

    /// Those that have a graded stage.
    pub fn topics(&self) -> Vec<&Topic> {
        let is_graded = |topic: &&Topic| self.graded().any(|stage| stage.id.topic == topic.name);
        self.scratch.course.topics.iter().filter(is_graded).collect()
    }

    /// Lists a topic's checks, and sees that the reference passes them all. If it cannot
    /// here and now, a student's failure would mean nothing.
    pub fn rehearse(&self, job: usize, topic: &Topic) -> Result<Cases> {
        let reference = Sources::of_reference(&self.scratch.course)?;
        let stages: Vec<&Stage> = self.graded().filter(|it| it.id.topic == topic.name).collect();
        self.with_checker(job, |checker| {
            checker.builder.build(topic, &reference)?;
            let cure = "cannot run a program in the temporary folder; point TMPDIR at another";
            checker.cases(topic).context(cure)?;
            for (id, result) in checker.check(&stages, &reference)? {
                if let Work::DoesNotCompile(errors) = &result.work {
                    bail!("the reference for {id} does not compile:\n{errors}");
                }
                if let Some(miss) = result.first_miss() {
                    bail!("the reference fails {}", strip_str(&account(&id, miss)));
                }
                ensure!(result.is_complete(), "{id} has no checks");
            }
            Ok(checker.cases.clone())
        })
    }

    /// Gives a record its marks. An error is never the student's fault, and changes nothing.
    pub fn mark(&self, job: usize, record: &mut Record) -> Result<()> {
        let (stages, sources) = (self.graded().collect_vec(), record.sources()?);
        record.marks = self.with_checker(job, |checker| {
            let mut results = checker.check(&stages, &sources)?;
            for stage in stages {
                checker.try_on_reference(stage, &sources, &mut results)?;
            }
            Ok(results)
        })?;
        record.key = self.assignment.key(&sources);
        record.is_unexplained = record.marks.values().any(StageResult::needs_advice);
        Ok(())
    }

    /// Adds advice on each function that fails. No verdict changes.
    pub fn explain(&self, job: usize, record: &mut Record, searches: &Searches) -> Result<()> {
        let sources = record.sources()?;
        self.with_checker(job, |checker| {
            for (id, result) in record.marks.iter_mut().filter(|(_, it)| it.needs_advice()) {
                let (subject, verdict) = (Subject::new(checker, id, &sources)?, result.clone());
                let misses = verdict.checks.iter().filter_map(|it| it.verdict.miss());
                let misses = misses.filter(|it| it.failure.watchable).unique_by(|it| &it.function);
                let misses: Vec<Option<&Miss>> = misses.map(Some).collect();
                for miss in if subject.errors.is_empty() { misses } else { vec![None] } {
                    let mut advice = Advice::new(checker, &subject, miss);
                    miss.inspect(|miss| advice.search(searches, checker, &subject, &verdict, miss));
                    advice.find_fix(checker, &subject)?;
                    advice.add_to(result);
                }
            }
            Ok(self.cancel.check()?)
        })?;
        record.is_unexplained = false;
        Ok(())
    }

    fn graded(&self) -> impl Iterator<Item = &Stage> {
        self.scratch.course.stages().filter(|stage| self.assignment.has_stage(&stage.id))
    }

    /// Lends a confined checker, in whose folder nothing is left of the last person's code.
    pub fn with_checker<T>(
        &self,
        job: usize,
        act: impl FnOnce(&mut Checker) -> Result<T>,
    ) -> Result<T> {
        let Scratch { course, toolchain, .. } = &self.scratch;
        let Assignment { seed, limits, confinement, .. } = self.assignment;
        let desk = &self.scratch.desk(job)?;
        let stages = Compiling::Stages.folder(desk);
        let confine = |command: &mut Command, compiling: Compiling| {
            let (folder, reads) = (&compiling.folder(desk), [course.root.as_path(), &stages]);
            let role = match compiling {
                Compiling::Stages => Role::CompileStages { toolchain, folder },
                Compiling::Checks => Role::CompileChecks { toolchain, reads, folder },
            };
            apply(confinement, command, role, limits)
        };
        let prepare = &|command: &mut Command, topic: &Topic| {
            let snapshots = &course.root.join("crates").join(&topic.name).join("checks/snapshots");
            apply(confinement, command, Role::Check { snapshots }, limits)
        };
        let mut builder = Builder::new(course, toolchain, desk);
        (builder.checks, builder.confine) = (Checks::VisibleAndHidden, &confine);
        builder.cancel = self.cancel.clone();
        builder.clear()?;
        let (pace, cases) = (Pace::Thorough, self.cases.clone());
        let is_confined = confinement != Confinement::Unconfined;
        act(&mut Checker {
            seed,
            limits,
            pace,
            prepare,
            is_confined,
            cases,
            ..Checker::new(builder)
        })
    }
}
