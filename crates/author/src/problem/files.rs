//! The files that are made from solved files: tables, and the checks that read them.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use check::harness::Pace;
use marks::Digest;
use syllabus::catalogue::{self, Expected};
use syllabus::code::tokens;
use syllabus::directives::directives;
use syllabus::extras::table_file;
use syllabus::{Course, StageId, Topic, keep, read, say};
use verdict::{Builder, Checker, Toolchain, crate_name};

use super::read::{Function, functions};
use super::survey::Survey;
use super::table::{Home, Table};

const MADE: &str = "//! Made from the solved files by `cargo course verify`. Do not edit.\n\n";

/// Raise it when the same file should get other inputs.
const EDITION: &str = "3";

pub fn hidden_file(id: &StageId) -> String {
    format!("solutions/{}/hidden/{}.table.snap", id.topic, id.name)
}

/// Brings a topic's tables up to date and, unless its checks are written by hand, those too.
/// Gives a line about each table. An error calls the solved files' folder `folder`.
pub fn refresh(course: &Course, topic: &Topic, folder: &Path) -> Result<Vec<String>> {
    let (name, library) = (&topic.name, crate_name(topic));
    let main = format!("crates/{name}/checks/main.rs");
    let is_written = read(&course.root.join(&main)).is_ok_and(|it| !it.starts_with(MADE));
    let (mut files, mut modules, mut said) = (Vec::new(), Vec::new(), Vec::new());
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
        let lines = |line: fn(&Function) -> String| {
            String::from_iter(
                functions.iter().map(|it| format!("check::problem!({});\n", line(it))),
            )
        };
        let rows = |folder| {
            format!("const ROWS: &str = include_str!(\"{folder}{stage}.table.snap\");\n\n")
        };
        let visible = lines(|it| format!("{}({})", it.name, it.types));
        files.push((
            format!("crates/{name}/checks/{stage}.rs"),
            format!("use {library}::{stage} as yours;\n\n{}{visible}", rows("snapshots/")),
        ));
        files.push((
            format!("solutions/{name}/hidden/{stage}.rs"),
            rows("") + &lines(|it| it.name.clone()),
        ));
        modules.push(format!("mod {stage};\n"));
    }
    modules.sort();
    let modules = modules.concat();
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
fn tables(
    course: &Course,
    id: &StageId,
    functions: &[Function],
    is_written: bool,
) -> Result<String> {
    let solved = course.reference(id)?;
    let entries =
        catalogue::entries(course, id)?.into_iter().filter(|it| it.expected == Expected::Right);
    let right = Vec::from_iter([solved.clone()].into_iter().chain(entries.map(|it| it.source)));
    let lines = right
        .iter()
        .flat_map(|text| text.lines())
        .map(str::trim)
        .filter(|it| *it != "#[trace::traced]");
    let code = lines.filter(|line| {
        !line.starts_with("//") || line.starts_with("//@") && !line.contains(" hint ")
    });
    let head = format!(
        "---\nsource: {}\nexpression: \"{:x}\"\ndescription: ",
        id.name,
        Digest::of(code.chain([EDITION])).number()
    );
    let kept = course.table(id);
    let has_hidden = is_written
        || read(&course.root.join(hidden_file(id))).is_ok_and(|it| it.starts_with(&head));
    if let Some(summary) =
        kept.strip_prefix(&head).and_then(|it| it.lines().next()).filter(|_| has_hidden)
    {
        return Ok(summary.into());
    }

    say!("Making the tables of {id}…");
    let (toolchain, folder) = (Toolchain::build(course)?, tempfile::tempdir()?);
    let mut checker = Checker::new(Builder::new(course, &toolchain, folder.path()));
    checker.pace = Pace::Thorough;
    let mut survey = Survey::new(&mut checker, id, functions, folder.path())?;
    let words = tokens(&solved).context("it is too long; make it two files")?;
    let written = Vec::from_iter(words.iter().flat_map(|it| it.0.replace('_', "").parse()));
    let mut tables: Vec<Table> =
        functions.iter().map(|it| Table::new(it, &written, &survey)).collect::<Result<_>>()?;
    let mut added = 0;
    for text in &right {
        let all = |it: &Table| {
            [Home::Visible, Home::Hidden, Home::Nobody].map(|home| it.text(home)).concat()
        };
        let caught = survey.hunt(text, &Vec::from_iter(tables.iter().map(all)))?;
        added += tables.iter_mut().map(|table| table.show(&caught)).sum::<usize>();
    }
    let left_out = say::count(tables.iter().map(|it| it.left_out).sum(), "input");
    let summary = format!(
        "{added} added to catch small edits, {left_out} left out as the reference panics or runs away"
    );
    for (path, home) in [(table_file(id), Home::Visible), (hidden_file(id), Home::Hidden)]
        .into_iter()
        .take(2 - usize::from(is_written))
    {
        let rows = String::from_iter(tables.iter().map(|table| table.text(home)));
        keep::write(&course.root, &path, format!("{head}{summary}\n---\n{rows}").as_bytes())?;
    }
    Ok(summary)
}
