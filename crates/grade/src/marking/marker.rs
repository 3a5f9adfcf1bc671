//! Marks submissions, one after another, in one folder.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use check::harness::report::account;
use check::harness::{Cancel, CheckId, Pace, StageResult, StageResults, Verdict, Work};
use syllabus::{Builder, Checker, Checks, Compiling, Sources, Stage, StageId, Topic};

use super::Scratch;
use crate::Assignment;
use crate::confine::Role;

/// Every case of every check, by topic.
pub(crate) type Roster = BTreeMap<String, Vec<CheckId>>;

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
    pub fn rehearse(&self, topic: &Topic) -> Result<Roster> {
        let reference = Sources::of_reference(&self.scratch.course)?;
        let stages: Vec<&Stage> = self.graded().filter(|it| it.id.topic == topic.name).collect();
        self.with_checker(Roster::new(), |checker| {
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
    pub fn mark(&self, submitted: &Sources, roster: &Roster) -> Result<StageResults> {
        let stages: Vec<&Stage> = self.graded().collect();
        self.with_checker(roster.clone(), |checker| {
            let mut results = checker.check(&stages, submitted)?;
            for (id, result) in &mut results {
                checker.locate_and_mend(id, submitted, result)?;
            }
            // Only now does the reference enter the folder, where a stage could include it.
            for stage in stages {
                self.try_on_reference(checker, stage, submitted, &mut results)?;
            }
            Ok(results)
        })
    }

    /// Gives each failed check another try, with the reference in place of any prerequisite
    /// not known to work.
    fn try_on_reference(
        &self,
        checker: &mut Checker,
        stage: &Stage,
        submitted: &Sources,
        results: &mut StageResults,
    ) -> Result<()> {
        let (course, id) = (&self.scratch.course, &stage.id);
        let needs = course.with_prerequisites(&[stage]).into_iter().map(|need| need.id.clone());
        let needs: Vec<StageId> = needs.filter(|need| need != id).collect();
        let mut lent = needs.clone();
        lent.retain(|need| !results.get(need).is_some_and(StageResult::is_complete));
        let Some(first) = results.get_mut(id) else { return Ok(()) };
        if lent.is_empty() || first.is_complete() || !first.is_attempted() {
            return Ok(());
        }

        let with = |lent: &[StageId]| {
            let lend = |all: Sources, need| anyhow::Ok(all.with(need, course.reference(need)?));
            lent.iter().try_fold(submitted.clone(), lend)
        };
        // A prerequisite that works may not fit with the reference's version of another.
        let errors = checker.builder.build(course.topic(&id.topic)?, &with(&lent)?)?.errors;
        if needs.iter().any(|need| errors.contains_key(need) && !lent.contains(need)) {
            lent = needs;
        }
        let second = checker.check(&[stage], &with(&lent)?)?.remove(id).unwrap_or_default();
        if second.checks.iter().any(|it| it.verdict != Verdict::NotRun) {
            for (first, second) in first.checks.iter_mut().zip(second.checks) {
                add_second_try(&mut first.verdict, second.verdict);
            }
            first.recursion_unseen |= second.recursion_unseen;
            first.lent = lent;
        }
        Ok(())
    }

    fn graded(&self) -> impl Iterator<Item = &Stage> {
        let is_graded = |stage: &&Stage| self.assignment.stages.iter().any(|it| it.id == stage.id);
        self.scratch.course.stages().filter(is_graded)
    }

    /// Lends a confined checker, in whose folder nothing is left of the last person's code.
    pub fn with_checker<T>(
        &self,
        cases: Roster,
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
            confinement.apply(command, role, limits)
        };
        let prepare = &|command: &mut Command, topic: &Topic| {
            let checks = course.root.join("crates").join(&topic.name).join("checks");
            confinement.apply(command, Role::Check { snapshots: &checks.join("snapshots") }, limits)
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
            cases,
            ..Checker::new(builder)
        })
    }
}

/// Of a second failure only the diagnosis is kept, which is in the checks' own words.
/// Through the rest, the student's code could print the reference.
fn add_second_try(first: &mut Verdict, second: Verdict) {
    match (&mut *first, second) {
        (Verdict::Passed, _) => {}
        (_, Verdict::Passed) => *first = Verdict::PassedOnReference,
        (Verdict::Failed(first), Verdict::Failed(second)) => {
            let diagnosis = Some(second.failure.diagnosis);
            first.on_reference = diagnosis.filter(|it| *it != first.failure.diagnosis);
        }
        _ => {}
    }
}
