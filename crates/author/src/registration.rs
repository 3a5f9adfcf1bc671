//! Finds checks that would silently never run.

use std::fs;

use anyhow::{Context, Result};
use check::harness::CheckId;
use syllabus::{Course, Stage, Topic, read};
use syn::{Attribute, Item, ItemMod};

/// Compares the test-like functions in a topic's check files with those that registered.
pub fn problems(course: &Course, topic: &Topic, checks: &[CheckId]) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    let visible = format!("crates/{}/checks", topic.name);
    let hidden = format!("solutions/{}/hidden", topic.name);
    for (folder, is_hidden) in [(visible, false), (hidden, true)] {
        let checks = Vec::from_iter(checks.iter().filter(|check| check.is_hidden() == is_hidden));
        for entry in fs::read_dir(course.root.join(&folder))? {
            let file = entry?.file_name().to_string_lossy().into_owned();
            let Some(module) = file.strip_suffix(".rs") else { continue };
            let path = format!("{folder}/{file}");
            let source = syn::parse_file(&read(&course.root.join(&path))?);
            let source = source.with_context(|| format!("{path} is not Rust; fix or remove it"))?;
            for (module, function) in tests(module, &source.items) {
                let name = format!("{module}::{function}");
                if !checks.iter().any(|check| check.function().to_string().ends_with(&name)) {
                    problems.push(format!(
                        "{path}: `{function}` never runs; mark it `#[check]`, or \
                         `#[test_attr(check)]` under `#[rstest]`, in a module that main.rs declares"
                    ));
                }
            }
        }
        for Stage { id, .. } in &topic.stages {
            if !checks.iter().any(|check| check.stage() == id.name) {
                problems.push(format!("{id}: it has no check in {folder}"));
            }
        }
    }
    let is_stray = |check: &&CheckId| topic.stages.iter().all(|it| it.id.name != check.stage());
    for check in checks.iter().filter(is_stray) {
        problems.push(format!("{check} never runs; put it in the module of a stage"));
    }
    Ok(problems)
}

/// Each function marked as any kind of test, after the module that it is in.
fn tests(module: &str, items: &[Item]) -> Vec<(String, String)> {
    let found_in = |item: &Item| match item {
        Item::Fn(function) if function.attrs.iter().any(marks_a_test) => {
            vec![(module.into(), function.sig.ident.to_string())]
        }
        Item::Mod(ItemMod { ident, content: Some((_, items)), .. }) => {
            tests(&ident.to_string(), items)
        }
        _ => Vec::new(),
    };
    items.iter().flat_map(found_in).collect()
}

fn marks_a_test(attribute: &Attribute) -> bool {
    let name = attribute.path().segments.last().map(|last| last.ident.to_string());
    matches!(name.as_deref(), Some("test" | "rstest" | "check"))
}
