//! What every topic's program shares: its arguments, its output, and a calm word
//! when the student's code is unwritten, panics or runs away.

mod console;
mod demo;

use std::process::ExitCode;
use std::thread;

use anyhow::anyhow;
use clap::error::ErrorKind;
use trace::{Limits, Stop};

pub use anyhow::{Context, Result, bail, ensure};
pub use console::Console;
pub use demo::{Demo, Lines};

/// How many traced calls may be open at once.
pub const DEEPEST: usize = 100_000;

/// The system hands out only as much of this as is used.
const STACK_BYTES: usize = 256 << 20;

/// The two ways to print a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// Reads the command line as a `Command`, and runs it under the tracer's guard.
pub fn main<Command: clap::Parser + Send>(
    run: impl FnOnce(Command, &mut Console) -> Result<()> + Send,
) -> ExitCode {
    let result = parse().and_then(|command| {
        thread::scope(|scope| {
            let thread = thread::Builder::new().stack_size(STACK_BYTES);
            let running =
                thread.spawn_scoped(scope, || guarded(|console| run(command, console)))?;
            running.join().map_err(|_| anyhow!("the program panicked"))?
        })
    });
    if let Err(error) = &result {
        eprintln!("error: {error:#}");
    }
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// A bad value needs one line, not a page of usage.
fn parse<Command: clap::Parser>() -> Result<Command> {
    Command::try_parse().map_err(|error| {
        if error.kind() != ErrorKind::ValueValidation {
            error.exit();
        }
        let text = error.to_string();
        anyhow!("{}", text.lines().next().unwrap_or_default().trim_start_matches("error: "))
    })
}

fn guarded(run: impl FnOnce(&mut Console) -> Result<()>) -> Result<()> {
    let limits =
        Limits { depth: DEEPEST, stack_bytes: STACK_BYTES / 4 * 3, calls: u64::MAX, events: 0 };
    let mut console = Console::new();
    let (result, recording) = trace::record(limits, || run(&mut console));
    console.flush();
    result.unwrap_or_else(|stop| {
        Err(match stop {
            Stop::Panicked(panic) if panic.is_todo() => {
                anyhow!("this needs a stage that is not written yet: open {}", panic.place)
            }
            Stop::Panicked(panic) => anyhow!("a panic at {}: {}", panic.place, panic.message),
            Stop::TooDeep => {
                anyhow!(
                    "the recursion went {} calls deep: {}",
                    recording.counts.depth,
                    console.if_too_deep
                )
            }
            Stop::TooManyCalls | Stop::Halted => {
                console.reason.unwrap_or(anyhow!("the run was stopped"))
            }
        })
    })
}
