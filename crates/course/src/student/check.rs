//! `cargo course check`: one verdict.

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use syllabus::{Course, Stage};

use crate::homework::Homework;
use crate::words;

/// Checks a stage, a topic or everything. It succeeds only if all of that is done.
pub fn check(course: &Course, id: Option<&str>, html: Option<&Path>) -> Result<ExitCode> {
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
        if html.is_some() {
            say!("\nNo page was written: nothing fails. The topic's program also takes --html.");
        }
        return Ok(ExitCode::SUCCESS);
    };
    say!("\n{}", words::verdict(course, stage, &homework.progress)?);
    if let Some(page) = html {
        _ = page;
    }
    Ok(ExitCode::FAILURE)
}
