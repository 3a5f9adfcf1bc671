//! `cargo course list`: where every stage stands.

use anyhow::Result;
use check::harness::Status;
use check::harness::report::{FAINT, STRONG};
use serde_json::{Value, json};
use syllabus::{Course, Stage, say};

use crate::homework::Homework;
use crate::progress::Progress;
use crate::words;

pub fn list(course: &Course, as_json: bool) -> Result<()> {
    let mut homework = Homework::of_student(course)?;
    let current = homework.current()?.map(|stage| &stage.id);
    homework.check_all()?;
    if as_json {
        let stages = Vec::from_iter(course.stages().filter_map(|it| entry(it, &homework.progress)));
        say!("{:#}", json!({ "format": 1, "current": current, "stages": stages }));
        return Ok(());
    }
    for topic in course.topics.iter().filter(|topic| !topic.stages.is_empty()) {
        say!("{STRONG}{}{STRONG:#}", topic.title);
        for stage in &topic.stages {
            let core = if stage.core { format!("  {FAINT}(core){FAINT:#}") } else { String::new() };
            say!("  {}{core}", words::line(stage, &homework.progress));
        }
    }
    say!("\n{}", words::progress_bar(course, &homework.progress));
    if let Some(id) = current {
        say!("You are on {id}: open {}", id.file());
    }
    Ok(())
}

fn entry(stage: &Stage, progress: &Progress) -> Option<Value> {
    let status = match progress.status(stage)? {
        Status::Done => "done",
        Status::NotStarted => "not_started",
        Status::Waiting(_) => "waiting",
        Status::Failing { .. } => "failing",
        Status::NotRun => "not_run",
        Status::DoesNotCompile => "does_not_compile",
    };
    Some(json!({
        "id": stage.id,
        "title": stage.title,
        "core": stage.core,
        "points": stage.points,
        "minutes": stage.minutes,
        "needs": stage.needs,
        "file": stage.id.file(),
        "notes": stage.notes,
        "status": status,
    }))
}
