//! `--trace`, `--animate` and `--html`: three views of a run, which every program offers.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;
use std::{env, fs, thread};

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, FromArgMatches};
use trace::{Limits, Recording, Stop};
use viewer::{STEP_LIMIT, Story};

use crate::{Console, Context, DEEPEST, Result, STACK_BYTES, ensure};

/// A watched run is stopped after this many calls or steps, so that an endless one is seen too.
pub(crate) const LONGEST_WATCH: u64 = 5_000_000;

/// How many lines of the call tree `--trace` prints, and how many of a run that was stopped.
const TREE_LINES: usize = 120;
const ENDING_LINES: usize = 30;

/// `--trace` keeps more than a page does, because it folds the deep levels away.
const TRACE_EVENTS: usize = 500_000;

const NOTHING_RECORDED: &str =
    "No calls were recorded. Put #[trace::traced] on a function to see its calls.\n";

#[derive(Args)]
#[command(next_help_heading = "Watching the run")]
struct Flags {
    /// Print the tree of calls
    #[arg(long, global = true)]
    trace: bool,
    /// Play the run in the terminal, beside its call stack
    #[arg(long, global = true)]
    animate: bool,
    /// Write a web page that steps through the run
    #[arg(long, global = true, value_name = "FILE", value_parser = page_path)]
    html: Option<PathBuf>,
}

/// The views that the command line asks for.
pub(crate) struct Views {
    flags: Flags,
    title: String,
    /// Whether `--format` was given, so that another program may be reading standard output.
    formatted: bool,
}

impl Views {
    pub(crate) fn add_flags(program: clap::Command) -> clap::Command {
        Flags::augment_args(program)
    }

    pub(crate) fn asked_for(program: &str, matches: &ArgMatches) -> Result<Self> {
        let flags = Flags::from_arg_matches(matches)?;
        ensure!(
            !flags.animate || io::stdout().is_terminal(),
            "--animate needs a terminal, and the output is not one: use --html FILE or --trace"
        );
        let command = matches.subcommand().map_or(matches, |(_, command)| command);
        let formatted = command.ids().any(|id| {
            id == "format" && command.value_source("format") == Some(ValueSource::CommandLine)
        });
        Ok(Self { flags, title: title(program), formatted })
    }

    pub(crate) fn are_played(&self) -> bool {
        self.flags.animate || self.flags.html.is_some()
    }

    pub(crate) fn limits(&self) -> Limits {
        match (self.flags.trace, self.are_played()) {
            (true, _) => limits(LONGEST_WATCH, TRACE_EVENTS),
            (false, true) => limits(LONGEST_WATCH, STEP_LIMIT),
            (false, false) => limits(u64::MAX, 0),
        }
    }

    /// Shows a run, also one that ended in an `error`, unless that came before it began.
    pub(crate) fn show(
        &self,
        recording: &Recording,
        error: Option<&anyhow::Error>,
        console: &mut Console,
    ) -> Result<()> {
        if error.is_some() && recording.events.is_empty() {
            return Ok(());
        }
        if self.flags.trace && self.formatted {
            eprint!("{}", call_tree(recording, error.is_some()));
        } else if self.flags.trace {
            write!(console, "\n{}", call_tree(recording, error.is_some()));
            console.flush();
        }
        if !self.are_played() {
            return Ok(());
        }
        // A run that went wrong is shown alone, so that the other solver never takes the blame.
        let companion = console.companion.take().filter(|_| error.is_none());
        let woven = companion.and_then(|companion| viewer::weave(recording, &companion));
        let stopped = error.map(|error| format!("{error:#}"));
        let shown = woven.as_ref().unwrap_or(recording);
        let story =
            Story { paired: woven.is_some(), ..Story::new(&self.title, shown, stopped.as_deref()) };
        if let Some(path) = &self.flags.html {
            fs::write(path, story.to_page()).with_context(|| {
                format!("cannot write {}; choose a folder that you can write in", path.display())
            })?;
            eprintln!("Wrote {}: open it in a browser.", path.display());
        }
        if self.flags.animate && recording.events.is_empty() {
            eprint!("{NOTHING_RECORDED}");
        } else if self.flags.animate {
            viewer::animate(&story).context("cannot play in this terminal; use --html FILE")?;
        }
        Ok(())
    }
}

fn limits(longest: u64, events: usize) -> Limits {
    let stack_bytes = STACK_BYTES / 4 * 3;
    Limits { depth: DEEPEST, stack_bytes, calls: longest, steps: longest, events }
}

/// Insisting on the ending keeps `solve --html maze.txt` from overwriting the maze.
fn page_path(name: &str) -> Result<PathBuf, &'static str> {
    let is_page = [".html", ".htm"].iter().any(|end| name.to_lowercase().ends_with(end));
    if is_page { Ok(name.into()) } else { Err("name the page to write, such as run.html") }
}

/// The command as it was typed, without the flags of this file.
fn title(program: &str) -> String {
    let mut words = vec![program.to_string()];
    let mut arguments = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    while let Some(word) = arguments.next() {
        match word.as_str() {
            "--html" => _ = arguments.next(),
            "--trace" | "--animate" => {}
            _ if word.starts_with("--html=") => {}
            _ => words.push(word),
        }
    }
    words.join(" ")
}

/// The tree and its totals. A run that `stopped` shows its end, but a runaway its start,
/// where it passed the base case.
fn call_tree(recording: &Recording, stopped: bool) -> String {
    let Recording { events, truncated, counts, .. } = recording;
    if events.is_empty() {
        return NOTHING_RECORDED.into();
    }
    let whole = recording.tree();
    let ran_away = *truncated || counts.depth > DEEPEST;
    let tree = if stopped && !ran_away {
        whole.ending(ENDING_LINES)
    } else {
        whole.folded(if stopped { ENDING_LINES } else { TREE_LINES })
    };

    let mut text = tree.to_string();
    let folded = text.lines().any(|line| line.ends_with(" …") || line == "…");
    text +=
        &format!("\ncalls: {}, deepest: {}, steps: {}\n", counts.calls, counts.depth, counts.steps);
    if *truncated {
        text += &format!("The tree covers the first {} calls, returns and steps.\n", events.len());
    }
    if folded {
        text += "… stands for lines folded away. To step through them, add --html run.html\n";
    }
    text
}

/// Records `solve` on a thread of its own, which is abandoned if it never ends.
pub(crate) fn record_companion(solve: impl FnOnce() + Send + 'static) -> Option<Recording> {
    let (sender, receiver) = mpsc::channel();
    let record = move || _ = sender.send(trace::record(limits(LONGEST_WATCH, STEP_LIMIT), solve));
    thread::Builder::new().stack_size(STACK_BYTES).spawn(record).ok()?;
    let (result, recording) = receiver.recv_timeout(Duration::from_secs(5)).ok()?;
    matches!(result, Ok(()) | Err(Stop::TooManyCalls)).then_some(recording)
}
