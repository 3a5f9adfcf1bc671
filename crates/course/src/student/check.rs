//! `cargo course check`: one verdict.

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use check::harness::{Miss, Work};
use syllabus::say;
use syllabus::{Course, Stage, disk};
use trace::Recording;
use viewer::STEP_LIMIT;

use super::page::run;
use crate::homework::{Homework, Purpose};
use crate::words;

/// Checks a stage, a topic or everything. It succeeds only if all of that is done.
pub fn check(
    course: &Course,
    id: Option<&str>,
    html: Option<&Path>,
    searches: bool,
) -> Result<ExitCode> {
    let mut homework = Homework::of_student(course)?;
    let (listed, unfinished) = match id {
        Some(id) => {
            let stages = match course.topic(id) {
                Ok(topic) => topic.stages.iter().collect(),
                Err(_) => vec![course.stage(id)?],
            };
            homework.check(&stages)?;
            let unfinished = stages.iter().copied().find(|stage| !homework.progress.is_done(stage));
            (course.with_prerequisites(&stages), unfinished)
        }
        None => {
            let current = homework.current()?;
            homework.check_all()?;
            say!("{}\n", words::progress_bar(course, &homework.progress));
            let is_near = |stage: &&Stage| current.is_none_or(|now| now.id.topic == stage.id.topic);
            (course.stages().filter(is_near).collect(), current)
        }
    };
    listed.iter().for_each(|stage| say!("{}", words::line(stage, &homework.progress)));

    let Some(stage) = unfinished.map(|stage| homework.progress.obstacle(course, stage)) else {
        let results = listed.iter().filter_map(|stage| homework.progress.of(stage));
        results.flat_map(|it| &it.doubts).for_each(|it| say!("\n{}", words::doubt(it)));
        let remarks =
            listed.iter().filter_map(|stage| homework.progress.of(stage)).map(words::remarks);
        remarks.max().into_iter().filter(|it| !it.is_empty()).for_each(|it| say!("{it}"));
        if html.is_some() {
            say!("\nNo page was written: nothing fails. The topic's program also takes --html.");
        }
        return Ok(ExitCode::SUCCESS);
    };
    // The search takes seconds, so all that stands above its places is said first.
    let opening = homework.progress.of(stage).and_then(|result| words::opening(stage, result));
    let opening = opening.unwrap_or_default();
    format!("\n{opening}").lines().for_each(|line| say!("{line}"));
    if searches {
        homework.advise(stage)?;
    }
    let verdict = words::verdict(course, stage, &homework.progress)?;
    say!("{}", verdict.strip_prefix(&opening).unwrap_or(&verdict));
    if let Some(page) = html {
        write_page(&mut homework, stage, page)?;
    }
    Ok(ExitCode::FAILURE)
}

fn write_page(homework: &mut Homework, stage: &Stage, page: &Path) -> Result<()> {
    let result = homework.progress.of(stage).filter(|result| result.work == Work::Compiles);
    let (miss, sources) =
        (result.and_then(|it| it.first_miss()).cloned(), homework.sources.clone());
    let recording = match &miss {
        Some(miss) => {
            let subject = homework.subject(&stage.id)?;
            explain::replay(homework.checker(Purpose::Experiments)?, &subject, miss, STEP_LIMIT)?
        }
        None => Recording::default(),
    };
    let Some(Miss { failure, .. }) = miss.filter(|_| !recording.events.is_empty()) else {
        say!("No page was written: there is no run of your code to step through.");
        return Ok(());
    };
    let title = format!("{}: {}", stage.id, failure.input);
    let run = run(title, &stage.id, &sources, recording, Some(&failure));
    disk::replace(page, run.page().as_bytes())?;
    say!("Wrote {}: open it in a browser.", page.display());
    Ok(())
}
