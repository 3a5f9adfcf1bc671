//! `cargo course`: the student's daily loop, and the author's tools.

/// Prints a line, in colour where that is wanted. A failure waits in [`UNSAID`].
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        if let Err(error) = writeln!(anstream::stdout(), $($text)*) {
            _ = crate::UNSAID.set(error);
        }
    }};
}

mod archive;
mod author;
mod contents;
mod homework;
mod keep;
mod manifest;
mod progress;
mod quiz;
mod student;
mod watch;
mod words;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::OnceLock;

use anyhow::{Result, bail, ensure};
use clap::builder::NonEmptyStringValueParser;
use clap::{Parser, Subcommand};
use syllabus::{Choice, Course};

/// Why a line could not be printed. The command still finishes its work.
static UNSAID: OnceLock<io::Error> = OnceLock::new();

/// Recursion Lab. With no command, checks your work each time that you save it.
#[derive(Parser)]
#[command(bin_name = "cargo course", version)]
struct Arguments {
    /// The course's folder, if it is not the current one or above it
    #[arg(long, global = true, value_name = "DIR")]
    course: Option<PathBuf>,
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
    /// Check a stage, a topic or the whole course, once
    Check {
        id: Option<String>,
        /// Write a web page that steps through the failing run
        #[arg(long, value_name = "FILE", value_parser = named(".html"))]
        html: Option<PathBuf>,
        /// Skip the search for the faulty line, for tests that write many pages
        #[arg(long, hide = true)]
        no_search: bool,
    },
    /// Evaluate an expression with a stage's code: try numbers 'gcd(18, 12)'
    Try {
        stage: String,
        #[arg(allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
        expression: String,
        #[command(flatten)]
        views: program::Views,
    },
    /// Show the next hint for a stage, by default the one that you are on
    Hint { id: Option<String> },
    /// Predict what five short recursions do
    Quiz {
        /// Ask about the ideas of this topic
        topic: Option<String>,
        /// The same number gives the same questions
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
    },
    /// Start a stage again, keeping a copy of what you wrote
    Reset { id: String },
    /// Show what passes, and write the zip to hand in
    Submit {
        #[arg(long, value_name = "FILE", value_parser = named(".zip"))]
        out: Option<PathBuf>,
    },
    /// Bring in a newer handout, a folder or a zip, keeping your work
    Update { handout: PathBuf },
    #[command(flatten)]
    Author(AuthorCommand),
}

#[derive(Subcommand)]
enum AuthorCommand {
    /// For authors: prove that stubs, solutions, checks and catalogue agree
    Verify(Choice),
    /// For authors: generate exercises/ from the solutions
    Stubs,
    /// For instructors: write the students' edition, which has no solutions
    Handout(author::handout::Order),
    /// For authors: add a topic with one sample stage
    NewTopic { name: String },
}

/// Insisting on the ending keeps a slip of the hand from overwriting a stage file.
fn named(ending: &'static str) -> impl Fn(&str) -> Result<PathBuf, String> + Clone {
    move |name| match name.to_lowercase().ends_with(ending) {
        true => Ok(name.into()),
        false => Err(format!("give a name that ends in {ending}")),
    }
}

fn main() -> ExitCode {
    let ending = run(Arguments::parse()).and_then(|code| match UNSAID.get() {
        // A reader such as `head` may leave when it has seen enough.
        Some(error) if error.kind() != io::ErrorKind::BrokenPipe => bail!("cannot print: {error}"),
        _ => Ok(code),
    });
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
    match arguments.command {
        None if io::stdin().is_terminal() && io::stdout().is_terminal() => watch::watch(course)?,
        None => return student::check(course, None, None, true),
        Some(Command::Check { id, html, no_search }) => {
            return student::check(course, id.as_deref(), html.as_deref(), !no_search);
        }
        Some(Command::Try { stage, expression, views }) => {
            return student::try_it(course, &stage, &expression, &views);
        }
        Some(Command::List { json: false }) => student::list(course)?,
        Some(Command::List { json: true }) => student::list_json(course)?,
        Some(Command::Hint { id }) => student::hint(course, id.as_deref())?,
        Some(Command::Quiz { topic, seed }) => quiz::quiz(topic.as_deref(), seed)?,
        Some(Command::Reset { id }) => student::reset(course, &id)?,
        Some(Command::Submit { out }) => student::submit(course, out)?,
        Some(Command::Update { handout }) => student::update(course, &handout)?,
        Some(Command::Author(command)) => run_for_author(course, command)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn run_for_author(course: &Course, command: AuthorCommand) -> Result<()> {
    ensure!(course.has_solutions(), "this command needs the full course, and this is a handout");
    match command {
        AuthorCommand::Verify(choice) => author::verify::verify(course, &choice),
        AuthorCommand::Stubs => author::stubs::write(course),
        AuthorCommand::Handout(order) => author::handout::write(course, &order),
        AuthorCommand::NewTopic { name } => author::new_topic::add(course, &name),
    }
}
