//! `cargo course stubs`: the files that are generated from the solutions.

use std::collections::BTreeSet;

use anyhow::Result;
use check::starter;
use syllabus::{Course, Stage, StageId, Topic, keep, read, say, stub};
use walkdir::WalkDir;

use crate::problem::refresh;

/// The generated files of a topic's exercise package, each with its path.
pub fn exercise(course: &Course, topic: &Topic) -> Result<Vec<(String, String)>> {
    let name = &topic.name;
    let mut files = Vec::new();
    for stage in &topic.stages {
        files.push((stage.id.file(), course.starter(&stage.id)?));
    }
    if let Ok(program) = read(&course.root.join(format!("solutions/{name}/program.rs"))) {
        files.push((format!("exercises/{name}/program.rs"), stub::cut(&program)?));
    }
    files.push((format!("exercises/{name}/src/lib.rs"), stub::library(topic)));
    Ok(files)
}

/// The generated files of a topic that are missing or differ, with what they should hold.
pub fn stale(course: &Course, topic: &Topic) -> Result<Vec<(String, String)>> {
    let mut files = exercise(course, topic)?;
    files.push((format!("solutions/{}/src/lib.rs", topic.name), stub::library(topic)));
    files.retain(|(path, text)| !read(&course.root.join(path)).is_ok_and(|here| here == *text));
    Ok(files)
}

/// The Rust files in a topic's exercise package that belong to none of its stages.
pub fn orphans(course: &Course, topic: &Topic) -> Result<Vec<String>> {
    let mut orphans = Vec::new();
    let folder = course.root.join("exercises").join(&topic.name).join("src");
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().flatten() {
        let path = entry.path().strip_prefix(&course.root)?.to_string_lossy().replace('\\', "/");
        let is_known = |id: StageId| id.name == "lib" || topic.modules().any(|own| own.id == id);
        if path.ends_with(".rs") && !StageId::owning(&path).is_some_and(is_known) {
            orphans.push(path);
        }
    }
    Ok(orphans)
}

pub fn write(course: &Course, topic: &Topic) -> Result<()> {
    refresh(course, topic, format!("solutions/{}/src", topic.name).as_ref())?;
    for (path, text) in stale(course, topic)? {
        say!("{}", keep::replace(&course.root, &path, text.as_bytes())?);
    }
    for path in orphans(course, topic)? {
        say!("{}", keep::put_away(&course.root, &path)?);
    }
    remember_starters(course, topic)
}

/// Once a starter has changed, only this list shows that an older one is untouched.
fn remember_starters(course: &Course, topic: &Topic) -> Result<()> {
    let path = starter::released(&topic.name);
    let known = read(&course.root.join(&path)).unwrap_or_default();
    let mut lines: BTreeSet<String> = known.lines().map(String::from).collect();
    for Stage { id, .. } in &topic.stages {
        lines.extend(starter::fingerprints(id, course.starter(id)?.as_bytes()));
    }
    let text: String = lines.into_iter().map(|line| line + "\n").collect();
    keep::write(&course.root, &path, text.as_bytes())
}
