//! The files that are made from solved files: tables, and the checks that read them.

use std::path::Path;

use anyhow::{Result, anyhow};
use itertools::Itertools;
use marks::Digest;
use syllabus::catalogue::{self, Expected};
use syllabus::directives::directives;
use syllabus::extras::table_file;
use syllabus::{Course, StageId, Topic, keep, read, say};
use verdict::{Builder, Checker, Toolchain, crate_name};

use super::read::{Function, functions};
use super::survey::Survey;
use super::table::{Home, Table};

const MADE: &str = "//! Made from the solved files by `cargo course verify`. Do not edit.\n\n";

const WHY: &str = "as the reference panics or runs away";

/// Raise it when the same file should get other inputs.
const EDITION: &str = "2";

pub fn hidden_file(id: &StageId) -> String {
    format!("solutions/{}/hidden/{}.table.snap", id.topic, id.name)
}

/// Brings a topic's tables up to date and, unless its checks are written by hand, those too.
/// Gives a line about each table. An error calls the solved files' folder `folder`.
pub fn refresh(course: &Course, topic: &Topic, folder: &Path) -> Result<Vec<String>> {
    let (name, library) = (&topic.name, crate_name(topic));
    let main = format!("crates/{name}/checks/main.rs");
    let is_written = read(&course.root.join(&main)).is_ok_and(|it| !it.starts_with(MADE));
    let (mut files, mut said) = (Vec::new(), Vec::new());
    let named = |id: &StageId, error: anyhow::Error| {
        let error = format!("exercises/{name}/src/{}.rs: {error:#}", id.name);
        anyhow!(error.replace(&format!("exercises/{name}/src"), &folder.display().to_string()))
    };
    let mut problems = Vec::new();
    for id in topic.stages.iter().map(|stage| &stage.id) {
        let solved = course.reference(id)?;
        if !is_written || !directives(&solved).is_empty() {
            problems.push((id, functions(&solved, is_written).map_err(|it| named(id, it))?));
        }
    }
    for (id @ StageId { name: stage, .. }, functions) in problems {
        let summary = tables(course, id, &functions, is_written).map_err(|it| named(id, it))?;
        said.push(format!("{id}: {summary}"));
        let rows = |at| format!("const ROWS: &str = include_str!(\"{at}{stage}.table.snap\");\n\n");
        let mut visible = format!("use {library}::{stage} as yours;\n\n{}", rows("snapshots/"));
        let mut hidden = rows("");
        for Function { name, types, .. } in &functions {
            visible += &format!("check::problem!({name}({types}));\n");
            hidden += &format!("check::problem!({name});\n");
        }
        files.push((format!("crates/{name}/checks/{stage}.rs"), visible));
        files.push((format!("solutions/{name}/hidden/{stage}.rs"), hidden));
    }
    let modules = topic.stages.iter().map(|it| format!("mod {};\n", it.id.name)).sorted().join("");
    let hidden = format!(
        "extern crate {library}_solution as {library};\n\n{modules}\n\
         #[path = \"../../../{main}\"]\nmod visible;\n\nuse visible::main;\n"
    );
    files.push((format!("solutions/{name}/hidden/main.rs"), hidden));
    files.push((main, format!("{modules}\ncheck::main!({name:?});\n")));
    for (path, text) in files.into_iter().filter(|_| !is_written) {
        keep::write(&course.root, &path, format!("{MADE}{text}").as_bytes())?;
    }
    Ok(said)
}

/// Makes a stage's tables, unless they are from the same code. Gives the summary in their head.
fn tables(course: &Course, id: &StageId, all: &[Function], is_written: bool) -> Result<String> {
    let entries = catalogue::entries(course, id)?.into_iter();
    let others = entries.filter(|it| it.expected == Expected::Right).map(|it| it.source);
    let right = [course.reference(id)?].into_iter().chain(others).collect_vec();
    let code = right.iter().flat_map(|text| text.lines()).map(str::trim).filter(bears_on_a_table);
    let digest = Digest::of(code.chain([EDITION])).number();
    let head = format!("---\nsource: {}\nexpression: \"{digest:x}\"\ndescription: ", id.name);
    let mut files = vec![(table_file(id), Home::Visible)];
    files.extend((!is_written).then(|| (hidden_file(id), Home::Hidden)));
    let kept = files.iter().map(|(path, _)| {
        Some(read(&course.root.join(path)).ok()?.strip_prefix(&head)?.lines().next()?.to_owned())
    });
    if let Ok(Some(summary)) = kept.into_iter().all_equal_value() {
        return Ok(summary);
    }

    say!("Making the tables of {id}…");
    let (toolchain, folder) = (Toolchain::build(course)?, tempfile::tempdir()?);
    let mut checker = Checker::new(Builder::new(course, &toolchain, folder.path()));
    let mut survey = Survey::new(&mut checker, id, all, folder.path())?;
    let mut tables: Vec<Table> = all.iter().map(|it| Table::new(it, &survey)).try_collect()?;
    let mut added = 0;
    for text in &right {
        let homes = [Home::Visible, Home::Hidden, Home::Nobody];
        let whole = tables.iter().map(|table| homes.map(|home| table.text(home)).concat());
        let caught = survey.hunt(text, &whole.collect_vec())?;
        added += tables.iter_mut().map(|table| table.show(&caught)).sum::<usize>();
    }
    let left_out = say::count(tables.iter().map(|it| it.left_out).sum(), "input");
    let summary = format!("{added} added to catch small edits, {left_out} left out {WHY}");
    for (path, home) in files {
        let rows = tables.iter().map(|table| table.text(home)).join("");
        keep::write(&course.root, &path, format!("{head}{summary}\n---\n{rows}").as_bytes())?;
    }
    Ok(summary)
}

fn bears_on_a_table(line: &&str) -> bool {
    let is_directive = line.starts_with("//@") && !line.contains(" hint ");
    is_directive || !line.starts_with("//") && *line != "#[trace::traced]"
}
