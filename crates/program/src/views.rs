//! `--trace`, `--animate` and `--html`: three views of a run, which every program offers.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, FromArgMatches};
use trace::{Limits, Recording};
use viewer::{Culprit, Run, STEP_LIMIT, Story};

use crate::console::Console;
use crate::limits::{LONGEST_WATCH, limits};
use crate::whole::write_whole;

/// How many lines of the call tree `--trace` prints, and how many of a run that was stopped.
const TREE_LINES: usize = 120;
const ENDING_LINES: usize = 30;

/// `--trace` keeps more than a page does, because it folds the deep levels away.
const TRACE_EVENTS: usize = 500_000;

const NOTHING_RECORDED: &str =
    "No calls were recorded. Put #[trace::traced] on a function to see its calls.\n";

// The views that the command line asks for. A doc comment would replace the program's own help.
#[derive(Args)]
#[command(next_help_heading = "Watching the run")]
pub struct Views {
    /// Print the tree of calls
    #[arg(long, global = true)]
    trace: bool,
    /// Play the run in the terminal, beside its call stack
    #[arg(long, global = true)]
    animate: bool,
    /// Write a web page that steps through the run
    #[arg(long, global = true, value_name = "FILE", value_parser = page_path)]
    html: Option<PathBuf>,
    /// Write the run as JSON, for the notes' figures
    #[arg(long, global = true, hide = true, value_name = "FILE")]
    save_run: Option<PathBuf>,
    /// Whether `--format` was given, so that another program may be reading standard output.
    #[arg(skip)]
    formatted: bool,
}

impl Views {
    pub(crate) fn asked_for(matches: &ArgMatches) -> Result<Self> {
        let command = matches.subcommand().map_or(matches, |(_, command)| command);
        let is_typed = |id| command.value_source(id) == Some(ValueSource::CommandLine);
        let formatted = command.ids().any(|id| id == "format" && is_typed("format"));
        let views = Self { formatted, ..Self::from_arg_matches(matches)? };
        views.ensure_possible()?;
        Ok(views)
    }

    /// Refuses what cannot be shown here. Ask before the run, so that nobody waits for nothing.
    pub fn ensure_possible(&self) -> Result<()> {
        ensure!(
            !self.animate || io::stdout().is_terminal(),
            "--animate needs a terminal, and the output is not one: use --html FILE or --trace"
        );
        Ok(())
    }

    /// Whether the run will be played back step by step.
    pub fn are_played(&self) -> bool {
        self.animate || self.html.is_some() || self.save_run.is_some()
    }

    /// What to record under, on a thread with a stack of [`STACK_BYTES`](crate::STACK_BYTES).
    pub fn limits(&self) -> Limits {
        match (self.trace, self.are_played()) {
            (true, _) => limits(LONGEST_WATCH, TRACE_EVENTS),
            (false, true) => limits(LONGEST_WATCH, STEP_LIMIT),
            (false, false) => limits(u64::MAX, 0),
        }
    }

    /// Shows a finished run, also one that failed, unless it did so before it began.
    pub fn show(&self, run: &Run) -> Result<()> {
        let is_empty = run.recording.events.is_empty();
        if run.failure.is_some() && is_empty {
            return Ok(());
        }
        if self.trace && self.formatted {
            eprint!("{}", call_tree(run));
        } else if self.trace {
            let mut console = Console::new();
            write!(console, "\n{}", call_tree(run));
            console.flush();
        }
        if let Some(path) = &self.save_run {
            write_whole(path, &serde_json::to_vec(run)?)?;
        }
        if let Some(path) = &self.html {
            write_whole(path, run.page().as_bytes()).with_context(|| {
                format!("cannot write {}; choose a folder that you can write in", path.display())
            })?;
            eprintln!("Wrote {}: open it in a browser.", path.display());
        }
        if self.animate && is_empty {
            eprint!("{NOTHING_RECORDED}");
        } else if self.animate {
            self.ensure_possible()?;
            viewer::animate(&Story::new(run))
                .context("cannot play in this terminal; use --html FILE")?;
        }
        Ok(())
    }
}

/// Insisting on the ending keeps `solve --html input.txt` from overwriting the input.
fn page_path(name: &str) -> Result<PathBuf, &'static str> {
    let is_page = [".html", ".htm"].iter().any(|end| name.to_lowercase().ends_with(end));
    if is_page { Ok(name.into()) } else { Err("name the page to write, such as run.html") }
}

/// The command as it was typed, without the flags of this file.
pub(crate) fn title(program: &str) -> String {
    let mut words = vec![program.to_string()];
    let mut arguments = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    while let Some(word) = arguments.next() {
        match word.as_str() {
            "--html" | "--save-run" => _ = arguments.next(),
            "--trace" | "--animate" => {}
            _ if word.starts_with("--html=") => {}
            _ => words.push(word),
        }
    }
    words.join(" ")
}

/// The tree and its totals. A run that failed shows its end, but a runaway its start,
/// where it passed the base case.
fn call_tree(Run { recording, failure, .. }: &Run) -> String {
    let Recording { events, truncated, counts, .. } = recording;
    if events.is_empty() {
        return NOTHING_RECORDED.into();
    }
    let whole = recording.tree();
    let stopped = failure.is_some();
    let ran_away = *truncated || failure.as_ref().is_some_and(|it| it.culprit == Culprit::Runaway);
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
        text += "The run is too long to keep: of its later part, only the outer calls are shown.\n";
    }
    if folded {
        text += "… stands for lines folded away. To step through them, add --html run.html\n";
    }
    text
}
