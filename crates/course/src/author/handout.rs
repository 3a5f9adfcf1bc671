//! `cargo course handout`: the students' edition.
//!
//! Files get in by being named here, and no name leads into `solutions/`.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use syllabus::{Choice, Course, STARTERS, Stage, Topic, read};
use walkdir::WalkDir;

use super::stubs;
use crate::contents::{self, Contents};
use crate::{archive, keep};

const TOOLS: [&str; 6] = ["check", "course", "program", "syllabus", "trace", "viewer"];

/// What a crate needs to build and to check a student's work. Its own tests stay behind.
const CRATE_PARTS: [&str; 6] = ["Cargo.toml", "src", "macro", "checks", "page", "templates"];

const AS_THEY_ARE: [&str; 9] = [
    ".gitignore",
    ".rustfmt.toml",
    "Cargo.lock",
    "LICENSE",
    "docs/figures",
    "docs/notes",
    "docs/programs",
    "docs/students.md",
    "docs/viewer.md",
];

/// The folder inside a zip.
const FOLDER: &str = "recursion-lab";

struct Handout<'a> {
    course: &'a Course,
    files: BTreeMap<String, Vec<u8>>,
}

pub fn write(course: &Course, choice: &Choice, out: &Path) -> Result<()> {
    let is_empty = fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(!out.exists() || is_empty, "{} exists already; give a new name", out.display());
    let stages = course.with_prerequisites(&choice.of(course)?);
    let mut handout = Handout { course, files: BTreeMap::new() };
    handout.add_all(&stages)?;
    handout.trim_lock_file()?;
    let contents = serde_json::to_string_pretty(&Contents::of(&handout.files))?;
    handout.add(contents::FILE, contents);

    if out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        let files = handout.files.iter();
        archive::write(out, files.map(|(path, bytes)| (format!("{FOLDER}/{path}"), &bytes[..])))?;
    } else {
        handout.write_to(out)?;
    }
    let minutes: u32 = stages.iter().map(|stage| stage.minutes).sum();
    say!("Wrote {}: {} stages, about {minutes} minutes of work.", out.display(), stages.len());
    Ok(())
}

impl Handout<'_> {
    fn add_all(&mut self, stages: &[&Stage]) -> Result<()> {
        let mut packages = TOOLS.to_vec();
        for topic in self.course.topics.iter().rev() {
            if stages.iter().any(|stage| stage.id.topic == topic.name) {
                packages.extend(self.course.built_on(topic).iter().map(|used| used.name.as_str()));
            }
        }
        for package in &packages {
            CRATE_PARTS
                .iter()
                .try_for_each(|part| self.copy(&format!("crates/{package}/{part}")))?;
        }
        for topic in self.course.topics.iter().filter(|topic| packages.contains(&&*topic.name)) {
            self.add_topic(topic, stages)?;
        }
        AS_THEY_ARE.iter().try_for_each(|path| self.copy(path))?;

        self.rewrite("Cargo.toml", |line| match line.split_once(" = ") {
            Some(("members", _)) => Some(r#"members = ["crates/*", "exercises/*"]"#),
            Some(("default-members", _)) => Some(r#"default-members = ["exercises/*"]"#),
            _ => Some(line),
        })?;
        self.rewrite(".cargo/config.toml", |line| {
            let package = line.split_whitespace().skip_while(|&word| word != "-p").nth(1);
            package.is_none_or(|package| packages.contains(&package)).then_some(line)
        })?;
        let readme = include_str!("../../templates/handout.md");
        self.add("README.md", readme.replace("{topic}", &stages[0].id.topic));
        self.add(
            ".github/workflows/check.yml",
            include_str!("../../templates/workflow.yml").into(),
        );
        Ok(())
    }

    /// Stubs are made afresh, in case someone has been solving in `exercises/`.
    fn add_topic(&mut self, topic: &Topic, stages: &[&Stage]) -> Result<()> {
        let left_out =
            topic.stages.iter().filter(|own| stages.iter().all(|stage| stage.id != own.id));
        let left_out: Vec<&str> = left_out.map(|stage| stage.id.name.as_str()).collect();
        let path = format!("crates/{}/stages.toml", topic.name);
        let text = format!("withhold = {left_out:?}\n{}", read(&self.course.root.join(&path))?);
        let topic = Topic::parse(&text).map_err(anyhow::Error::msg)?;
        self.add(&path, text);

        self.copy(&format!("exercises/{}/Cargo.toml", topic.name))?;
        for (path, text) in stubs::exercise(self.course, &topic)? {
            self.add(&path, text);
        }
        for stage in topic.modules() {
            self.add(&format!("{STARTERS}/{}.rs", stage.id), self.course.starter(&stage.id)?);
        }
        Ok(())
    }

    /// Lets Cargo drop the packages that were left out, so that a student's first build need not.
    fn trim_lock_file(&mut self) -> Result<()> {
        let folder = tempfile::tempdir()?;
        self.write_to(folder.path())?;
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        let run = cargo.args(["tree", "--depth=0"]).current_dir(&folder).output();
        let run = run.context("cannot run cargo; install Rust first")?;
        ensure!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        self.add("Cargo.lock", read(&folder.path().join("Cargo.lock"))?);
        Ok(())
    }

    fn add(&mut self, path: &str, text: String) {
        self.files.insert(path.into(), text.into());
    }

    /// Copies a file or a folder, if there is one.
    fn copy(&mut self, path: &str) -> Result<()> {
        let root = &self.course.root;
        for entry in WalkDir::new(root.join(path)).into_iter().flatten() {
            if entry.file_type().is_file() {
                let path = entry.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/");
                self.files.insert(path, fs::read(entry.path())?);
            }
        }
        Ok(())
    }

    /// Copies a file with some lines changed or left out.
    fn rewrite(&mut self, path: &str, change: impl Fn(&str) -> Option<&str>) -> Result<()> {
        let text = read(&self.course.root.join(path))?;
        self.add(path, text.lines().filter_map(change).map(|line| format!("{line}\n")).collect());
        Ok(())
    }

    fn write_to(&self, folder: &Path) -> Result<()> {
        self.files.iter().try_for_each(|(path, bytes)| keep::write(folder, path, bytes))
    }
}
