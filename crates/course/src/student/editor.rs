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

use crate::homework::{Homework, Purpose};

/// With no name, or a file that is no stage's, it is about the current stage.
pub fn messages(course: &Course, homework: &mut Homework, name: Option<&str>) -> Result<ExitCode> {
    let stages =
        match name.map(|name| (course.topic(name), homework.named(name), name.ends_with(".rs"))) {
            Some((Ok(topic), ..)) => topic.stages.iter().collect(),
            Some((_, Ok(stage), _)) => vec![stage],
            Some((_, Err(error), false)) => return Err(error),
            _ => Vec::from_iter(homework.current()?),
        };
    homework.check(&stages)?;
    let (mut waiting, mut errors) = (Vec::new(), 0);
    for stage @ Stage { id, .. } in course.with_prerequisites(&stages) {
        let Some(result) = homework.progress.of(stage).filter(|it| it.is_attempted()).cloned()
        else {
            continue;
        };
        let (text, sources) = (homework.sources.text(id), homework.sources.clone());
        for helped in homework.advise(stage)?.errors {
            let Helped { error, line, help, .. } = &helped;
            let mut said = json!(error.0);
            if !error.is_about(id) || error.place().is_none() {
                said["spans"] = spans(id, &text, *line);
            }
            said["message"] = format!("{}\n{}", error.message, help.trim_end()).into();
            (said["children"], said["rendered"]) = (json!([]), helped.text().into());
            errors += send(course, id, said);
        }
        let built = homework
            .checker(Purpose::Verdicts)?
            .builder
            .build(course.topic(&id.topic)?, &sources)?;
        for (_, warning) in verdict::warnings::bearing_on(id, &text, &built.warnings, None) {
            send(course, id, json!(warning.0));
        }
        for function in failing(&result) {
            homework.focus = function;
            homework.check(&[])?;
            let advice = homework.advise(stage)?;
            errors += send_failure(course, homework, stage, None);
            waiting.push((stage, homework.focus.clone(), advice));
        }
    }
    // A message cannot be taken back, so the line comes as a second one.
    for (stage, function, advice) in waiting {
        homework.focus = function;
        homework.check(&[])?;
        let before = first_miss(homework, stage).map(|it| it.failure.suspects.len());
        homework.search(stage, advice)?;
        let suspects = first_miss(homework, stage)
            .map(|it| it.failure.suspects.clone())
            .filter(|_| before == Some(0));
        suspects
            .iter()
            .flatten()
            .for_each(|it| _ = send_failure(course, homework, stage, Some(it.place.line)));
    }
    say!("{}", json!({ "reason": "build-finished", "success": errors == 0 }));
    Ok(if errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The functions whose own written code fails.
fn failing(result: &StageResult) -> BTreeSet<String> {
    let is_own = |it: &&Miss| {
        it.failure.blame.is_none() && ![NOT_WRITTEN, DOES_NOT_COMPILE].contains(it.diagnosis())
    };
    result
        .checks
        .iter()
        .filter_map(|it| it.verdict.miss())
        .filter(is_own)
        .map(|it| it.function.clone())
        .collect()
}

fn first_miss<'a>(homework: &'a Homework, stage: &Stage) -> Option<&'a Miss> {
    homework.progress.of(stage)?.first_miss()
}

fn send_failure(course: &Course, homework: &Homework, stage: &Stage, line: Option<u32>) -> usize {
    let (Some(miss), id) = (first_miss(homework, stage), &stage.id) else { return 0 };
    let text = homework.sources.text(id);
    let name = Outline::of(&text)
        .and_then(|it| Some(it.functions().find(|it| it.name == miss.function)?.header()?.end));
    let places = miss.failure.suspects.iter().map(|it| &it.place).chain(&miss.failure.place);
    let line = line.or(places.filter(|it| it.file == id.file()).map(|it| it.line).next());
    let spans = spans(id, &text, line.or(name.map(|at| line_at(&text, at))).unwrap_or(1));
    let message = format!("{}\n{}", miss.wording().title, strip_str(evidence(miss).trim_end()));
    let code = json!({ "code": miss.case.function(), "explanation": null });
    send(
        course,
        id,
        json!({ "message": message, "rendered": message, "code": code, "level": "error", "spans": spans, "children": [] }),
    )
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

/// Writes one message, and counts it.
fn send(course: &Course, StageId { topic, .. }: &StageId, message: Value) -> usize {
    let package = course.root.join("exercises").join(topic);
    let target = json!({ "name": topic, "kind": ["lib"], "crate_types": ["lib"], "edition": "2024", "src_path": package.join("src/lib.rs") });
    let id = format!("path+file://{}#{}", package.display(), env!("CARGO_PKG_VERSION"));
    say!(
        "{}",
        json!({ "reason": "compiler-message", "package_id": id, "manifest_path": package.join("Cargo.toml"), "target": target, "message": message })
    );
    1
}
