//! `cargo course check`: one verdict.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use syllabus::{Course, Stage};

use crate::examiner::Examiner;
use crate::words;

/// Checks a stage, a topic or everything. It succeeds only if all of that is done.
pub fn check(course: &Course, id: Option<&str>, html: Option<&Path>) -> Result<ExitCode> {
    let mut examiner = Examiner::of_student(course)?;
    let (listed, unfinished) = match id {
        Some(id) => {
            let stages = match course.topic(id) {
                Ok(topic) => topic.stages.iter().collect(),
                Err(_) => vec![course.stage(id)?],
            };
            examiner.examine(&stages)?;
            let unfinished = stages.iter().copied().find(|stage| !examiner.progress.is_done(stage));
            (course.with_prerequisites(&stages), unfinished)
        }
        None => {
            let current = examiner.current()?;
            examiner.examine_all()?;
            say!("{}\n", words::progress_bar(course, &examiner.progress));
            let is_near = |stage: &&Stage| current.is_none_or(|now| now.id.topic == stage.id.topic);
            (course.stages().filter(is_near).collect(), current)
        }
    };
    listed.iter().for_each(|stage| say!("{}", words::line(stage, &examiner.progress)));

    let Some(stage) = unfinished.map(|stage| examiner.progress.obstacle(course, stage)) else {
        if html.is_some() {
            say!("\nNo page was written: nothing fails. The topic's program also takes --html.");
        }
        return Ok(ExitCode::SUCCESS);
    };
    say!("\n{}", words::verdict(course, stage, &examiner.progress)?);
    if let Some(page) = html {
        write_page(&mut examiner, stage, page)?;
    }
    Ok(ExitCode::FAILURE)
}

fn write_page(examiner: &mut Examiner, stage: &Stage, page: &Path) -> Result<()> {
    let failed = examiner.progress.of(stage).and_then(|report| report.first_failure());
    let watchable = failed.filter(|(_, failure)| failure.watchable);
    let failure = match watchable.map(|(outcome, _)| outcome.check.clone()) {
        Some(check) => examiner.replay(stage, &check)?,
        None => None,
    };
    let Some((failure, recording)) =
        failure.as_ref().and_then(|failure| Some((failure, failure.recording.as_ref()?)))
    else {
        say!("No page was written: this failure has no traced calls or steps to play.");
        return Ok(());
    };

    let mut why = format!("{}.", failure.diagnosis.name);
    for (label, value) in [("Expected", &failure.expected), ("Got", &failure.got)] {
        if !value.is_empty() {
            why += &format!(" {label}: {value}.");
        }
    }
    let title = format!("{}: {}", stage.id, failure.input);
    fs::write(page, viewer::page(&title, recording, Some(&why))).with_context(|| {
        format!("cannot write {}; choose a folder that you can write in", page.display())
    })?;
    say!("Wrote {}: open it in a browser.", page.display());
    Ok(())
}
