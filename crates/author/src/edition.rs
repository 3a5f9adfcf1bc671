//! The files of the students' edition. They get in by being named here, and none is a solution.

use std::fs::{self, File};
use std::iter::repeat_n;

use anyhow::{Result, bail};
use itertools::Itertools;
use syllabus::disk::{self, Files};
use syllabus::keep::ALIASES;
use syllabus::{Course, STARTERS, Stage, StageId, Topic, contents, extras, read};
use toml_edit::{Array, Item, value};
use walkdir::WalkDir;

use crate::templates::{EDITOR, templates};
use crate::{manifest, pages, programs, stubs};

const TOOLS: [&str; 8] =
    ["check", "course", "explain", "program", "syllabus", "trace", "verdict", "viewer"];

/// What a crate needs to build and to check a student's work. Its own tests stay behind.
const CRATE_PARTS: [&str; 7] =
    ["Cargo.toml", "build.rs", "src", "macro", "checks", "page", "starters.txt"];

const AS_THEY_ARE: &str = ".gitignore .rustfmt.toml Cargo.lock LICENSE \
    docs/figures docs/notes docs/students.md docs/viewer.md";

const TOOL: &str = "crates/course/Cargo.toml";

pub struct Edition<'a> {
    course: &'a Course,
    pub files: Files,
}

fn list(names: impl Iterator<Item = String>) -> Item {
    value(Array::from_iter(names))
}

impl<'a> Edition<'a> {
    pub fn of(course: &'a Course, stages: &[&Stage]) -> Result<Self> {
        let mut edition = Self { course, files: Files::new() };
        let topics = edition.topics(stages);
        edition.add_all(&topics, stages)?;
        edition.try_out(&topics).map(|()| edition)
    }

    /// The topics that these stages are in or are built on, in course order.
    fn topics(&self, stages: &[&Stage]) -> Vec<&'a str> {
        let all = self.course.topics.iter();
        let own = all.clone().filter(|topic| stages.iter().any(|it| it.id.topic == topic.name));
        let used: Vec<&Topic> = own.flat_map(|topic| self.course.built_on(topic)).collect();
        let names = all.map(|topic| topic.name.as_str());
        names.filter(|name| used.iter().any(|topic| topic.name == *name)).collect()
    }

    fn add_all(&mut self, topics: &[&str], stages: &[&Stage]) -> Result<()> {
        let packages = [&TOOLS[..], topics].concat();
        let kits = topics.iter().flat_map(|topic| &self.course.extras[*topic].kits);
        let kits = kits.map(|it| &**it).cartesian_product(["Cargo.toml", "src"]);
        for (package, part) in packages.iter().copied().cartesian_product(CRATE_PARTS).chain(kits) {
            self.copy(&format!("crates/{package}/{part}"))?;
        }
        // Its one binary is among the tests, which stay behind.
        let mut program = manifest::read(&self.course.root, "crates/program/Cargo.toml")?;
        program.remove("bin");
        self.add("crates/program/Cargo.toml", program.to_string());
        topics.iter().try_for_each(|topic| self.add_topic(self.course.topic(topic)?, stages))?;
        AS_THEY_ARE.split(' ').try_for_each(|path| self.copy(path))?;
        topics.iter().try_for_each(|topic| self.copy(&format!("docs/programs/{topic}.md")))?;
        pages::convert(&mut self.files);
        for (path, text) in templates(EDITOR) {
            self.add(&format!("{}/{path}", contents::EDITOR), text.into());
        }

        // Members go by name: an older update leaves empty folders, which would stop a `*`.
        let crates = packages.iter().map(|package| format!("crates/{package}"));
        let crates = crates.filter(|it| self.files.contains_key(&format!("{it}/Cargo.toml")));
        let exercises = topics.iter().map(|topic| format!("exercises/{topic}"));
        let mut cargo = manifest::read(&self.course.root, "Cargo.toml")?;
        cargo["workspace"].as_table_mut().map(|it| it.remove("exclude"));
        cargo["workspace"]["members"] = list(crates.chain(exercises.clone()));
        cargo["workspace"]["default-members"] = list(exercises);
        self.add("Cargo.toml", cargo.to_string());

        let mut tool = manifest::read(&self.course.root, TOOL)?;
        tool["features"]["default"] = list([].into_iter());
        tool["features"]["author"] = list([].into_iter());
        tool["dependencies"].as_table_mut().map(|all| all.remove("author"));
        self.add(TOOL, tool.to_string());

        let mut config = manifest::read(&self.course.root, ALIASES)?;
        if let Some(aliases) = config["alias"].as_table_mut() {
            aliases.retain(|_, command| {
                let words = command.as_str().unwrap_or_default().split_whitespace();
                let package = words.skip_while(|&word| word != "-p").nth(1);
                package.is_none_or(|package| packages.contains(&package))
            });
        }
        self.add(ALIASES, config.to_string());

        let readme = include_str!("../templates/handout.md");
        self.add("README.md", readme.replace("{topic}", &stages[0].id.topic));
        self.add(".github/workflows/check.yml", include_str!("../templates/workflow.yml").into());
        Ok(())
    }

    /// Stubs are made afresh, in case someone has been solving in `exercises/`.
    fn add_topic(&mut self, topic: &Topic, stages: &[&Stage]) -> Result<()> {
        let is_left_out = |id: &str| stages.iter().all(|stage| stage.id.to_string() != id);
        let left_out = topic.stages.iter().filter(|own| is_left_out(&own.id.to_string()));
        let path = format!("crates/{}/stages.toml", topic.name);
        let mut outline = manifest::read(&self.course.root, &path)?;
        outline["withhold"] = list(left_out.map(|stage| stage.id.name.clone()));
        let all = outline["stage"].as_array_of_tables_mut();
        for stage in all.into_iter().flat_map(|it| it.iter_mut()) {
            if stage["id"].as_str().is_none_or(is_left_out) {
                stage["hints"] = list(repeat_n(String::new(), 3));
            }
        }
        let text = outline.to_string().replace(".md#", ".html#");
        let topic = Topic::parse(&text).map_err(anyhow::Error::msg)?;
        self.add(&path, text);
        let mut extras = self.course.extras[&topic.name].clone();
        for Stage { id, .. } in &topic.withheld {
            extras.stages.remove(&id.name);
            self.withhold(id)?;
        }
        self.add(&extras::handed_out(&topic), toml::to_string(&extras)?);

        self.copy(&format!("exercises/{}/Cargo.toml", topic.name))?;
        for (path, text) in stubs::exercise(self.course, &topic)? {
            self.add(&path, text);
        }
        for stage in &topic.stages {
            self.add(&format!("{STARTERS}/{}.rs", stage.id), self.course.starter(&stage.id)?);
        }
        Ok(())
    }

    /// Leaves of a stage only its signatures, and any checks that others call. The topic's
    /// program and its other stages may need those.
    fn withhold(&mut self, id @ StageId { topic, name }: &StageId) -> Result<()> {
        let starter = self.course.starter(id)?;
        let code = starter.split_inclusive('\n').filter(|it| !it.trim_start().starts_with("//"));
        self.add(&format!("{STARTERS}/{id}.rs"), code.collect());
        self.files.entry(extras::table_file(id)).and_modify(Vec::clear);
        let (folder, call) = (format!("crates/{topic}/checks/"), format!("super::{name}"));
        let mut checks = self.files.iter().filter(|(path, _)| path.starts_with(&folder));
        if !checks.any(|(_, code)| String::from_utf8_lossy(code).contains(&call)) {
            self.files.entry(format!("{folder}{name}.rs")).and_modify(Vec::clear);
            let main = read(&self.course.root.join(format!("{folder}main.rs")))?;
            self.add(&format!("{folder}main.rs"), format!("#![allow(unused)]\n{main}"));
        }
        Ok(())
    }

    /// Compiles the programs as a student would get them. On the way Cargo drops from its lock
    /// file the packages that were left out, so that a student's first build need not.
    fn try_out(&mut self, topics: &[&str]) -> Result<()> {
        let folder = tempfile::tempdir()?;
        disk::write_all(folder.path(), &self.files)?;
        // With its original's date, a library is not compiled again for each handout.
        for path in self.files.keys().filter(|path| path.starts_with("crates/")) {
            if let Ok(original) = fs::metadata(self.course.workspace.join(path)) {
                let copy = File::options().write(true).open(folder.path().join(path))?;
                copy.set_modified(original.modified()?)?;
            }
        }
        if let Some(problem) = programs::problem(self.course, folder.path(), topics)? {
            bail!("no handout was written, since {problem}");
        }
        self.add("Cargo.lock", read(&folder.path().join("Cargo.lock"))?);
        Ok(())
    }

    pub fn add(&mut self, path: &str, text: String) {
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
}
