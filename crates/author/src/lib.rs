//! The commands of `cargo course` that need the solutions. A handout lacks this crate.

mod catalogue;
mod edition;
mod handout;
mod manifest;
mod names;
mod new_topic;
mod pages;
mod problem;
mod programs;
mod registration;
mod stubs;
mod templates;
mod verify;
mod wanted;

use std::path::PathBuf;

use anyhow::{Result, ensure};
pub use problem::with_problems;
use syllabus::Course;
pub use wanted::Wanted;

#[derive(clap::Subcommand)]
pub enum Command {
    /// For authors: prove that stubs, solutions, checks and catalogue agree
    Verify(Wanted),
    /// For authors: generate exercises/ from the solutions
    Stubs,
    /// For instructors: write the students' edition, which has no solutions
    Handout(handout::Order),
    /// For instructors: write an example of a problem, in a folder of your own
    NewProblem { file: PathBuf },
    /// For authors: add a topic with one sample stage
    NewTopic { name: String },
}

impl Command {
    pub fn run(self, course: &Course) -> Result<()> {
        let is_full = course.has_solutions();
        ensure!(is_full, "this command needs the full course, and this is a handout");
        match self {
            Self::Verify(wanted) => verify::verify(course, &wanted),
            Self::Stubs => course.topics.iter().try_for_each(|topic| stubs::write(course, topic)),
            Self::Handout(order) => handout::write(course, &order),
            Self::NewProblem { file } => problem::new_problem(course, &file),
            Self::NewTopic { name } => new_topic::add(course, &name),
        }
    }
}
