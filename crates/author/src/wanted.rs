//! The flags that say which assignment a command is about.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;
use marks::Policy;
use syllabus::{Choice, Course};

#[derive(Clone, Debug, clap::Args)]
pub struct Wanted {
    #[command(flatten)]
    pub choice: Choice,
    /// The stages, their weights and the rules for late work: one assignment, or a term
    #[arg(long, value_name = "FILE")]
    pub policy: Option<PathBuf>,
    /// Which of the policy's assignments
    #[arg(long, value_name = "NAME")]
    pub assignment: Option<String>,
    /// A folder of your own problems. It becomes a topic of its name
    #[arg(long, value_name = "DIR")]
    pub problems: Option<PathBuf>,
}

impl Wanted {
    pub fn policy(&self) -> Result<Policy> {
        Policy::read(self.policy.as_deref(), self.assignment.as_deref())
    }

    /// The course, with the problems that the flags or these policies name.
    pub fn course(&self, course: &Course, policies: &[Policy]) -> Result<Course> {
        let flags = self.choice.topics.iter().chain(&self.choice.stages);
        let listed = policies.iter().flat_map(|it| it.stages.iter().flatten());
        let names = Vec::from_iter(listed.chain(flags).cloned());
        let given = self.problems.as_ref();
        let folders = policies.iter().filter_map(|it| given.or(it.problems.as_ref()));
        let add = |course, folder: &PathBuf| crate::with_problems(&course, Some(folder), &names);
        BTreeSet::from_iter(folders).into_iter().try_fold(course.clone(), add)
    }
}
