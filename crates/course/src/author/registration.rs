//! Finds checks that would silently never run.

use std::fs;

use anyhow::Result;
use check::harness::CheckId;
use syllabus::{Course, Topic, read};

/// Compares the test-like functions in a topic's check files with those that registered.
pub fn problems(course: &Course, topic: &Topic, checks: &[CheckId]) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    for (folder, hidden) in [
        (format!("crates/{}/checks", topic.name), false),
        (format!("solutions/{}/hidden", topic.name), true),
    ] {
        let checks: Vec<&CheckId> =
            checks.iter().filter(|check| check.is_hidden() == hidden).collect();
        for entry in fs::read_dir(course.root.join(&folder))? {
            let file = entry?.file_name().to_string_lossy().into_owned();
            let Some(module) = file.strip_suffix(".rs") else { continue };
            for (module, function) in tests(module, &read(&course.root.join(&folder).join(&file))?)
            {
                let name = format!("{module}::{function}");
                if !checks.iter().any(|check| check.function().to_string().ends_with(&name)) {
                    problems.push(format!(
                        "{folder}/{file}: `{function}` never runs; mark it `#[check]`, or `#[test_attr(check)]` \
                         under `#[rstest]`, in a module that main.rs declares"
                    ));
                }
            }
        }
        for stage in topic
            .stages
            .iter()
            .filter(|stage| !checks.iter().any(|check| check.stage() == stage.id.name))
        {
            problems.push(format!("{}: it has no check in {folder}", stage.id));
        }
    }
    let has_stage =
        |check: &&CheckId| topic.stages.iter().any(|stage| stage.id.name == check.stage());
    let strays = checks.iter().filter(|check| !has_stage(check));
    problems
        .extend(strays.map(|check| format!("{check} never runs; put it in the module of a stage")));
    Ok(problems)
}

/// Each function marked as any kind of test, after the module that it is in.
fn tests<'a>(mut module: &'a str, source: &'a str) -> Vec<(&'a str, &'a str)> {
    let mut found = Vec::new();
    let mut marked = false;
    for line in source.lines().map(|line| line.trim().trim_start_matches("pub ")) {
        let attribute = line.strip_prefix("#[").and_then(|rest| rest.split([']', '(']).next());
        if let Some(name) = attribute.and_then(|path| path.rsplit("::").next()) {
            marked |= matches!(name, "test" | "rstest" | "check");
        } else if let Some(name) =
            line.strip_prefix("mod ").and_then(|rest| rest.strip_suffix(" {"))
        {
            module = name;
        } else if let Some(rest) = line.strip_prefix("fn ")
            && std::mem::take(&mut marked)
        {
            found.push((module, rest.split(['(', '<']).next().unwrap_or(rest)));
        }
    }
    found
}
