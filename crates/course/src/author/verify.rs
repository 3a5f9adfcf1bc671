//! `cargo course verify`: proves that the course is sound.

use std::sync::Mutex;
use std::thread;

use anyhow::{Result, ensure};
use check::harness::{Runner, explanation};
use syllabus::catalogue::{self, Entry};
use syllabus::{Checks, Choice, Course, Sources, Stage, Toolkit, Topic, Workshop, read};

use super::{registration, stubs};

/// One build, and the checks on it.
enum Task<'a> {
    Stubs(&'a Topic),
    Reference(&'a Topic),
    Entry(Entry),
}

pub fn verify(course: &Course, choice: &Choice) -> Result<()> {
    let stages = choice.of(course)?;
    let mut problems = Vec::new();
    let mut tasks = Vec::new();
    for topic in
        course.topics.iter().filter(|topic| stages.iter().any(|stage| stage.id.topic == topic.name))
    {
        let stale = stubs::stale(course, topic)?.into_iter();
        problems.extend(
            stale.map(|(path, _)| format!("{path} is not current; run `cargo course stubs`")),
        );
        tasks.extend([Task::Stubs(topic), Task::Reference(topic)]);
        for stage in stages.iter().filter(|stage| stage.id.topic == topic.name) {
            let entries = catalogue::entries(course, &stage.id)?;
            problems.extend(outline_problems(course, stage));
            problems.extend(super::catalogue::gap(stage, &entries));
            tasks.extend(entries.into_iter().map(Task::Entry));
        }
    }

    let entries = tasks.iter().filter(|task| matches!(task, Task::Entry(_))).count();
    problems.extend(run_all(course, tasks)?);
    problems.iter().for_each(|problem| say!("✗ {problem}"));
    ensure!(problems.is_empty(), "problems to mend: {}", problems.len());
    say!("Verified {} stages and {entries} catalogue entries.", stages.len());
    Ok(())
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
    if !read(&course.root.join(page))
        .unwrap_or_default()
        .lines()
        .filter_map(anchor_of)
        .any(|found| found == anchor)
    {
        problems.push(format!("there is no section {}", stage.notes));
    }
    problems.iter().map(|problem| format!("{}: {problem}", stage.id)).collect()
}

/// The anchor that GitHub and mdBook give to a heading.
fn anchor_of(line: &str) -> Option<String> {
    let title = line.strip_prefix('#')?.trim_start_matches('#').trim().to_lowercase();
    Some(title.replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), ""))
}

fn run_all(course: &Course, tasks: Vec<Task>) -> Result<Vec<String>> {
    let toolkit = Toolkit::build(course)?;
    let queue = Mutex::new(tasks.into_iter());
    let work = || -> Result<Vec<String>> {
        let folder = tempfile::tempdir()?;
        let mut workshop = Workshop::new(course, &toolkit, folder.path());
        (workshop.checks, workshop.incremental) = (Checks::VisibleAndHidden, true);
        let mut problems = Vec::new();
        while let Some(task) = queue.lock().ok().and_then(|mut queue| queue.next()) {
            match task {
                Task::Stubs(topic) => problems.extend(stub_problems(course, &mut workshop, topic)?),
                Task::Reference(topic) => {
                    problems.extend(reference_problems(course, &mut workshop, topic)?)
                }
                Task::Entry(entry) => {
                    problems.extend(super::catalogue::problem(course, &mut workshop, &entry)?)
                }
            }
        }
        Ok(problems)
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let found: Result<Vec<Vec<String>>> = thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().map(|thread| thread.join().expect("verifying does not panic")).collect()
    });
    Ok(found?.concat())
}

/// A stub passes no check, even when every stage around it is solved.
fn stub_problems(course: &Course, workshop: &mut Workshop, topic: &Topic) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    let warnings = workshop.build(topic, &Sources::default())?.warnings;
    if !warnings.is_empty() {
        problems.push(format!("the stubs of {} compile with warnings\n{warnings}", topic.name));
    }
    for stage in &topic.stages {
        let mut sources = Sources::of_reference(course)?;
        sources.remove_stage(&stage.id);
        let built = workshop.build(topic, &sources)?;
        let runner = Runner::new(&built.program);
        for check in runner.list()?.iter().filter(|check| check.stage() == stage.id.name) {
            if runner.run(check)?.failure.is_none() {
                problems.push(format!("{}: the untouched stub passes {check}", stage.id));
            }
        }
    }
    Ok(problems)
}

fn reference_problems(
    course: &Course,
    workshop: &mut Workshop,
    topic: &Topic,
) -> Result<Vec<String>> {
    let built = workshop.build(topic, &Sources::of_reference(course)?)?;
    if let Some((stage, errors)) = built.set_aside.first_key_value() {
        return Ok(vec![format!("{stage}: the solution does not compile\n{errors}")]);
    }
    let runner = Runner::new(&built.program);
    let checks = runner.list()?;
    let mut problems = registration::problems(course, topic, &checks)?;
    for stage in &topic.stages {
        for check in checks.iter().filter(|check| check.stage() == stage.id.name) {
            let outcome = runner.run(check)?;
            if let Some(failure) = &outcome.failure {
                problems
                    .push(format!("the solution fails\n{}", explanation(stage, &outcome, failure)));
            }
        }
    }
    Ok(problems)
}
