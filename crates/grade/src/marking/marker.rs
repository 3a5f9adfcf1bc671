//! Marks submissions, one after another, in one folder.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use check::diagnosis::LOOP_NOT_RECURSION;
use check::harness::{Cancel, CheckId, Runner};
use syllabus::{Built, Checks, Compiling, Sources, Stage, StageId, Topic, Workshop};

use super::{CheckMark, Marks, Scratch, StageMarks, Verdict, Work};
use crate::Assignment;
use crate::confine::Role;

/// Every case of every check, stage by stage.
pub(crate) type Roster = BTreeMap<StageId, Vec<CheckId>>;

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
        let mut reference = Sources::default();
        for stage in self.scratch.course.built_on(topic).iter().flat_map(|topic| &topic.stages) {
            reference.set_stage(&stage.id, self.scratch.course.reference(&stage.id)?);
        }
        let built = self.in_workshop(|workshop| workshop.build(topic, &reference))?;
        if let Some((stage, errors)) = built.set_aside.first_key_value() {
            bail!("the reference for {stage} does not compile:\n{errors}");
        }
        let all = self.with_runner(topic, &built, |runner| Ok(runner.list()?));
        let all =
            all.context("cannot run a program in the temporary folder; point TMPDIR at another")?;
        let mut roster = Roster::new();
        for stage in self.graded(topic) {
            let mut cases = all.clone();
            cases.retain(|case| case.stage() == stage.id.name);
            ensure!(!cases.is_empty(), "{} has no checks", stage.id);
            for mark in self.run(topic, &built, &cases)? {
                if let Some(miss) = mark.verdict.miss() {
                    let (name, got) = (&miss.failure.diagnosis.name, &miss.failure.got);
                    bail!("the reference fails {} ({name}: {got})", miss.case);
                }
            }
            roster.insert(stage.id.clone(), cases);
        }
        Ok(roster)
    }

    /// Marks a submission. An error is never the student's fault.
    pub fn mark(&self, submitted: &Sources, roster: &Roster) -> Result<Marks> {
        let topics = &self.scratch.course.topics;
        self.in_workshop(|workshop| {
            let mut marks = Marks::new();
            for topic in topics {
                marks.extend(self.mark_topic(workshop, topic, submitted, roster)?);
            }
            // Only now does the reference enter the folder, where a stage could include it.
            for topic in topics {
                self.mark_again(workshop, topic, submitted, roster, &mut marks)?;
            }
            Ok(marks)
        })
    }

    fn mark_topic(
        &self,
        workshop: &mut Workshop,
        topic: &Topic,
        submitted: &Sources,
        roster: &Roster,
    ) -> Result<Marks> {
        let mut marks = Marks::new();
        for stage in self.graded(topic) {
            let not_run = |cases: &[CheckId]| CheckMark {
                check: cases[0].function(),
                verdict: Verdict::NotRun,
            };
            let checks = functions(&roster[&stage.id]).iter().map(|it| not_run(it)).collect();
            let work = self.work(stage, submitted)?;
            let blank = StageMarks { work, checks, lent: Vec::new(), recursion_unseen: false };
            marks.insert(stage.id.clone(), blank);
        }
        if !marks.values().any(StageMarks::is_attempted) {
            return Ok(marks);
        }
        let built = workshop.build(topic, submitted)?;
        for (id, stage) in marks.iter_mut().filter(|(_, stage)| stage.is_attempted()) {
            if let Some(errors) = built.set_aside.get(id) {
                stage.work = Work::DoesNotCompile(self.with_short_paths(errors, topic));
            } else {
                stage.checks = self.run(topic, &built, &roster[id])?;
                stage.recursion_unseen = stage.checks.iter().any(saw_no_recursion);
            }
        }
        Ok(marks)
    }

    /// Gives each failed check another try, with the reference in place of any prerequisite
    /// not known to work.
    fn mark_again(
        &self,
        workshop: &mut Workshop,
        topic: &Topic,
        submitted: &Sources,
        roster: &Roster,
        marks: &mut Marks,
    ) -> Result<()> {
        let course = &self.scratch.course;
        let mut latest: Option<(Vec<StageId>, Built)> = None;
        for stage in self.graded(topic) {
            let id = &stage.id;
            let needs = course.with_prerequisites(&[stage]).into_iter().map(|need| need.id.clone());
            let needs: Vec<StageId> = needs.filter(|need| need != id).collect();
            let mut lent = needs.clone();
            lent.retain(|need| !marks.get(need).is_some_and(StageMarks::is_complete));
            let Some(first) = marks.get_mut(id) else { continue };
            if lent.is_empty() || first.is_complete() || !first.is_attempted() {
                continue;
            }

            let mut build = |lent: &[StageId]| {
                let mut sources = submitted.clone();
                for need in lent {
                    sources.set_stage(need, course.reference(need)?);
                }
                workshop.build(topic, &sources)
            };
            let mut built = match latest.take() {
                Some((same, built)) if same == lent => built,
                _ => build(&lent)?,
            };
            // A prerequisite that works may not fit with the reference's version of another.
            if needs.iter().any(|need| built.set_aside.contains_key(need)) {
                built = build(&needs)?;
                lent = needs;
            }
            if !built.set_aside.contains_key(id) {
                for (mark, cases) in first.checks.iter_mut().zip(functions(&roster[id])) {
                    if !mark.verdict.is_pass() {
                        for again in self.run(topic, &built, &cases)? {
                            first.recursion_unseen |= saw_no_recursion(&again);
                            mark.verdict.add_second_try(again.verdict);
                        }
                    }
                }
                first.lent = lent.clone();
            }
            latest = Some((lent, built));
        }
        Ok(())
    }

    /// The compiler's errors, with each file named as it is from the top of the course.
    fn with_short_paths(&self, errors: &str, topic: &Topic) -> String {
        let root = &self.scratch.course.root;
        let way_to_visible =
            root.join("solutions").join(&topic.name).join("hidden").join("../../../");
        let tops = [way_to_visible, root.join(""), self.folder(Compiling::Stages).join("")];
        tops.iter().fold(errors.into(), |errors, top| errors.replace(&*top.to_string_lossy(), ""))
    }

    fn graded<'t>(&self, topic: &'t Topic) -> impl Iterator<Item = &'t Stage> {
        let is_graded = |stage: &&Stage| self.assignment.stages.iter().any(|it| it.id == stage.id);
        topic.stages.iter().filter(is_graded)
    }

    /// What was handed in, as far as can be told without compiling it.
    fn work(&self, stage: &Stage, submitted: &Sources) -> Result<Work> {
        let Some(file) = submitted.stage(&stage.id) else { return Ok(Work::Missing) };
        let (file, starter) =
            (String::from_utf8_lossy(file), self.scratch.course.starter(&stage.id)?);
        let is_same = file.trim_start_matches('\u{feff}').trim().lines().eq(starter.trim().lines());
        Ok(if is_same { Work::Untouched } else { Work::Compiles })
    }

    /// Runs each function's cases as far as the first that fails.
    fn run(&self, topic: &Topic, built: &Built, cases: &[CheckId]) -> Result<Vec<CheckMark>> {
        self.with_runner(topic, built, |runner| {
            let mark = |cases: Vec<CheckId>| {
                let mut verdicts = cases.iter().map(|case| runner.run(case).map(Verdict::of));
                let failed = verdicts.find(|verdict| !matches!(verdict, Ok(Verdict::Passed)));
                let verdict = failed.transpose()?.unwrap_or(Verdict::Passed);
                Ok(CheckMark { check: cases[0].function(), verdict })
            };
            functions(cases).into_iter().map(mark).collect()
        })
    }

    fn with_runner<T>(
        &self,
        topic: &Topic,
        built: &Built,
        act: impl FnOnce(&Runner) -> Result<T>,
    ) -> Result<T> {
        let Assignment { seed, limits, confinement, .. } = *self.assignment;
        let kit = self.scratch.course.root.join("crates").join(&topic.name);
        let role = Role::Check { snapshots: &kit.join("checks").join("snapshots") };
        let prepare = &|command: &mut Command| confinement.apply(command, role, limits);
        let cancel = self.cancel.clone();
        act(&Runner { seed, limits, prepare, cancel, ..Runner::new(&built.program) })
    }

    /// Lends a workshop in which nothing is left of the last person's code.
    fn in_workshop<T>(&self, act: impl FnOnce(&mut Workshop) -> Result<T>) -> Result<T> {
        let Scratch { course, toolkit, .. } = self.scratch;
        let stages = self.folder(Compiling::Stages);
        let confine = |command: &mut Command, compiling| {
            let (folder, reads) = (&self.folder(compiling), [course.root.as_path(), &stages]);
            let role = match compiling {
                Compiling::Stages => Role::CompileStages { toolkit, folder },
                Compiling::Checks => Role::CompileChecks { toolkit, reads, folder },
            };
            self.assignment.confinement.apply(command, role, self.assignment.limits)
        };
        let mut workshop = Workshop::new(course, toolkit, &self.desk);
        workshop.checks = Checks::VisibleAndHidden;
        workshop.confine = &confine;
        workshop.cancel = self.cancel.clone();
        workshop.clear()?;
        act(&mut workshop)
    }

    fn folder(&self, compiling: Compiling) -> PathBuf {
        compiling.folder(&self.desk)
    }
}

/// The cases of each check function, in the order that they are listed.
fn functions(cases: &[CheckId]) -> Vec<Vec<CheckId>> {
    let mut functions: Vec<Vec<CheckId>> = Vec::new();
    for case in cases {
        match functions.iter_mut().find(|known| known[0].function() == case.function()) {
            Some(known) => known.push(case.clone()),
            None => functions.push(vec![case.clone()]),
        }
    }
    functions
}

fn saw_no_recursion(mark: &CheckMark) -> bool {
    mark.verdict.miss().is_some_and(|miss| miss.failure.diagnosis == LOOP_NOT_RECURSION)
}
