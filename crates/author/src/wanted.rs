//! The flags that say which assignment a command is about.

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

    /// The course, with the problems that the flag or the policy names.
    pub fn course(&self, course: &Course, policy: &Policy) -> Result<Course> {
        crate::with_problems(
            course,
            self.problems.as_ref().or(policy.problems.as_ref()).map(|it| &**it),
        )
    }
}
