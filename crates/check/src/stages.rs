//! What a topic's `stages.toml` says.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The newest layout of `stages.toml` that this release reads.
const FORMAT: u32 = 1;

/// A stage's permanent name, written `<topic>/<stage>`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct StageId {
    pub topic: String,
    /// Also the name of its file and its module.
    pub name: String,
}

/// One `stages.toml`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    pub format: u32,
    pub name: String,
    pub title: String,
    /// Topics are taken from the lowest number up.
    pub order: u32,
    #[serde(default, rename = "stage")]
    pub stages: Vec<Stage>,
    /// The names of the stages that a handout leaves out.
    #[serde(default)]
    withhold: Vec<String>,
    /// Those stages. They compile as stubs, but nobody is shown or asked for them.
    #[serde(skip)]
    pub withheld: Vec<Stage>,
}

/// One file for a student to write.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub id: StageId,
    pub title: String,
    /// Part of the lecture itself, or needed by a part that is.
    pub core: bool,
    pub points: u32,
    pub minutes: u32,
    /// The stages whose code this one calls.
    pub needs: Vec<StageId>,
    /// Its section of the notes, as `docs/notes/page.md#heading`.
    pub notes: String,
    /// A question, the idea, the outline.
    pub hints: [String; 3],
}

impl Topic {
    /// Reads the text of a `stages.toml`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut topic: Self = toml::from_str(text).map_err(|error| error.to_string())?;
        if topic.format > FORMAT {
            return Err(format!("format {} needs a newer release of the course", topic.format));
        }
        for (index, Stage { id, needs, .. }) in topic.stages.iter().enumerate() {
            let is_earlier = |id: &StageId| topic.stages[..index].iter().any(|it| it.id == *id);
            if id.topic != topic.name || is_earlier(id) {
                return Err(format!("`{id}` must be a new id that starts with `{}/`", topic.name));
            }
            if let Some(need) = needs.iter().find(|it| it.topic == id.topic && !is_earlier(it)) {
                return Err(format!("`{id}` needs `{need}`, so list `{need}` before it"));
            }
        }
        (topic.withheld, topic.stages) =
            (topic.stages.into_iter()).partition(|stage| topic.withhold.contains(&stage.id.name));
        Ok(topic)
    }

    /// Every module of the topic's package: its stages, withheld or not.
    pub fn modules(&self) -> impl Iterator<Item = &Stage> {
        self.stages.iter().chain(&self.withheld)
    }
}

impl StageId {
    /// The student's file, from the top of the course.
    pub fn file(&self) -> String {
        format!("exercises/{}/src/{}.rs", self.topic, self.name)
    }

    /// The reference's file, from the top of the course.
    pub fn solution_file(&self) -> PathBuf {
        format!("solutions/{}/src/{}.rs", self.topic, self.name).into()
    }

    /// The stage that owns a source file: its own, or a helper in the folder of its name.
    pub fn owning(file: &str) -> Option<Self> {
        match file.split(['/', '\\']).collect::<Vec<_>>()[..] {
            ["exercises" | "solutions", topic, "src", name, ..] => {
                Some(Self { topic: topic.into(), name: name.trim_end_matches(".rs").into() })
            }
            _ => None,
        }
    }
}

impl FromStr for StageId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_name = |part: &str| {
            !part.is_empty() && part.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-'))
        };
        match text.split_once('/') {
            Some((topic, name)) if is_name(topic) && is_name(name) => {
                Ok(Self { topic: topic.into(), name: name.into() })
            }
            _ => Err(format!("{text:?} is not a stage id; write `<topic>/<stage>` in lower case")),
        }
    }
}

impl TryFrom<String> for StageId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<StageId> for String {
    fn from(id: StageId) -> Self {
        id.to_string()
    }
}

impl fmt::Display for StageId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}/{}", self.topic, self.name))
    }
}
