//! What `cargo test -p <topic>` runs.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use super::arguments::{Action, Arguments, USAGE};
use super::report::{BAD, explanation, paragraph, passing, plain, stage_line};
use super::result::{Miss, StageResult, StageResults, Status, Work};
use super::{CheckId, Pace, Registered, Runner, Suite, own_code, worker};
use crate::diagnosis::NOT_WRITTEN;
use crate::{STARTERS, Stage, StageId, Topic, harmless, starter, stub};

/// Cargo adds the fewest lines of its own to this exit code.
const FAILED: u8 = 101;

pub fn run(suite: &Suite, arguments: &[String]) -> io::Result<ExitCode> {
    let invalid = |error| io::Error::other(format!("crates/{}/stages.toml: {error}", suite.topic));
    let topic = Topic::parse(suite.stages).map_err(invalid)?;
    let arguments = Arguments::parse(arguments)?;
    let all = Registered::all();
    let checks = arguments.choose(&topic, &all);

    let (text, failure) = match arguments.action {
        Action::Help => return Ok(say(USAGE, ExitCode::SUCCESS)),
        Action::List => {
            checks.iter().for_each(|check| _ = writeln!(io::stdout(), "{check}: test"));
            return Ok(ExitCode::SUCCESS);
        }
        // `cargo test NAME` gives its filter to every package, and most have no such test.
        _ if checks.is_empty() && (suite.is_reference() || topic.stages.is_empty()) => {
            return Ok(ExitCode::SUCCESS);
        }
        _ if checks.is_empty() => return Ok(say(&no_match(&topic), ExitCode::SUCCESS)),
        Action::RunInProcess => (String::new(), in_process(suite, &topic, &checks)?),
        Action::Run => in_workers(suite, &topic, &checks, arguments.pace)?,
    };
    Ok(match changed_library(suite, &topic).or(failure) {
        Some(failure) => say(&format!("{text}\n{failure}"), ExitCode::from(FAILED)),
        None => say(&format!("{text}\n{}", summary(&topic, &checks, &all)), ExitCode::SUCCESS),
    })
}

/// The verdict stands even if nobody is reading.
fn say(text: &str, code: ExitCode) -> ExitCode {
    _ = writeln!(anstream::stdout(), "{text}");
    code
}

/// A line for each stage, and the first failure.
fn in_workers(
    suite: &Suite,
    topic: &Topic,
    checks: &[CheckId],
    pace: Pace,
) -> io::Result<(String, Option<String>)> {
    let root = suite.course();
    let stages = topic.stages.iter().filter(|stage| is_among(stage, checks));
    let stages: Vec<(&Stage, Work)> = stages.map(|stage| (stage, work(suite, stage))).collect();
    // Of the stages not begun, the first is run, to say where to begin.
    let left_out = stages.iter().filter(|(_, work)| *work == Work::Untouched).skip(1);
    let mut checks = checks.to_vec();
    checks.retain(|check| left_out.clone().all(|(stage, _)| stage.id.name != check.stage()));
    let exercises = root.join("exercises");
    let files = if suite.is_reference() { Vec::new() } else { written(&exercises, "exercises")? };
    let objection = harmless::objection(&files);
    let (program, may_experiment) = (env::current_exe()?, objection.is_none());
    let runner = Runner { pace, may_experiment, ..Runner::new(&program) };
    let verdicts = runner.verdicts(&checks)?;

    let (mut results, mut list, mut failure) = (StageResults::new(), String::from("\n"), None);
    for (stage, work) in stages {
        let mut result = StageResult::new(&stage.id, work, &verdicts);
        result.focus("");
        if let Some(mut miss) = result.first_miss().filter(|_| failure.is_none()).cloned() {
            miss.failure.questions = runner.questions(&miss)?;
            failure = Some(passing(&result) + &explanation(stage, &miss) + &further(stage, &miss));
        }
        results.insert(stage.id.clone(), result);
        list.extend(Status::of(stage, &results).map(|it| stage_line(&stage.id, &it) + "\n"));
        let own = files.iter().filter(|it| StageId::owning(&it.0).as_ref() == Some(&stage.id));
        let text: String = own.map(|it| &*it.1).collect();
        list.extend(own_code::unused_main(&stage.id, &text).as_deref().map(paragraph));
        if let Some((said, passed)) = own_code::tests(&root, &stage.id, &text, &runner.cancel)? {
            list += &said;
            failure = failure.or((!passed).then(|| "A test of your own fails.".into()));
        }
    }
    Ok((list + &objection.as_deref().map(paragraph).unwrap_or_default(), failure))
}

/// The path and the text of each Rust file under `folder` that a stage could be made of.
fn written(folder: &Path, name: &str) -> io::Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let file = entry?.path();
        let path = format!("{name}/{}", file.file_name().unwrap_or_default().display());
        if path.ends_with(".rs") && StageId::owning(&path).is_some() {
            let text = String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned();
            let lines: Vec<&str> = text.lines().filter(|line| !line.contains(STARTERS)).collect();
            files.push((path, lines.join("\n")));
        } else {
            files.extend(written(&file, &path)?);
        }
    }
    Ok(files)
}

fn in_process(suite: &Suite, topic: &Topic, checks: &[CheckId]) -> io::Result<Option<String>> {
    for stage in &topic.stages {
        for check in checks.iter().filter(|check| check.stage() == stage.id.name) {
            if let Some(failure) = worker::in_process(suite, check)? {
                return Ok(Some(explanation(stage, &Miss::new(check, failure, String::new()))));
            }
        }
    }
    Ok(None)
}

fn is_among(stage: &Stage, checks: &[CheckId]) -> bool {
    checks.iter().any(|check| check.stage() == stage.id.name)
}

fn work(suite: &Suite, stage: &Stage) -> Work {
    let root = suite.course();
    let is_untouched = |file: Vec<u8>| starter::is_untouched(&root, &stage.id, &file);
    match !suite.is_reference() && fs::read(root.join(stage.id.file())).is_ok_and(is_untouched) {
        true => Work::Untouched,
        false => Work::Compiles,
    }
}

/// Finding the line takes more builds, which only the tools can make.
fn further(stage: &Stage, Miss { failure, .. }: &Miss) -> String {
    match failure.diagnosis == NOT_WRITTEN || failure.blame.is_some() {
        true => String::new(),
        false => format!("To search for the faulty line: cargo course check {}\n", stage.id),
    }
}

/// Code that passes here would not compile for the grader, which has its own `lib.rs`.
fn changed_library(suite: &Suite, topic: &Topic) -> Option<String> {
    let file = format!("exercises/{}/src/lib.rs", topic.name);
    let text =
        fs::read_to_string(suite.course().join(&file)).ok().filter(|_| !suite.is_reference())?;
    let advice = format!(
        "The grader uses its own copy of this file, which lacks `{}`. Move that to a stage's \
         file. For a helper file, write `mod helper;` in `<stage>.rs`, and put the code in \
         `<stage>/helper.rs`.",
        plain(stub::addition(topic, &text)?)
    );
    Some(format!("{BAD}{file} has been changed{BAD:#}\n{}", paragraph(&advice)))
}

fn summary(topic: &Topic, passed: &[CheckId], all: &[CheckId]) -> String {
    let is_whole = topic.stages.iter().all(|stage| is_among(stage, passed));
    let rest = if is_whole { "" } else { " Other stages were not checked." };
    let (passed, left_out) = (passed.len(), all.len() - passed.len());
    format!("test result: ok. {passed} passed; 0 failed; {left_out} filtered out.{rest}\n")
}

fn no_match(topic: &Topic) -> String {
    let names: Vec<&str> = topic.stages.iter().map(|stage| stage.id.name.as_str()).collect();
    let names = names.join(", ");
    format!("No check of {} was chosen, so none ran. Its stages are {names}.", topic.name)
}
