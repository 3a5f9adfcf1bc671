//! `cargo course stubs`: the files that are generated from the solutions.

use anyhow::Result;
use syllabus::{Course, Topic, read, stub};

use crate::keep;

/// The generated files of a topic's exercise package, each with its path.
pub fn exercise(course: &Course, topic: &Topic) -> Result<Vec<(String, String)>> {
    let name = &topic.name;
    let mut files = Vec::new();
    for stage in &topic.stages {
        files.push((stage.id.file(), course.starter(&stage.id)?));
    }
    let program = read(&course.root.join(format!("solutions/{name}/program.rs")))?;
    files.push((format!("exercises/{name}/program.rs"), stub::cut(&program)?));
    files.push((format!("exercises/{name}/src/lib.rs"), stub::library(topic)));
    Ok(files)
}

/// The generated files of a topic that are missing or differ, with what they should hold.
pub fn stale(course: &Course, topic: &Topic) -> Result<Vec<(String, String)>> {
    let mut files = exercise(course, topic)?;
    files.push((format!("solutions/{}/src/lib.rs", topic.name), stub::library(topic)));
    files.retain(|(path, text)| read(&course.root.join(path)).ok().as_ref() != Some(text));
    Ok(files)
}

pub fn write(course: &Course) -> Result<()> {
    course.topics.iter().try_for_each(|topic| write_topic(course, topic))
}

pub fn write_topic(course: &Course, topic: &Topic) -> Result<()> {
    for (path, text) in stale(course, topic)? {
        say!("{}", keep::replace(&course.root, &path, text.as_bytes())?);
    }
    Ok(())
}
