//! Marks submissions, one after another, in one folder.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use check::harness::report::account;
use check::harness::{Cancel, CheckId, Pace, StageResults, Work};
use marks::{Assignment, Confinement};
use syllabus::{Sources, Stage, Topic};
use verdict::{Builder, Checker, Checks, Compiling};

use super::Scratch;
use crate::confine::{Role, apply};

/// Every case of every check, by topic.
pub(crate) type Cases = BTreeMap<String, Vec<CheckId>>;

/// What one job needs.
pub(crate) struct Marker<'a> {
    pub assignment: &'a Assignment,
    pub scratch: &'a Scratch,
    pub desk: PathBuf,
    pub cancel: &'a Cancel,
}

impl Marker<'_> {
    /// Lists a topic's checks, and sees that the reference passes them all. If it cannot
    /// here and now, a student's failure would mean nothing.
    pub fn rehearse(&self, topic: &Topic) -> Result<Cases> {
        let reference = Sources::of_reference(&self.scratch.course)?;
        let stages: Vec<&Stage> = self.graded().filter(|it| it.id.topic == topic.name).collect();
        self.with_checker(Cases::new(), |checker| {
            checker.builder.build(topic, &reference)?;
            let listed = checker.cases(topic);
            listed
                .context("cannot run a program in the temporary folder; point TMPDIR at another")?;
            for (id, result) in checker.check(&stages, &reference)? {
                if let Work::DoesNotCompile(errors) = &result.work {
                    bail!("the reference for {id} does not compile:\n{errors}");
                }
                if let Some(miss) = result.first_miss() {
                    bail!(
                        "the reference fails {}",
                        anstream::adapter::strip_str(&account(&id, miss))
                    );
                }
                ensure!(result.is_complete(), "{id} has no checks");
            }
            Ok(checker.cases.clone())
        })
    }

    /// Marks a submission. An error is never the student's fault.
    pub fn mark(&self, submitted: &Sources, cases: &Cases) -> Result<StageResults> {
        let stages: Vec<&Stage> = self.graded().collect();
        self.with_checker(cases.clone(), |checker| {
            let mut results = checker.check(&stages, submitted)?;
            for stage in stages {
                checker.try_on_reference(stage, submitted, &mut results)?;
            }
            Ok(results)
        })
    }

    fn graded(&self) -> impl Iterator<Item = &Stage> {
        let is_graded = |stage: &&Stage| self.assignment.stages.iter().any(|it| it.id == stage.id);
        self.scratch.course.stages().filter(is_graded)
    }

    /// Lends a confined checker, in whose folder nothing is left of the last person's code.
    pub fn with_checker<T>(
        &self,
        cases: Cases,
        act: impl FnOnce(&mut Checker) -> Result<T>,
    ) -> Result<T> {
        let Scratch { course, toolchain, .. } = self.scratch;
        let Assignment { seed, limits, confinement, .. } = *self.assignment;
        let stages = Compiling::Stages.folder(&self.desk);
        let confine = |command: &mut Command, compiling: Compiling| {
            let (folder, reads) = (&compiling.folder(&self.desk), [course.root.as_path(), &stages]);
            let role = match compiling {
                Compiling::Stages => Role::CompileStages { toolchain, folder },
                Compiling::Checks => Role::CompileChecks { toolchain, reads, folder },
            };
            apply(confinement, command, role, limits)
        };
        let prepare = &|command: &mut Command, topic: &Topic| {
            let checks = course.root.join("crates").join(&topic.name).join("checks");
            apply(
                confinement,
                command,
                Role::Check { snapshots: &checks.join("snapshots") },
                limits,
            )
        };
        let mut builder = Builder::new(course, toolchain, &self.desk);
        (builder.checks, builder.confine) = (Checks::VisibleAndHidden, &confine);
        builder.cancel = self.cancel.clone();
        builder.clear()?;
        act(&mut Checker {
            seed,
            limits,
            pace: Pace::Thorough,
            prepare,
            is_confined: confinement != Confinement::Unconfined,
            cases,
            ..Checker::new(builder)
        })
    }
}
