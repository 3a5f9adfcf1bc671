//! `cargo course new-topic`: three folders and a chapter, around one sample stage.

use anyhow::{Result, ensure};
use syllabus::keep::{self, ALIASES};
use syllabus::{Course, say};
use toml_edit::value;

use crate::templates::{TOPIC, templates};
use crate::{manifest, names, stubs};

pub fn add(course: &Course, name: &str) -> Result<()> {
    names::ensure_free(course, name)?;
    let mut config = manifest::read(&course.root, ALIASES)?;
    let order = course.topics.last().map_or(0, |topic| topic.order) + 10;
    let text = (TOPIC.replace("\r\n", "\n").replace("TOPIC", name))
        .replace("CRATE", &name.replace('-', "_"))
        .replace("ORDER", &order.to_string());
    let files: Vec<_> = templates(&text).collect();
    for (path, _) in &files {
        ensure!(!course.root.join(path).exists(), "{path} exists already; choose another name");
    }
    for (path, text) in files {
        say!("{}", keep::replace(&course.root, path, text.as_bytes())?);
    }

    config["alias"][name] = value(format!("run --quiet -p {name} --features cli --"));
    keep::write(&course.root, ALIASES, config.to_string().as_bytes())?;
    let course = Course::find(Some(&course.root))?;
    stubs::write(&course, course.topic(name)?)?;
    say!("\nNext, follow docs/authoring.md. To test it: cargo course verify --topic {name}");
    Ok(())
}
