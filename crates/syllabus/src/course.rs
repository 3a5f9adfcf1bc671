//! A course on disk: a full checkout, or a handout.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use check::starter;
use tempfile::TempDir;

use crate::code::Outline;
use crate::extras::{self, Extras, StageExtras};
use crate::{Stage, StageId, Topic, read};

/// The topics of a course, in the order that they are taken.
#[derive(Clone, Debug)]
pub struct Course {
    pub root: PathBuf,
    /// Where Cargo runs. It differs if `root` is a copy that has problems added.
    pub workspace: PathBuf,
    /// That copy, which lasts as long as the course.
    pub copy: Option<Arc<TempDir>>,
    pub topics: Vec<Topic>,
    /// By the name of the topic.
    pub extras: BTreeMap<String, Extras>,
}

impl Course {
    /// The course in `folder` or, with none given, around the current folder.
    pub fn find(folder: Option<&Path>) -> Result<Self> {
        let start = folder.map_or_else(env::current_dir, std::path::absolute)?;
        let is_course =
            |root: &&Path| root.join("exercises").is_dir() && root.join("crates/check").is_dir();
        let Some(root) = start.ancestors().find(is_course) else {
            let start = start.display();
            bail!("no course in or above {start}; go to its folder, or pass --course DIR");
        };
        let mut topics = Vec::new();
        for kit in fs::read_dir(root.join("crates"))? {
            let file = kit?.path().join("stages.toml");
            if file.exists() {
                let topic = Topic::parse(&read(&file)?);
                topics.push(topic.map_err(|error| anyhow!("{}: {error}", file.display()))?);
            }
        }
        topics.sort_by_key(|topic| (topic.order, topic.name.clone()));
        let extras = topics.iter().map(|it| Ok((it.name.clone(), Extras::read(root, it)?)));
        let extras = extras.collect::<Result<_>>()?;
        let course = Self { root: root.into(), workspace: root.into(), copy: None, topics, extras };
        course.check_prerequisites()?;
        Ok(course)
    }

    fn check_prerequisites(&self) -> Result<()> {
        let mut earlier = Vec::new();
        for topic in &self.topics {
            earlier.extend(topic.modules().map(|stage| &stage.id));
            for Stage { id, needs, .. } in topic.modules() {
                if let Some(need) = needs.iter().find(|need| !earlier.contains(need)) {
                    bail!("{id} needs {need}, which is not an earlier stage; fix its stages.toml");
                }
            }
        }
        Ok(())
    }

    /// Whether this is a full checkout and not a handout.
    pub fn has_solutions(&self) -> bool {
        self.root.join("solutions").is_dir()
    }

    pub fn stages(&self) -> impl Iterator<Item = &Stage> {
        self.topics.iter().flat_map(|topic| &topic.stages)
    }

    pub fn topic(&self, name: &str) -> Result<&Topic> {
        self.topics.iter().find(|topic| topic.name == name).with_context(|| {
            let names: Vec<&str> = self.topics.iter().map(|topic| topic.name.as_str()).collect();
            format!("there is no topic {name:?}; choose from {}", names.join(", "))
        })
    }

    /// A stage by its id, or by its name alone: names are unique across the course.
    pub fn stage(&self, id: &str) -> Result<&Stage> {
        let found = self.stages().find(|stage| stage.id.to_string() == id || stage.id.name == id);
        let advice = "`cargo course list` names them all";
        found.with_context(|| format!("there is no stage {id:?}; {advice}"))
    }

    /// These stages and all that they are built on, in course order.
    pub fn with_prerequisites(&self, wanted: &[&Stage]) -> Vec<&Stage> {
        let mut stages: Vec<&Stage> = self.stages().collect();
        let mut ids: Vec<&StageId> = wanted.iter().map(|stage| &stage.id).collect();
        for stage in stages.iter().rev() {
            if ids.contains(&&stage.id) {
                ids.extend(&stage.needs);
            }
        }
        stages.retain(|stage| ids.contains(&&stage.id));
        stages
    }

    /// Whether `stage` is the stage `other`, or needs it, directly or not.
    pub fn is_built_on(&self, stage: &StageId, other: &StageId) -> bool {
        let stage: Vec<&Stage> = self.stages().filter(|own| own.id == *stage).collect();
        self.with_prerequisites(&stage).iter().any(|need| need.id == *other)
    }

    /// The topics that must be compiled for `topic`, in order and ending with it.
    pub fn built_on(&self, topic: &Topic) -> Vec<&Topic> {
        let mut names = vec![&topic.name];
        for topic in self.topics.iter().rev() {
            if names.contains(&&topic.name) {
                let needs = topic.modules().flat_map(|stage| &stage.needs);
                names.extend(needs.map(|need| &need.topic));
            }
        }
        self.topics.iter().filter(|topic| names.contains(&&topic.name)).collect()
    }

    /// The packages of given types that a topic's stages may use.
    pub fn kits(&self, topic: &Topic) -> Vec<String> {
        let borrowed = self.extras.get(&topic.name).into_iter().flat_map(|it| &it.kits);
        let is_package =
            |name: &&String| self.workspace.join(format!("crates/{name}/Cargo.toml")).exists();
        borrowed.chain([&topic.name]).filter(is_package).map(|name| format!("{name}-kit")).collect()
    }

    /// A stage's file, solved.
    pub fn reference(&self, id: &StageId) -> Result<String> {
        ensure!(self.has_solutions(), "this is a handout, without solutions/; use the full course");
        read(&self.root.join(id.solution_file()))
    }

    /// A stage's file as a student first gets it.
    pub fn starter(&self, id: &StageId) -> Result<String> {
        starter::starter(&self.root, id).with_context(|| format!("cannot make the starter of {id}"))
    }

    /// The names of the functions that a stage leaves to the student.
    pub fn functions(&self, id: &StageId) -> Vec<String> {
        let outline = self.starter(id).ok().and_then(|it| Outline::of(&it));
        let unwritten = outline.iter().flat_map(Outline::functions).filter(|it| !it.is_written());
        let mut seen = BTreeSet::new();
        unwritten.map(|it| it.name.clone()).filter(|name| seen.insert(name.clone())).collect()
    }

    /// Whether `bytes` have no code but that of a starter of the stage.
    pub fn is_untouched(&self, id: &StageId, bytes: &[u8]) -> bool {
        starter::is_untouched(&self.root, id, bytes)
    }

    /// The text of a stage's table of answers, which is empty if it has none.
    pub fn table(&self, id: &StageId) -> String {
        read(&self.root.join(extras::table_file(id))).unwrap_or_default()
    }

    /// Whether a topic counts only where it is named.
    pub fn is_elective(&self, topic: &str) -> bool {
        self.extras.get(topic).is_some_and(|extras| extras.elective)
    }

    pub fn extras_of(&self, id: &StageId) -> StageExtras {
        let topic = self.extras.get(&id.topic);
        topic.and_then(|topic| topic.stages.get(&id.name)).cloned().unwrap_or_default()
    }
}
