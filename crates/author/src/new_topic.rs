//! `cargo course new-topic`: three folders and a chapter, around one sample stage.

use anyhow::{Result, ensure};
use syllabus::Course;
use syllabus::say;
use toml_edit::value;

use super::stubs;
use crate::manifest;
use syllabus::keep;
use syllabus::keep::ALIASES;

/// Every new file, each under a line `=== <path>`.
const TEMPLATE: &str = include_str!("../templates/topic.txt");

/// A topic's name is also a crate's and a Cargo command's.
const RESERVED: &str = "\
    abstract alloc as async await become box break checks const continue core crate do dyn else \
    enum extern false final fn for gen hidden if impl in let loop macro match mod move mut \
    override priv pub ref return self static std struct super trait true try type typeof unsafe \
    unsized use virtual visible where while yield \
    add b bench build c clean clippy config d doc fetch fix fmt help info init install login \
    metadata new owner package publish r remove report rm run search t test tree update vendor \
    version yank";

pub fn add(course: &Course, name: &str) -> Result<()> {
    let is_word = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_lowercase())
            && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    ensure!(
        name.split('-').all(is_word),
        "name it in lower-case words joined by `-`, as in n-queens"
    );
    let lock = manifest::read(&course.root, "Cargo.lock")?;
    let packages = lock.get("package").and_then(|all| all.as_array_of_tables());
    let mut packages = packages.into_iter().flatten().filter_map(|one| one.get("name")?.as_str());
    let mut config = manifest::read(&course.root, ALIASES)?;
    let is_taken = RESERVED.split(' ').any(|word| word == name)
        || packages.any(|package| package.replace('_', "-") == name);
    ensure!(!is_taken, "Rust, Cargo or this course uses the name {name} already; choose another");

    let order = course.topics.last().map_or(0, |topic| topic.order) + 10;
    let text = (TEMPLATE.replace("\r\n", "\n").replace("TOPIC", name))
        .replace("CRATE", &name.replace('-', "_"))
        .replace("ORDER", &order.to_string());
    let files: Vec<_> = text.split("=== ").filter_map(|file| file.split_once('\n')).collect();
    for (path, _) in &files {
        ensure!(!course.root.join(path).exists(), "{path} exists already; choose another name");
    }
    for (path, text) in files {
        say!("{}", keep::replace(&course.root, path, text.as_bytes())?);
    }

    config["alias"][name] = value(format!("run --quiet -p {name} --features cli --"));
    keep::write(&course.root, ALIASES, config.to_string().as_bytes())?;
    let course = Course::find(Some(&course.root))?;
    stubs::write_topic(&course, course.topic(name)?)?;
    say!("\nNext, follow docs/authoring.md. To test it: cargo course verify --topic {name}");
    Ok(())
}
