//! The flags that pick out an assignment.

use anyhow::{Result, ensure};

use crate::{Course, Stage};

/// Which stages a command is about. With no flag, all of them.
#[derive(Clone, Debug, Default, clap::Args)]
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
    /// The stages chosen, in course order and without their prerequisites.
    pub fn of<'a>(&self, course: &'a Course) -> Result<Vec<&'a Stage>> {
        let named = self.stages.iter().map(|id| course.stage(id)).collect::<Result<Vec<_>>>()?;
        for topic in &self.topics {
            course.topic(topic)?;
        }
        let every_topic = self.topics.is_empty() && (self.stages.is_empty() || self.core);
        let is_chosen = |stage: &&Stage| {
            let by_topic = every_topic || self.topics.contains(&stage.id.topic);
            by_topic && (stage.core || !self.core) || named.iter().any(|named| named.id == stage.id)
        };
        let chosen: Vec<&Stage> = course.stages().filter(is_chosen).collect();
        ensure!(
            !chosen.is_empty(),
            "no stage is chosen: those topics have no core, so leave out --core"
        );
        Ok(chosen)
    }
}
