//! `cargo course`: the student's daily loop, and the author's tools.

mod functions;
mod homework;
mod progress;
mod quiz;
mod student;
mod watch;
mod words;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::NonEmptyStringValueParser;
use clap::{Parser, Subcommand};
use syllabus::{Course, say};

/// Recursion Lab. With no command, checks your work each time that you save it.
#[derive(Parser)]
#[command(bin_name = "cargo course", version)]
struct Arguments {
    /// The course's folder, if it is not the current one or above it
    #[arg(long, global = true, value_name = "DIR")]
    course: Option<PathBuf>,
    /// Write line by line, for a screen reader or a simple terminal
    #[arg(long)]
    plain: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Show where every stage stands
    List {
        #[arg(long)]
        json: bool,
    },
    /// Check a function, a stage, a topic or the whole course, once
    Check(student::Check),
    /// Run a call with a stage's code: try STAGE "function(18, 12)"
    Try {
        stage: String,
        #[arg(allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
        expression: String,
        #[command(flatten)]
        views: program::Views,
    },
    /// Show the next hint for a stage or a function, by default the one that you are on
    Hint { id: Option<String> },
    /// Predict what five short recursions do
    Quiz {
        /// Ask about the ideas of this topic
        topic: Option<String>,
        /// The same number gives the same questions
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        /// Write a quiz for paper, and its key, into this folder
        #[arg(long, value_name = "DIR")]
        print: Option<PathBuf>,
    },
    /// Start a stage again, keeping a copy of what you wrote
    Reset { id: String },
    /// Show what passes, and write the zip to hand in
    Submit {
        #[arg(long, value_name = "FILE", value_parser = student::named(".zip"))]
        out: Option<PathBuf>,
        /// Hand in an earlier assignment of the term
        #[arg(long, value_name = "NAME")]
        assignment: Option<String>,
    },
    /// Bring in a newer handout, a folder or a zip, keeping your work
    Update { handout: PathBuf },
    #[cfg(feature = "author")]
    #[command(flatten)]
    Author(author::Command),
}

fn main() -> ExitCode {
    let ending = run(Arguments::parse()).and_then(|code| say::all_was_said().map(|()| code));
    ending.unwrap_or_else(|error| {
        _ = writeln!(anstream::stderr(), "error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(arguments: Arguments) -> Result<ExitCode> {
    let resumed = student::resume_update(arguments.course.as_deref());
    // An update that cannot be finished must not make anyone miss a deadline.
    if !matches!(arguments.command, Some(Command::Submit { .. })) {
        resumed?;
    }
    let course = &Course::find(arguments.course.as_deref())?;
    student::set_up_editor(&course.root);
    let is_live = arguments.plain || io::stdin().is_terminal() && io::stdout().is_terminal();
    match arguments.command {
        None if is_live => watch::watch(course, arguments.plain)?,
        None => return student::check(course, student::Check::default()),
        Some(Command::Check(flags)) => return student::check(course, flags),
        Some(Command::Try { stage, expression, views }) => {
            return student::try_it(course, &stage, &expression, &views);
        }
        Some(Command::List { json }) => student::list(course, json)?,
        Some(Command::Hint { id }) => student::hint(course, id.as_deref())?,
        Some(Command::Quiz { topic, seed, print }) => quiz::quiz(topic, seed, print)?,
        Some(Command::Reset { id }) => student::reset(course, &id)?,
        Some(Command::Submit { out, assignment }) => student::submit(course, out, assignment)?,
        Some(Command::Update { handout }) => student::update(course, &handout)?,
        #[cfg(feature = "author")]
        Some(Command::Author(command)) => command.run(course)?,
    }
    Ok(ExitCode::SUCCESS)
}
