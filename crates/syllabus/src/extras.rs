//! What a topic's `extras.toml` says. Released tools refuse any new field in `stages.toml`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use crate::interview::drawn;
use crate::{Topic, read};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Extras {
    /// The topic is graded only where it is named.
    pub elective: bool,
    #[serde(rename = "stage")]
    pub stages: BTreeMap<String, StageExtras>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StageExtras {
    /// The names of the functions and methods that would do the stage's job for it.
    pub forbidden: Vec<String>,
    /// For a function's name, the hints to offer while it fails.
    pub hints: BTreeMap<String, Vec<String>>,
    /// Calls to ask students about, as patterns for [`drawn`].
    pub questions: Vec<String>,
}

impl Extras {
    pub(crate) fn read(root: &Path, topic: &Topic) -> Result<Self> {
        let path = format!("crates/{}/extras.toml", topic.name);
        if !root.join(&path).exists() {
            return Ok(Self::default());
        }
        let extras: Self = toml::from_str(&read(&root.join(&path))?).context(path.clone())?;
        let is_unknown = |name: &&String| topic.modules().all(|stage| stage.id.name != **name);
        if let Some(name) = extras.stages.keys().find(is_unknown) {
            bail!("{path}: there is no stage `{name}` in stages.toml; mend or remove that table");
        }
        for pattern in extras.stages.values().flat_map(|stage| &stage.questions) {
            drawn(pattern, &mut check::Rng::with_seed(0)).with_context(|| {
                format!("{path}: in `{pattern}`, write each choice as {{2..5}} or {{this|that}}")
            })?;
        }
        Ok(extras)
    }
}
