//! `cargo course check --message-format json`: the verdict as Cargo's messages, for rust-analyzer.

use std::collections::BTreeSet;
use std::process::ExitCode;

use anstream::adapter::strip_str;
use anyhow::Result;
use check::diagnosis::{DOES_NOT_COMPILE, NOT_WRITTEN};
use check::harness::report::evidence;
use check::harness::{Miss, StageResult};
use explain::Helped;
use serde_json::{Value, json};
use syllabus::code::{Outline, line_at};
use syllabus::{Course, Stage, StageId, say};
use verdict::warnings::bearing_on;

use crate::functions::misses;
use crate::homework::{Homework, Purpose};

/// With no name, or a file that is no stage's, it is about the current stage.
pub fn messages(course: &Course, homework: &mut Homework, name: &str) -> Result<ExitCode> {
    let stages = match (course.topic(name), homework.named(name)) {
        (Ok(topic), _) => topic.stages.iter().collect(),
        (_, Ok(stage)) => vec![stage],
        (_, Err(error)) if !name.is_empty() && !name.contains('.') => return Err(error),
        _ => Vec::from_iter(homework.current()?),
    };
    homework.check(&stages)?;
    // Told that a package has been built, rust-analyzer clears its old marks.
    for topic in &course.topics {
        let profile = json!({ "opt_level": "0", "debug_assertions": true, "overflow_checks": true, "test": false });
        let built = json!({ "reason": "compiler-artifact", "fresh": false, "features": [], "filenames": [], "profile": profile });
        send(course, &topic.name, built);
    }

    let (mut waiting, mut is_clean) = (Vec::new(), true);
    for stage @ Stage { id, .. } in course.with_prerequisites(&stages) {
        let result = homework.progress.of(stage).filter(|it| it.is_attempted()).cloned();
        let Some(result) = result else { continue };
        let (text, sources) = (homework.sources.text(id), homework.sources.clone());
        let errors = homework.advise(stage)?.errors;
        errors.iter().for_each(|it| report(course, id, compile_error(id, &text, it)));
        is_clean &= errors.is_empty();
        // Where a function does not compile, the warnings are about what stood in for it.
        if errors.is_empty() {
            let builder = &mut homework.checker(Purpose::Verdicts)?.builder;
            let warnings = builder.build(course.topic(&id.topic)?, &sources)?.warnings;
            for (_, warning) in bearing_on(id, &text, &warnings, None) {
                report(course, id, json!(warning.0));
            }
        }
        for function in failing(&result) {
            homework.focus_on(&function);
            waiting.push((stage, function, homework.advise(stage)?));
            first_miss(homework, stage).inspect(|it| report(course, id, failure(id, &text, it)));
            is_clean = false;
        }
    }
    // A message cannot be taken back, so the line comes as a second one.
    for (stage @ Stage { id, .. }, function, advice) in waiting {
        homework.focus_on(&function);
        let has_line = |it: &&Miss| !it.failure.suspects.is_empty();
        let had_line = first_miss(homework, stage).filter(has_line).is_some();
        homework.search(stage, advice)?;
        let found = first_miss(homework, stage).filter(|it| has_line(it) && !had_line);
        found.inspect(|it| report(course, id, failure(id, &homework.sources.text(id), it)));
    }
    say!("{}", json!({ "reason": "build-finished", "success": is_clean }));
    Ok(if is_clean { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The functions whose own written code fails.
fn failing(result: &StageResult) -> BTreeSet<String> {
    let own = misses(result).filter(|it| ![NOT_WRITTEN, DOES_NOT_COMPILE].contains(it.diagnosis()));
    own.filter(|it| it.failure.blame.is_none()).map(|it| it.function.clone()).collect()
}

fn first_miss<'a>(homework: &'a Homework, stage: &Stage) -> Option<&'a Miss> {
    homework.progress.of(stage)?.first_miss()
}

fn compile_error(id: &StageId, text: &str, helped: &Helped) -> Value {
    let Helped { error, line, help, .. } = helped;
    let mut said = json!(error.0);
    if !error.is_about(id) || error.place().is_none() {
        said["spans"] = spans(id, text, *line);
    }
    said["message"] = format!("{}\n{}", error.message, help.trim_end()).into();
    (said["children"], said["rendered"]) = (json!([]), helped.text().into());
    said
}

/// It stands at its line or, with none, at its function's name.
fn failure(id: &StageId, text: &str, miss @ Miss { failure, function, .. }: &Miss) -> Value {
    let head = |all: Outline| all.functions().find(|it| it.name == *function)?.header();
    let name = Outline::of(text).and_then(head).map_or(1, |it| line_at(text, it.end));
    let mut places = failure.suspects.iter().map(|it| &it.place).chain(&failure.place);
    let line = places.find(|it| it.file == id.file()).map_or(name, |it| it.line);
    let message = format!("{}\n{}", miss.wording().title, strip_str(evidence(miss).trim_end()));
    json!({
        "level": "error", "code": { "code": miss.case.function() }, "children": [],
        "message": message, "rendered": message, "spans": spans(id, text, line),
    })
}

/// The code on one line.
fn spans(id: &StageId, text: &str, line: u32) -> Value {
    let start: usize = text.split_inclusive('\n').take(line as usize - 1).map(str::len).sum();
    let code = text[start..].lines().next().unwrap_or_default().trim_end();
    let indent = code.len() - code.trim_start().len();
    json!([{
        "file_name": id.file(), "is_primary": true, "text": [],
        "byte_start": start + indent, "byte_end": start + code.len(),
        "line_start": line, "line_end": line,
        "column_start": indent + 1, "column_end": code.chars().count() + 1,
    }])
}

fn report(course: &Course, id: &StageId, message: Value) {
    send(course, &id.topic, json!({ "reason": "compiler-message", "message": message }));
}

/// Writes a message about a topic's package.
fn send(course: &Course, topic: &str, mut message: Value) {
    let package = course.root.join("exercises").join(topic);
    let source = package.join("src/lib.rs");
    let version = env!("CARGO_PKG_VERSION");
    message["package_id"] = format!("path+file://{}#{version}", package.display()).into();
    message["manifest_path"] = json!(package.join("Cargo.toml"));
    message["target"] = json!({ "name": topic, "kind": ["lib"], "src_path": source });
    say!("{message}");
}
