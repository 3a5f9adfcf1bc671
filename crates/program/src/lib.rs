//! What every topic's program shares: its arguments, its output, and a clear message
//! when the student's code is unwritten, panics or runs away.

mod console;
mod demo;
mod limits;
mod views;
mod whole;

use std::process::ExitCode;
use std::{env, thread};

use clap::Args;
use clap::error::ErrorKind;
use trace::{Recording, Stop};
use viewer::{Culprit, Failure, Run};

pub use anyhow::{Context, Result, anyhow, bail, ensure};
pub use console::{Console, Format};
pub use demo::{Demo, Lines};
pub use limits::{DEEPEST, STACK_BYTES};
pub use views::Views;
pub use whole::{is_draft, write_whole};

/// Reads the command line as a `Command`, and runs it under the tracer's guard.
/// Every command gains `--trace`, `--animate` and `--html`.
pub fn main<Command: clap::Parser + Send>(
    run: impl FnOnce(Command, &mut Console) -> Result<()> + Send,
) -> ExitCode {
    let result = parse().and_then(|(command, views, title)| {
        thread::scope(|scope| {
            let thread = thread::Builder::new().stack_size(STACK_BYTES);
            let running = thread
                .spawn_scoped(scope, || guarded(title, &views, |console| run(command, console)))?;
            running.join().map_err(|_| anyhow!("the program panicked"))?
        })
    });
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn parse<Command: clap::Parser>() -> Result<(Command, Views, String)> {
    let mut program = Views::augment_args(Command::command());
    let matches = program.try_get_matches_from_mut(env::args_os()).map_err(brief)?;
    let command = Command::from_arg_matches(&matches).map_err(brief)?;
    Ok((command, Views::asked_for(&matches)?, views::title(program.get_name())))
}

/// A bad value needs one line, not a page of usage.
fn brief(error: clap::Error) -> anyhow::Error {
    if error.kind() != ErrorKind::ValueValidation {
        error.exit();
    }
    let text = error.to_string();
    anyhow!("{}", text.lines().next().unwrap_or_default().trim_start_matches("error: "))
}

fn guarded(
    title: String,
    views: &Views,
    run: impl FnOnce(&mut Console) -> Result<()>,
) -> Result<()> {
    let mut console = Console::new();
    console.played = views.are_played();
    let (result, recording) = trace::record(views.limits(), || run(&mut console));
    console.flush();
    let ran_away = matches!(result, Err(Stop::TooDeep));
    let culprit = if ran_away { Culprit::Runaway } else { Culprit::Unknown };
    let result = result.unwrap_or_else(|stop| Err(explain(stop, &recording, &mut console)));
    let text = result.as_ref().err().map(|error| format!("{error:#}"));
    let failure = text.map(|text| Failure { text, places: Vec::new(), culprit });
    let companion = console.companion;
    views.show(&Run { title, recording, source: None, failure, companion }).and(result)
}

fn explain(stop: Stop, recording: &Recording, console: &mut Console) -> anyhow::Error {
    match stop {
        Stop::Panicked(panic) if panic.is_todo() => {
            anyhow!("this needs a stage that is not written yet: open {}", panic.place)
        }
        Stop::Panicked(panic) => anyhow!("a panic at {}: {}", panic.place, panic.message),
        Stop::TooDeep => {
            let depth = recording.counts.depth;
            anyhow!("the recursion went {depth} calls deep: {}", console.if_too_deep)
        }
        Stop::TooManyCalls => anyhow!(
            "the run passed {} million calls or steps, which is too many to watch: \
             give it a smaller input, or make sure that it ends",
            limits::LONGEST_WATCH / 1_000_000
        ),
        Stop::Halted => console.reason.take().unwrap_or(anyhow!("the run was stopped")),
    }
}
