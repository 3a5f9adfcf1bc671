//! `cargo course handout`: the students' edition.
//!
//! Files get in by being named here, and only `--solutions` leads into `solutions/`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use marks::Policy;
use syllabus::disk::{self, Files};
use syllabus::extras;
use syllabus::say;
use syllabus::{Choice, Course, STARTERS, Stage, Topic, read};
use toml_edit::{Array, Item, value};
use walkdir::WalkDir;

use super::{Wanted, pages, programs, stubs};
use crate::manifest;
use syllabus::contents::{self, ANSWERS, Assignment, Contents};
use syllabus::keep::ALIASES;
use syllabus::stub::DIRECTIVE;

const TOOLS: [&str; 8] =
    ["check", "course", "explain", "program", "syllabus", "trace", "verdict", "viewer"];

/// What a crate needs to build and to check a student's work. Its own tests stay behind.
const CRATE_PARTS: [&str; 7] =
    ["Cargo.toml", "build.rs", "src", "macro", "checks", "page", "starters.txt"];

const AS_THEY_ARE: [&str; 8] = [
    ".gitignore",
    ".rustfmt.toml",
    "Cargo.lock",
    "LICENSE",
    "docs/figures",
    "docs/notes",
    "docs/students.md",
    "docs/viewer.md",
];

const EDITOR: [(&str, &str); 4] = [
    (
        ".devcontainer/devcontainer.json",
        include_str!("../templates/editor/devcontainer/devcontainer.json"),
    ),
    (".vscode/extensions.json", include_str!("../templates/editor/vscode/extensions.json")),
    (".vscode/settings.json", include_str!("../templates/editor/vscode/settings.json")),
    (".vscode/tasks.json", include_str!("../templates/editor/vscode/tasks.json")),
];

const TOOL: &str = "crates/course/Cargo.toml";

/// The folder inside a zip.
const FOLDER: &str = "recursion-lab";

/// What to hand out, and where to put it.
#[derive(clap::Args)]
pub struct Order {
    /// A new folder, or a name that ends in .zip
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    #[command(flatten)]
    wanted: Wanted,
    /// After the deadline: add the chosen stages' references, in answers/
    #[arg(long)]
    solutions: bool,
}

struct Handout<'a> {
    course: &'a Course,
    files: Files,
}

pub fn write(course: &Course, Order { out, wanted, solutions }: &Order) -> Result<()> {
    let is_empty = fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(!out.exists() || is_empty, "{} exists already; give a new name", out.display());
    let Wanted { choice, policy, assignment, .. } = wanted;
    let term = Policy::read_up_to(policy.as_deref(), assignment.as_deref())?;
    let course = &wanted.course(course, &term)?;
    let (current, earlier) = term.split_last().expect("a policy is an assignment at least");
    let graded = current.choose(course, choice, choice)?;
    ensure!(
        policy.is_none() || current.stages.is_some() || !choice.is_empty(),
        "the policy names no stage; add a line such as `stages = [\"topic/stage\"]`"
    );
    let asked = if policy.is_some() { graded.clone() } else { choice.or_all(course)? };
    let mut answered = if *solutions || current.answers { asked.clone() } else { Vec::new() };
    let mut chosen = asked.clone();
    for policy in earlier {
        let stages = policy.choose(course, &Choice::default(), &Choice::default())?;
        // A stage that is set again keeps its answer back.
        let is_over = |it: &&&Stage| policy.answers && asked.iter().all(|own| own.id != it.id);
        answered.extend(stages.iter().filter(is_over));
        chosen.extend(stages);
    }
    let stages = course.with_prerequisites(&chosen);

    let mut handout = Handout { course, files: Files::new() };
    handout.add_all(&stages)?;
    for Stage { id, .. } in &answered {
        let solved = course.reference(id)?;
        let lines =
            solved.split_inclusive('\n').filter(|it| !it.trim_start().starts_with(DIRECTIVE));
        handout.add(&format!("{ANSWERS}{id}.rs"), lines.collect());
    }
    if current.name.is_some() {
        let assignment = |policy: &Policy| {
            let stages = policy.choose(course, &Choice::default(), &Choice::default())?;
            let stages = stages.iter().map(|stage| stage.id.clone()).collect();
            Ok(Assignment { name: policy.name.clone().unwrap_or_default(), stages })
        };
        let term: Vec<_> = term.iter().map(assignment).collect::<Result<_>>()?;
        handout.add(contents::TERM, serde_json::to_string_pretty(&term)?);
    }
    handout.try_out(&stages)?;
    let contents = serde_json::to_string_pretty(&Contents::of(&handout.files))?;
    handout.add(contents::FILE, contents);
    // These are the student's from the start, so no update writes over them.
    EDITOR.into_iter().for_each(|(path, text)| handout.add(path, text.into()));
    if out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        let files = handout.files.into_iter().map(|(path, it)| (format!("{FOLDER}/{path}"), it));
        disk::replace(out, &disk::zip(&files.collect(), "")?)?;
    } else {
        write_folder(out, &handout.files)?;
    }

    let minutes: u32 = stages.iter().map(|stage| stage.minutes).sum();
    say!(
        "Wrote {}: {}, about {minutes} minutes of work.",
        out.display(),
        say::count(stages.len(), "stage")
    );
    name("Handed out as prerequisites, and not graded", &stages, &chosen);
    name("Elective, and graded only when named", &asked, &graded);
    name(&format!("Its folder {ANSWERS} gives away"), &answered, &[]);
    Ok(())
}

/// Writes a new folder whole or not at all.
fn write_folder(out: &Path, files: &Files) -> Result<()> {
    let out = std::path::absolute(out)?;
    let parent = out.parent().unwrap_or(&out);
    let draft = fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent));
    let draft = draft.with_context(|| format!("cannot write in {}", parent.display()))?;
    disk::write_all(&draft.path().join(FOLDER), files)?;
    _ = fs::remove_dir(&out);
    Ok(fs::rename(draft.path().join(FOLDER), out)?)
}

/// Names the stages that are not among `others`, if there are any.
fn name(heading: &str, stages: &[&Stage], others: &[&Stage]) {
    let rest = stages.iter().filter(|stage| others.iter().all(|other| other.id != stage.id));
    let ids: Vec<String> = rest.map(|stage| stage.id.to_string()).collect();
    if !ids.is_empty() {
        say!("{heading}: {}.", ids.join(", "));
    }
}

fn list(names: impl Iterator<Item = String>) -> Item {
    value(Array::from_iter(names))
}

impl<'a> Handout<'a> {
    /// The topics that these stages are in or are built on, in course order.
    fn topics(&self, stages: &[&Stage]) -> Vec<&'a str> {
        let all = self.course.topics.iter();
        let own = all.clone().filter(|topic| stages.iter().any(|it| it.id.topic == topic.name));
        let used: Vec<&Topic> = own.flat_map(|topic| self.course.built_on(topic)).collect();
        let names = all.map(|topic| topic.name.as_str());
        names.filter(|name| used.iter().any(|topic| topic.name == *name)).collect()
    }

    fn add_all(&mut self, stages: &[&Stage]) -> Result<()> {
        let topics = self.topics(stages);
        let packages = [&TOOLS[..], &topics].concat();
        for package in &packages {
            CRATE_PARTS
                .iter()
                .try_for_each(|part| self.copy(&format!("crates/{package}/{part}")))?;
        }
        let kits = topics.iter().flat_map(|topic| &self.course.extras[*topic].kits);
        for kit in kits.filter(|kit| !topics.contains(&kit.as_str())) {
            ["Cargo.toml", "src"]
                .iter()
                .try_for_each(|part| self.copy(&format!("crates/{kit}/{part}")))?;
        }
        // Its one binary is among the tests, which stay behind.
        let mut program = manifest::read(&self.course.root, "crates/program/Cargo.toml")?;
        program.remove("bin");
        self.add("crates/program/Cargo.toml", program.to_string());
        for topic in &topics {
            self.add_topic(self.course.topic(topic)?, stages)?;
        }
        AS_THEY_ARE.iter().try_for_each(|path| self.copy(path))?;
        topics.iter().try_for_each(|topic| self.copy(&format!("docs/programs/{topic}.md")))?;
        pages::convert(&mut self.files);
        for (path, text) in EDITOR {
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
        let left_out =
            topic.stages.iter().filter(|own| stages.iter().all(|stage| stage.id != own.id));
        let path = format!("crates/{}/stages.toml", topic.name);
        let mut outline = manifest::read(&self.course.root, &path)?;
        outline["withhold"] = list(left_out.map(|stage| stage.id.name.clone()));
        let text = outline.to_string().replace(".md#", ".html#");
        let topic = Topic::parse(&text).map_err(anyhow::Error::msg)?;
        self.add(&path, text);
        let mut extras = self.course.extras[&topic.name].clone();
        for Stage { id, .. } in &topic.withheld {
            extras.stages.remove(&id.name);
            self.files.entry(extras::table_file(id)).and_modify(Vec::clear);
        }
        self.add(&extras::handed_out(&topic), toml::to_string(&extras)?);

        self.copy(&format!("exercises/{}/Cargo.toml", topic.name))?;
        for (path, text) in stubs::exercise(self.course, &topic)? {
            self.add(&path, text);
        }
        for stage in topic.modules() {
            self.add(&format!("{STARTERS}/{}.rs", stage.id), self.course.starter(&stage.id)?);
        }
        Ok(())
    }

    /// Compiles the programs as a student would get them. On the way Cargo drops from its lock
    /// file the packages that were left out, so that a student's first build need not.
    fn try_out(&mut self, stages: &[&Stage]) -> Result<()> {
        let folder = tempfile::tempdir()?;
        disk::write_all(folder.path(), &self.files)?;
        // With its original's date, a library is not compiled again for each handout.
        for path in self.files.keys().filter(|path| path.starts_with("crates/")) {
            if let Ok(original) = fs::metadata(self.course.workspace.join(path)) {
                File::options()
                    .write(true)
                    .open(folder.path().join(path))?
                    .set_modified(original.modified()?)?;
            }
        }
        let packages: Vec<String> = self.topics(stages).into_iter().map(String::from).collect();
        if let Some(problem) = programs::problem(self.course, folder.path(), &packages)? {
            bail!("no handout was written, since {problem}");
        }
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
}
