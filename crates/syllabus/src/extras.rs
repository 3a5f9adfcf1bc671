//! What a topic's `extras.toml` says.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use check::Rng;
use serde::{Deserialize, Serialize};

use crate::directives::directives;
use crate::{Stage, StageId, Topic, read};

/// In a table, what stands before a call that is small enough to follow on paper.
pub const ASK: &str = ": ask ";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Extras {
    /// The topic is graded only where it is named.
    pub elective: bool,
    /// Other topics whose kits its stages use.
    pub kits: Vec<String>,
    #[serde(rename = "stage")]
    pub stages: BTreeMap<String, StageExtras>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StageExtras {
    /// What would do the stage's job for it, as `name` or `module::name`.
    pub forbidden: Vec<String>,
    /// The type that the task asks for, as `This|OrThat`, and then what any use of it calls.
    pub uses: Vec<String>,
    /// For a function's name, the hints to offer while it fails.
    pub hints: BTreeMap<String, Vec<String>>,
    /// Calls to ask students about, as patterns for [`drawn`].
    pub questions: Vec<String>,
}

/// Where a handout keeps them. A student's older tool reads the new handout as it updates,
/// and would refuse a field that it does not know in the usual place.
pub fn handed_out(topic: &Topic) -> String {
    format!(".course/extras/{}.toml", topic.name)
}

/// A stage's inputs with their answers, if it has such a table.
pub fn table_file(id: &StageId) -> String {
    format!("crates/{}/checks/snapshots/{}.table.snap", id.topic, id.name)
}

impl StageExtras {
    /// Adds what a solved file and its table say.
    fn add(&mut self, solved: &str, table: &str) {
        for directive in directives(solved) {
            if let Some(hint) = directive.value("hint") {
                self.hints.entry(directive.function.into()).or_default().push(hint.into());
            }
            let names = directive.value("forbid").into_iter().flat_map(|it| it.split([',', ' ']));
            self.forbidden.extend(names.filter(|name| !name.is_empty()).map(String::from));
        }
        if self.questions.is_empty() {
            let calls = table.lines().filter_map(|line| Some(line.split_once(ASK)?.1));
            self.questions.extend(calls.filter(|call| !call.contains('{')).map(String::from));
        }
    }
}

impl Extras {
    pub(crate) fn read(root: &Path, topic: &Topic) -> Result<Self> {
        let paths = [handed_out(topic), format!("crates/{}/extras.toml", topic.name)];
        let path = paths.into_iter().find(|path| root.join(path).exists()).unwrap_or_default();
        let text = if path.is_empty() { String::new() } else { read(&root.join(&path))? };
        let mut extras: Self = toml::from_str(&text).context(path.clone())?;
        for Stage { id, .. } in &topic.stages {
            let Ok(solved) = read(&root.join(id.solution_file())) else { continue };
            let table = read(&root.join(table_file(id))).unwrap_or_default();
            extras.stages.entry(id.name.clone()).or_default().add(&solved, &table);
        }
        let is_unknown = |name: &&String| topic.modules().all(|stage| stage.id.name != **name);
        if let Some(name) = extras.stages.keys().find(is_unknown) {
            bail!("{path}: there is no stage `{name}` in stages.toml; fix or remove that table");
        }
        for pattern in extras.stages.values().flat_map(|stage| &stage.questions) {
            drawn(pattern, &mut Rng::with_seed(0)).with_context(|| {
                format!("{path}: in `{pattern}`, write each choice as {{2..5}} or {{this|that}}")
            })?;
        }
        Ok(extras)
    }
}

/// A call from a stage's `questions`, with a pick in place of each `{2..5}` and `{this|that}`.
pub fn drawn(pattern: &str, rng: &mut Rng) -> Result<String> {
    let Some((before, rest)) = pattern.split_once('{') else { return Ok(pattern.into()) };
    let (choice, after) = rest.split_once('}').context("a `{` has no `}`")?;
    let pick = match choice.split_once("..") {
        Some((least, most)) => {
            rng.choice(least.parse::<i32>()?..most.parse::<i32>()? + 1).map(|it| it.to_string())
        }
        None => rng.choice(Vec::from_iter(choice.split('|'))).map(String::from),
    };
    Ok(format!("{before}{}{}", pick.context("a range is empty")?, drawn(after, rng)?))
}
