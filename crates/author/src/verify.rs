//! `cargo course verify`: proves that the course is sound.

use std::sync::Mutex;

use anyhow::{Result, ensure};
use check::harness::report::account;
use check::harness::{Pace, Work, cores, in_parallel};
use itertools::Itertools;
use syllabus::catalogue::{self, Entry};
use syllabus::{Course, Sources, Stage, StageId, Topic, read, say};
use verdict::{Builder, Checker, Checks, Toolchain};

use super::problem::refresh;
use super::{Wanted, pages, programs, registration, stubs};

/// One build, and the checks on it.
enum Task<'a> {
    Stubs(&'a Topic),
    Reference(&'a Topic),
    Entry(Entry),
}

pub fn verify(full: &Course, wanted: &Wanted) -> Result<()> {
    let policy = wanted.policy()?;
    let course = &wanted.course(full, std::slice::from_ref(&policy))?;
    let is_own = |id: &StageId| full.stage(&id.name).is_ok();
    let mut stages = policy.choose(course, &wanted.choice, &wanted.choice)?;
    if wanted.choice.is_empty() && policy.stages.is_none() {
        stages = course.stages().filter(|it| course.copy.is_none() || !is_own(&it.id)).collect();
    }
    let (mut problems, mut tasks, mut packages) = (Vec::new(), Vec::new(), Vec::new());
    for name in stages.iter().map(|stage| &stage.id.topic).dedup() {
        let topic = course.topic(name)?;
        let home = if full.topic(name).is_ok() { full } else { course };
        let said = refresh(home, topic, format!("solutions/{name}/src").as_ref())?;
        said.iter().for_each(|it| say!("{it}"));
        problems.extend(stale_files(course, topic)?);
        tasks.extend([Task::Stubs(topic), Task::Reference(topic)]);
    }
    for stage @ Stage { id, .. } in stages.iter().filter(|it| is_own(&it.id)) {
        let entries = catalogue::entries(course, id)?;
        packages.extend([id.topic.clone(), format!("{}-solution", id.topic)]);
        problems.extend(outline_problems(course, stage));
        problems.extend(super::catalogue::gap(stage, &entries));
        tasks.extend(entries.into_iter().map(Task::Entry));
    }

    let entries = tasks.iter().filter(|task| matches!(task, Task::Entry(_))).count();
    problems.extend(run_all(course, tasks)?);
    problems.extend(programs::problem(course, &course.workspace, &packages)?);
    problems.iter().for_each(|problem| say!("✗ {problem}"));
    ensure!(problems.is_empty(), "problems to fix: {}", problems.len());
    say!("Verified {} and {entries} catalogue entries.", say::count(stages.len(), "stage"));
    Ok(())
}

fn stale_files(course: &Course, topic: &Topic) -> Result<Vec<String>> {
    // In an instructor's older topic, a `lib.rs` differs only in what follows its modules.
    let serves = |(path, text): &(String, String)| {
        let here = read(&course.root.join(path)).ok().filter(|_| path.ends_with("/lib.rs"));
        here.is_some_and(|here| text.split("\n// ").next() == here.split("\n// ").next())
    };
    let stale = stubs::stale(course, topic)?.into_iter().filter(|file| !serves(file));
    let stale = stale.map(|(path, _)| path + " is not current");
    let orphans = stubs::orphans(course, topic)?.into_iter().map(|path| path + " has no stage");
    Ok(stale.chain(orphans).map(|problem| problem + "; run `cargo course stubs`").collect())
}

fn outline_problems(course: &Course, stage: &Stage) -> Vec<String> {
    let mut problems = Vec::new();
    if course.stages().any(|other| other.id.name == stage.id.name && other.id != stage.id) {
        problems.push("another topic has a stage of this name, so loose files would clash".into());
    }
    if stage.core && course.with_prerequisites(&[stage]).iter().any(|need| !need.core) {
        problems.push("it is core, so all that it needs must be".into());
    }
    let (page, anchor) = stage.notes.split_once('#').unwrap_or((&stage.notes, ""));
    let notes = read(&course.root.join(page)).unwrap_or_default();
    let mut headings = notes.lines().filter(|line| line.starts_with('#'));
    if !headings.any(|line| pages::anchor(line.trim_start_matches('#')) == anchor) {
        problems.push(format!("there is no section {}", stage.notes));
    }
    problems.iter().map(|problem| format!("{}: {problem}", stage.id)).collect()
}

fn run_all(course: &Course, tasks: Vec<Task>) -> Result<Vec<String>> {
    let (toolchain, folder) = (Toolchain::build(course)?, tempfile::tempdir()?);
    let checker = |job: usize| {
        let mut builder = Builder::new(course, &toolchain, &folder.path().join(job.to_string()));
        (builder.checks, builder.incremental) = (Checks::VisibleAndHidden, true);
        Mutex::new(Checker::new(builder))
    };
    let checkers: Vec<_> = (0..cores()).map(checker).collect();
    let found = in_parallel(checkers.len(), &tasks, |job, task| {
        let checker = &mut *checkers[job].lock().expect("each job has its own");
        (checker.pace, checker.only) = (Pace::Thorough, Checks::VisibleAndHidden);
        match task {
            Task::Stubs(topic) => stub_problems(checker, topic),
            Task::Reference(topic) => reference_problems(checker, topic),
            Task::Entry(entry) => super::catalogue::problem(checker, entry).map(Vec::from_iter),
        }
    });
    Ok(found?.concat())
}

/// A stub has no warnings and passes no check, even when every stage around it is solved.
fn stub_problems(checker: &mut Checker, topic: &Topic) -> Result<Vec<String>> {
    let (course, mut problems) = (checker.builder.course, Vec::new());
    for stage @ Stage { id, .. } in &topic.stages {
        let begun =
            course.starter(id)? + "const _: &str = \"An untouched stage would not be run.\";\n";
        let results = checker.check(&[stage], &Sources::of_reference(course)?.with(id, begun))?;
        if let Work::DoesNotCompile(errors) = &results[id].work {
            problems.push(format!("{id}: the stub does not compile\n{errors}"));
        }
        let passed = results[id].checks.iter().filter(|it| it.verdict.is_pass());
        problems.extend(passed.map(|it| format!("{id}: the untouched stub passes {}", it.check)));
    }
    let warnings = checker.builder.build(topic, &Sources::default())?.warnings;
    let unexpected = warnings.iter().filter(|it| !it.is_forced());
    problems.extend(unexpected.map(|it| format!("a stub compiles with a warning\n{}", it.text())));
    Ok(problems)
}

fn reference_problems(checker: &mut Checker, topic: &Topic) -> Result<Vec<String>> {
    let course = checker.builder.course;
    let stages: Vec<&Stage> = topic.stages.iter().collect();
    let results = checker.check(&stages, &Sources::of_reference(course)?)?;
    let mut problems = registration::problems(course, topic, &checker.cases(topic)?)?;
    for (id, result) in &results {
        if let Work::DoesNotCompile(errors) = &result.work {
            return Ok(vec![format!("{id}: the solution does not compile\n{errors}")]);
        }
        let misses = result.checks.iter().filter_map(|it| it.verdict.miss());
        problems.extend(misses.map(|miss| format!("the solution fails\n{}", account(id, miss))));
        problems.extend(result.doubts.iter().map(|doubt| format!("in the solution, {doubt}")));
    }
    Ok(problems)
}
