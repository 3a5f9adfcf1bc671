//! What picks out an assignment: flags, or the `stages` of a policy.

use anyhow::{Result, ensure};

use crate::{Course, Stage};

/// Which stages a command is about. With no flag, those of every topic that is not elective.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct Choice {
    /// Take every stage of this topic (repeatable)
    #[arg(long = "topic", value_name = "TOPIC")]
    pub topics: Vec<String>,
    /// Take this stage (repeatable)
    #[arg(long = "stage", value_name = "ID")]
    pub stages: Vec<String>,
    /// Of whole topics, take only the core stages
    #[arg(long)]
    pub core: bool,
}

impl Choice {
    /// Whether no flag was given.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The stages chosen, in course order and without their prerequisites.
    pub fn of<'a>(&self, course: &'a Course) -> Result<Vec<&'a Stage>> {
        let named = self.stages.iter().map(|id| course.stage(id)).collect::<Result<Vec<_>>>()?;
        for topic in &self.topics {
            course.topic(topic)?;
        }
        let every_topic = self.topics.is_empty() && (self.stages.is_empty() || self.core);
        let is_chosen = |stage: &&Stage| {
            let by_topic = every_topic && !course.is_elective(&stage.id.topic)
                || self.topics.contains(&stage.id.topic);
            by_topic && (stage.core || !self.core) || named.iter().any(|named| named.id == stage.id)
        };
        let chosen: Vec<&Stage> = course.stages().filter(is_chosen).collect();
        let advice = "those topics have no core, so leave out --core";
        ensure!(!chosen.is_empty(), "no stage is chosen: {advice}");
        Ok(chosen)
    }

    /// The same, but with no flag it is every stage, elective or not.
    pub fn or_all<'a>(&self, course: &'a Course) -> Result<Vec<&'a Stage>> {
        if self.is_empty() { Ok(course.stages().collect()) } else { self.of(course) }
    }

    /// The choice that a list of stages and whole topics makes. Flags may only repeat it.
    pub fn or_named(&self, course: &Course, names: &[String]) -> Result<Self> {
        ensure!(!names.is_empty(), "`stages` is empty; name stages or topics, or remove that line");
        let (topics, stages) = names.iter().cloned().partition(|name| course.topic(name).is_ok());
        let named = Self { topics, stages, core: false };
        let ids = |choice: &Self| -> Result<Vec<_>> {
            Ok(choice.of(course)?.into_iter().map(|stage| &stage.id).collect())
        };
        let wanted = ids(&named)?;
        ensure!(
            self.is_empty() || ids(self)? == wanted,
            "`stages` and the flags choose different stages; leave out --topic, --stage and --core"
        );
        Ok(named)
    }
}
