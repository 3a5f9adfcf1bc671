//! `cargo course submit`: the zip that `cargo grade` reads.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use syllabus::say;
use syllabus::{Course, Sources, disk};

use crate::homework::Homework;
use crate::words;

/// The grader reads no larger file.
const MOST_BYTES: usize = 1 << 20;

pub fn submit(course: &Course, out: Option<PathBuf>) -> Result<()> {
    let sources = Sources::of_student(course)?;
    let mut homework = Homework::new(course, sources.clone());
    match homework.check_all() {
        Ok(()) => {
            course.stages().for_each(|stage| say!("{}", words::line(stage, &homework.progress)));
            homework
                .progress
                .0
                .values()
                .flat_map(|it| &it.doubts)
                .for_each(|it| say!("\n{}", words::doubt(it)));
            say!("\n{}", words::progress_bar(course, &homework.progress));
        }
        // A broken set-up must not make anyone miss a deadline.
        Err(error) => say!("Your work could not be checked, but can be handed in: {error:#}"),
    }

    let out = out.unwrap_or_else(|| course.root.join("submission.zip"));
    let files = sources.files().map(|(path, bytes)| (path.into(), bytes.into()));
    disk::replace(&out, &disk::zip(&files.collect(), "")?)?;
    say!("Wrote {}. Nothing has been sent: upload it to hand it in.", out.display());

    let large = sources.files().filter(|(_, bytes)| bytes.len() > MOST_BYTES);
    let large: Vec<&str> = large.map(|(path, _)| path).collect();
    ensure!(
        large.is_empty(),
        "the grader will not read a file of over {} MiB, so shorten {} and submit again",
        MOST_BYTES >> 20,
        large.join(" and ")
    );
    Ok(())
}
