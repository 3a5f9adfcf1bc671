//! The arguments of Rust's own test harness, as far as they mean something here.

use std::io;

use super::{CheckId, Pace};
use crate::{Stage, Topic};

pub const USAGE: &str = "\
Usage: cargo test -p <topic> [FILTER] [-- OPTIONS]

FILTER is a stage, or part of a check's name.

  --list        name the checks and run nothing
  --exact       FILTER is a check's whole name
  --skip TEXT   leave out the checks whose names hold TEXT
  --nocapture   show all that your code prints
  --in-process  run in this process, with no limits, for a debugger
                (give Cargo `--test checks` too, before FILTER)";

#[derive(Default)]
pub struct Arguments {
    pub action: Action,
    pub pace: Pace,
    filters: Vec<String>,
    skips: Vec<String>,
    exact: bool,
    only_ignored: bool,
}

#[derive(Default)]
pub enum Action {
    #[default]
    Run,
    RunInProcess,
    List,
    Help,
}

impl Arguments {
    pub fn parse(arguments: &[String]) -> io::Result<Self> {
        let mut parsed = Self::default();
        let mut arguments = arguments.iter().map(String::as_str);
        while let Some(argument) = arguments.next() {
            let joined = argument.split_once('=');
            let mut value = || joined.map(|(_, value)| value).or_else(|| arguments.next());
            match joined.map_or(argument, |(flag, _)| flag) {
                "--list" => parsed.action = Action::List,
                "--in-process" => parsed.action = Action::RunInProcess,
                "--help" | "-h" => parsed.action = Action::Help,
                "--exact" => parsed.exact = true,
                "--ignored" => parsed.only_ignored = true,
                "--nocapture" | "--no-capture" | "--show-output" => parsed.pace = Pace::Echoing,
                "--skip" => parsed.skips.extend(value().map(String::from)),
                "--format" if !matches!(value(), Some("pretty" | "terse")) => {
                    let reason =
                        "the checks write text only; for JSON, run `cargo course list --json`";
                    return Err(io::Error::other(reason));
                }
                "--color" | "--test-threads" | "--logfile" | "--shuffle-seed" | "-Z" => _ = value(),
                flag if flag.starts_with('-') => {}
                _ => parsed.filters.push(argument.into()),
            }
        }
        Ok(parsed)
    }

    /// The checks asked for. Naming a stage brings in the stages that it is built on,
    /// so that a fault in one of those is not reported as this stage's.
    pub fn choose(&self, topic: &Topic, all: &[CheckId]) -> Vec<CheckId> {
        let names = |text: &str, it: &Stage| text == it.id.name || text == it.id.to_string();
        let mut stages: Vec<&Stage> = Vec::new();
        for stage in topic.stages.iter().rev() {
            let is_needed = stages.iter().any(|later| later.needs.contains(&stage.id));
            let is_named = self.filters.iter().any(|filter| names(filter, stage));
            if is_needed || is_named || self.filters.is_empty() {
                stages.push(stage);
            }
        }
        let is_stage = |filter: &str| topic.stages.iter().any(|stage| names(filter, stage));
        let matches = |check: &CheckId, filter: &str| match self.exact {
            true => check.0 == filter,
            false => check.0.contains(filter) && !is_stage(filter),
        };
        let is_chosen = |check: &&CheckId| {
            let is_its = |stage: &Stage| stage.id.name == check.stage();
            let asked = stages.iter().copied().any(is_its)
                || self.filters.iter().any(|filter| matches(check, filter));
            let skipped = self.only_ignored || self.skips.iter().any(|skip| check.0.contains(skip));
            asked && !skipped && topic.stages.iter().any(is_its)
        };
        all.iter().filter(is_chosen).cloned().collect()
    }
}
