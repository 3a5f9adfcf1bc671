//! `cargo course submit`: the zip that `cargo grade` reads.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use syllabus::contents::{self, Assignment};
use syllabus::{Course, Sources, Stage, StageId, disk, keep, say};

use crate::homework::Homework;
use crate::words;

/// The grader reads no larger file.
const MOST_BYTES: usize = 1 << 20;

pub fn submit(course: &Course, out: Option<PathBuf>, name: Option<String>) -> Result<()> {
    let term = keep::read(&course.root, contents::TERM)?.map(|it| serde_json::from_slice(&it));
    let term: Vec<Assignment> = term.and_then(Result::ok).unwrap_or_default();
    let names = Vec::from_iter(term.iter().map(|it| &*it.name)).join(", ");
    let assignment = term.iter().rfind(|it| name.as_ref().is_none_or(|name| it.name == *name));
    let is_known = name.is_none() || assignment.is_some();
    ensure!(is_known, "this handout has no such assignment; it has [{names}]");
    let is_asked = |it: &&Stage| assignment.is_none_or(|own| own.stages.contains(&it.id));
    let stages = course.with_prerequisites(&Vec::from_iter(course.stages().filter(is_asked)));
    let sources = Sources::of_student(course)?;
    let is_chosen = |id: StageId| stages.iter().any(|it| it.id == id);
    let is_packed = |path| assignment.is_none() || StageId::owning(path).is_some_and(is_chosen);
    let files = Vec::from_iter(sources.files().filter(|it| is_packed(it.0)));

    let mut homework = Homework::new(course, sources.clone());
    match homework.check(&stages) {
        Ok(()) => {
            stages.iter().for_each(|stage| say!("{}", words::line(stage, &homework.progress)));
            let doubts = homework.progress.0.values().flat_map(|it| &it.doubts);
            doubts.for_each(|it| say!("\n{}", words::doubt(it)));
            let others = format!("For another of {names}, add --assignment NAME.");
            match assignment.map(|it| &it.name) {
                Some(name) if term.len() > 1 => say!("\nThis is {name}. {others}"),
                Some(name) => say!("\nThis is {name}."),
                None => say!("\n{}", words::progress_bar(course, &homework.progress)),
            }
        }
        // A broken set-up must not make anyone miss a deadline.
        Err(error) => say!("Your work could not be checked, but can be handed in: {error:#}"),
    }

    let out = out.unwrap_or_else(|| course.root.join("submission.zip"));
    let packed = files.iter().map(|&(path, bytes)| (path.into(), bytes.into()));
    disk::replace(&out, &disk::zip(&packed.collect(), "")?)?;
    say!("Wrote {}. Nothing has been sent: upload it to hand it in.", out.display());

    let large = files.into_iter().filter(|(_, bytes)| bytes.len() > MOST_BYTES);
    let large: Vec<&str> = large.map(|(path, _)| path).collect();
    ensure!(
        large.is_empty(),
        "the grader will not read a file of over {} MiB, so shorten {} and submit again",
        MOST_BYTES >> 20,
        large.join(" and ")
    );
    Ok(())
}
