//! The commands of `cargo course` that need the solutions. A handout lacks this crate.

mod catalogue;
mod handout;
mod manifest;
mod new_topic;
mod programs;
mod registration;
mod stubs;
mod verify;
mod wanted;

use anyhow::{Result, ensure};
use syllabus::{Choice, Course};
pub use wanted::Wanted;

#[derive(clap::Subcommand)]
pub enum Command {
    /// For authors: prove that stubs, solutions, checks and catalogue agree
    Verify(Choice),
    /// For authors: generate exercises/ from the solutions
    Stubs,
    /// For instructors: write the students' edition, which has no solutions
    Handout(handout::Order),
    /// For authors: add a topic with one sample stage
    NewTopic { name: String },
}

impl Command {
    pub fn run(self, course: &Course) -> Result<()> {
        ensure!(
            course.has_solutions(),
            "this command needs the full course, and this is a handout"
        );
        match self {
            Self::Verify(choice) => verify::verify(course, &choice),
            Self::Stubs => stubs::write(course),
            Self::Handout(order) => handout::write(course, &order),
            Self::NewTopic { name } => new_topic::add(course, &name),
        }
    }
}

pub fn with_problems(course: &Course, _: Option<&std::path::Path>) -> Result<Course> {
    Ok(course.clone())
}
