//! `cargo course`: the student's daily loop, and the author's tools.

/// Prints a line, in colour where that is wanted, and quietly if nobody is reading.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        _ = writeln!(anstream::stdout(), $($text)*);
    }};
}

mod author;
mod keep;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};
use syllabus::{Choice, Course};

/// Recursion Lab
#[derive(Parser)]
#[command(bin_name = "cargo course", version)]
struct Arguments {
    /// The course's folder, if it is not the current one or above it
    #[arg(long, global = true, value_name = "DIR")]
    course: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// For authors: prove that stubs, solutions, checks and catalogue agree
    Verify(Choice),
    /// For authors: generate exercises/ from the solutions
    Stubs,
}

fn main() -> ExitCode {
    run(Arguments::parse()).map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(arguments: Arguments) -> Result<()> {
    let course = Course::find(arguments.course.as_deref())?;
    ensure!(course.has_solutions(), "this command needs the full course, and this is a handout");
    match arguments.command {
        Command::Verify(choice) => author::verify::verify(&course, &choice),
        Command::Stubs => author::stubs::write(&course),
    }
}
