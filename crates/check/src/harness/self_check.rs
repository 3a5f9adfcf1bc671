//! What `cargo test -p <topic>` runs.

use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

use super::{CheckId, Outcome, Registered, Runner, StageReport, Status, Suite};
use super::{explanation, first_to_mend, stage_line, survey, worker};
use crate::{Stage, StageId, Topic};

/// Cargo adds the fewest lines of its own to this exit code.
const FAILED: u8 = 101;

const USAGE: &str = "\
Usage: cargo test -p <topic> [FILTER] [-- OPTIONS]

FILTER is a stage, or part of a check's name.

  --list        name the checks and run nothing
  --exact       FILTER is a check's whole name
  --skip TEXT   leave out the checks whose names hold TEXT
  --in-process  run in this process, with no limits, for a debugger
                (give Cargo `--test checks` too, before FILTER)";

/// The standard harness's arguments that mean something here; the rest are passed over.
#[derive(Default)]
struct Options {
    action: Action,
    filters: Vec<String>,
    skips: Vec<String>,
    exact: bool,
    only_ignored: bool,
}

#[derive(Default)]
enum Action {
    #[default]
    Run,
    RunInProcess,
    List,
    Help,
}

pub fn run(suite: &Suite, arguments: &[String]) -> io::Result<ExitCode> {
    let invalid = |error| io::Error::other(format!("crates/{}/stages.toml: {error}", suite.topic));
    let topic = Topic::parse(suite.stages).map_err(invalid)?;
    let options = Options::parse(arguments);
    let all = Registered::all();
    let checks = options.choose(&topic, &all);

    let (text, passed) = match options.action {
        Action::Help => (format!("{USAGE}\n"), true),
        Action::List => (checks.iter().map(|check| format!("{check}: test\n")).collect(), true),
        // `cargo test NAME` gives its filter to every package, and most have no such test.
        _ if checks.is_empty() && (suite.is_reference() || topic.stages.is_empty()) => {
            (String::new(), true)
        }
        _ if checks.is_empty() => (no_match(&topic), false),
        Action::RunInProcess => in_process(suite, &topic, &checks)?,
        Action::Run => in_workers(suite, &topic, &checks, &all)?,
    };
    // The verdict stands even if nobody is reading.
    _ = anstream::stdout().write_all(text.as_bytes());
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::from(FAILED) })
}

fn in_workers(
    suite: &Suite,
    topic: &Topic,
    checks: &[CheckId],
    all: &[CheckId],
) -> io::Result<(String, bool)> {
    let is_chosen = |stage: &&Stage| checks.iter().any(|check| check.stage() == stage.id.name);
    let stages: Vec<Stage> = topic.stages.iter().filter(is_chosen).cloned().collect();
    let source =
        |id: &StageId| fs::read_to_string(suite.course().join(id.file())).unwrap_or_default();
    let mut reports = Vec::new();
    survey(&Runner::new(&env::current_exe()?), &stages, checks, &source, &mut reports)?;

    let mut text = String::from("\n");
    text.extend(reports.iter().map(|report| stage_line(report) + "\n"));
    let failure =
        first_to_mend(&reports).and_then(|report| Some((report, report.first_failure()?)));
    text += &match failure {
        Some((report, (outcome, failure))) => {
            format!("\n{}", explanation(&report.stage, outcome, failure))
        }
        None => {
            format!("\n{}", summary(checks.len(), stages.len() < topic.stages.len(), all.len()))
        }
    };
    Ok((text + "\n", reports.iter().all(|report: &StageReport| report.status == Status::Done)))
}

fn in_process(suite: &Suite, topic: &Topic, checks: &[CheckId]) -> io::Result<(String, bool)> {
    for stage in &topic.stages {
        for check in checks.iter().filter(|check| check.stage() == stage.id.name) {
            if let Some(failure) = worker::in_process(suite, check)? {
                let (check, printed) = (check.clone(), String::new());
                let outcome = Outcome { check, failure: None, printed, timed_out: false };
                return Ok((explanation(stage, &outcome, &failure), false));
            }
        }
    }
    Ok((summary(checks.len(), false, checks.len()), true))
}

fn summary(passed: usize, stages_left_out: bool, all: usize) -> String {
    let rest = if stages_left_out { " Other stages were not checked." } else { "" };
    format!("test result: ok. {passed} passed; 0 failed; {} filtered out.{rest}\n", all - passed)
}

fn no_match(topic: &Topic) -> String {
    let names: Vec<&str> = topic.stages.iter().map(|stage| stage.id.name.as_str()).collect();
    format!("No check of {} has that name. Its stages are {}.\n", topic.name, names.join(", "))
}

impl Options {
    fn parse(arguments: &[String]) -> Self {
        let mut options = Self::default();
        let mut arguments = arguments.iter().cloned();
        while let Some(argument) = arguments.next() {
            match argument.as_str() {
                "--list" => options.action = Action::List,
                "--in-process" => options.action = Action::RunInProcess,
                "--help" | "-h" => options.action = Action::Help,
                "--exact" => options.exact = true,
                "--ignored" => options.only_ignored = true,
                "--skip" => options.skips.extend(arguments.next()),
                "--format" | "--color" | "--test-threads" | "--logfile" | "-Z" => {
                    _ = arguments.next()
                }
                flag if flag.starts_with('-') => {}
                _ => options.filters.push(argument),
            }
        }
        options
    }

    /// The checks asked for. Naming a stage brings in the stages that it is built on,
    /// so that a fault in one of those is not reported as this stage's.
    fn choose(&self, topic: &Topic, all: &[CheckId]) -> Vec<CheckId> {
        let names = |stage: &Stage, filter: &String| {
            *filter == stage.id.name || *filter == stage.id.to_string()
        };
        let mut stages: Vec<&Stage> = Vec::new();
        for stage in topic.stages.iter().rev() {
            let is_needed = stages.iter().any(|later| later.needs.contains(&stage.id));
            if is_needed
                || self.filters.is_empty()
                || self.filters.iter().any(|filter| names(stage, filter))
            {
                stages.push(stage);
            }
        }
        let matches = |check: &CheckId, filter: &String| match self.exact {
            true => check.0 == *filter,
            false => {
                check.0.contains(filter) && !topic.stages.iter().any(|stage| names(stage, filter))
            }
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
