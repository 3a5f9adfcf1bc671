//! An instructor's own folder of problems, as a topic in a passing copy of the course.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use syllabus::code::{Item, Outline, Splice, spliced};
use syllabus::directives::directives;
use syllabus::extras::table_file;
use syllabus::{Course, Stage, StageId, disk, keep, read, say};
use toml_edit::{Array, value};
use walkdir::{DirEntry, WalkDir};

use super::files::{hidden_file, refresh};
use crate::{manifest, names, stubs};

const EXAMPLE: &str = include_str!("../../templates/problem.txt");
const PACKAGE: &str = include_str!("../../templates/package.txt");

/// What a copy of the course needs.
const PARTS: &str =
    ".cargo .gitignore .rustfmt.toml Cargo.lock Cargo.toml LICENSE crates docs exercises solutions";

const HINTS: [&str; 3] = [
    "Which inputs can you answer at once, with no call?",
    "Suppose that you had the answer for a slightly smaller input. How would it help?",
    "Answer the smallest inputs directly. For any other, make the call, and turn its answer into yours.",
];

/// `cargo course new-problem`.
pub fn new_problem(course: &Course, file: &Path) -> Result<()> {
    ensure!(file.extension().is_some_and(|it| it == "rs"), "give a name that ends in .rs");
    ensure!(!file.exists(), "{} exists already; give a new name", file.display());
    let folder = file.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
    let id = id_of(course, &std::path::absolute(file)?)?;
    disk::replace(file, EXAMPLE.as_bytes())?;
    say!("Wrote {}, the stage {id}. Edit it, and then:", file.display());
    say!("cargo course verify --problems \"{}\"", folder.display());
    Ok(())
}

fn id_of(course: &Course, file: &Path) -> Result<StageId> {
    let name = |path: Option<&Path>| {
        path.and_then(Path::file_stem).unwrap_or_default().to_string_lossy().into_owned()
    };
    let (topic, name) = (name(file.parent()), name(Some(file)));
    names::ensure_free(course, &topic)
        .context("the folder's name is the topic's, so rename the folder")?;
    let is_free = course.stage(&name).is_err() && !["lib", "main", "visible"].contains(&&*name);
    let is_module = syn::parse_str::<syn::Ident>(&name).is_ok();
    format!("{topic}/{name}").parse().ok().filter(|_| is_free && is_module).context(format!(
        "rename {name}.rs. Use lower-case words joined by `_`, which no stage of the course is called"
    ))
}

/// The course, with those problems in `folder` that are `wanted`: by their topic, by name or,
/// with no names, all. Their tables are kept beside them, in `tables/`.
pub fn with_problems(course: &Course, folder: Option<&Path>, wanted: &[String]) -> Result<Course> {
    let Some(given) = folder else { return Ok(course.clone()) };
    let folder = fs::canonicalize(given).ok().filter(|it| it.is_dir());
    let cure = "write one with `cargo course new-problem`";
    let folder =
        folder.context(format!("there is no folder {} of problems; {cure}", given.display()))?;
    let topic = folder.file_name().unwrap_or_default().to_string_lossy();
    let mut files = disk::read_all(&folder)?;
    files.retain(|path, _| path.ends_with(".rs") && !path.contains('/'));
    ensure!(!files.is_empty(), "{} holds no .rs file; {cure}", given.display());
    let is_wanted = |name: &str| {
        wanted.iter().any(|it| [&*topic, name, &format!("{topic}/{name}")].contains(&&**it))
    };
    files.retain(|path, _| wanted.is_empty() || is_wanted(path.trim_end_matches(".rs")));
    if files.is_empty() {
        return Ok(course.clone());
    }

    let (copy, mut stages, mut code) = (copy_of(course)?, Vec::new(), String::new());
    let root = copy.path();
    let kept = |id: &StageId| {
        let beside = |kind| folder.join(format!("tables/{}.{kind}.snap", id.name));
        let (visible, hidden) = (root.join(table_file(id)), root.join(hidden_file(id)));
        [(visible, beside("visible")), (hidden, beside("hidden"))]
    };
    // A table that cannot be read or kept only costs the time to make it again.
    let carry = |from: &Path, to: &Path| _ = fs::read(from).map(|it| disk::replace(to, &it));
    for (path, bytes) in files {
        let id = id_of(course, &folder.join(&path))?;
        let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
        disk::replace(&root.join(id.solution_file()), text.as_bytes())?;
        kept(&id).iter().for_each(|(ours, theirs)| carry(theirs, ours));
        stages.push(stage(&id, &text).with_context(|| given.join(&path).display().to_string())?);
        code += &text;
    }
    add_topic(course, root, &topic, &stages, &code)?;

    let (workspace, copy) = (course.workspace.clone(), Some(copy.clone()));
    let course = Course { workspace, copy, ..Course::find(Some(root))? };
    let topic = course.topic(&topic)?;
    refresh(&course, topic, given)?;
    for Stage { id, .. } in &topic.stages {
        kept(id).iter().for_each(|(ours, theirs)| carry(ours, theirs));
        let file = root.join(id.solution_file());
        disk::replace(&file, traced(&read(&file)?).as_bytes())?;
    }
    for (path, text) in stubs::stale(&course, topic)? {
        keep::write(root, &path, text.as_bytes())?;
    }
    // The tables have brought the questions.
    Ok(Course { extras: Course::find(Some(root))?.extras, ..course })
}

/// Writes the manifests of a topic whose files hold `code`. Cargo is told to leave it alone.
fn add_topic(course: &Course, root: &Path, name: &str, stages: &[Stage], code: &str) -> Result<()> {
    let is_used = |kit: &&String| code.contains(&format!("{}_kit::", kit.replace('-', "_")));
    let kits = course.topics.iter().map(|topic| &topic.name).filter(is_used).collect_vec();
    let needs = kits.iter().map(|it| format!("{it}-kit = {{ path = \"../../crates/{it}\" }}\n"));
    let package = PACKAGE.replace("TOPIC", name).replace("KITS", &String::from_iter(needs));
    let order = course.topics.last().map_or(0, |last| last.order) + 10;
    let stages = toml::Value::try_from(stages)?;
    let outline = toml::toml! { format = 1 name = name title = name order = order stage = stages };
    let mut cargo = manifest::read(root, "Cargo.toml")?;
    if let Some(all) = cargo["workspace"]["exclude"].or_insert(value(Array::new())).as_array_mut() {
        all.extend(["crates", "exercises", "solutions"].map(|top| format!("{top}/{name}")));
    }
    let files = [
        (format!("crates/{name}/stages.toml"), outline.to_string()),
        (format!("crates/{name}/extras.toml"), format!("kits = {kits:?}\n")),
        (format!("exercises/{name}/Cargo.toml"), package),
        ("Cargo.toml".into(), cargo.to_string()),
    ];
    files.iter().try_for_each(|(path, text)| keep::write(root, path, text.as_bytes()))
}

fn copy_of(course: &Course) -> Result<Arc<tempfile::TempDir>> {
    let copy = tempfile::tempdir()?;
    let is_source = |it: &DirEntry| it.file_name() != "node_modules" && it.file_name() != "target";
    for part in PARTS.split(' ') {
        let walk = WalkDir::new(course.root.join(part)).into_iter();
        for file in walk.filter_entry(is_source).flatten().filter(|it| it.file_type().is_file()) {
            let target = copy.path().join(file.path().strip_prefix(&course.root)?);
            fs::create_dir_all(target.parent().unwrap_or(&target))?;
            fs::copy(file.path(), target)?;
        }
    }
    Ok(copy.into())
}

fn stage(id: &StageId, text: &str) -> Result<Stage> {
    let directives = directives(text);
    let number = |key: &str, usual: u32| {
        let found = directives.iter().find_map(|it| Some((it.line, it.value(key)?)));
        let Some((line, written)) = found else { return Ok(usual) };
        let cure = format!("line {line}: write a whole number, as in `//@ {key} {usual}`");
        written.parse().ok().context(cure)
    };
    Ok(Stage {
        id: id.clone(),
        title: id.name.replace('_', " "),
        core: false,
        points: number("points", 10)?,
        minutes: number("minutes", 15)?,
        needs: Vec::new(),
        notes: "docs/notes/thinking-recursively.md#three-questions".into(),
        hints: HINTS.map(String::from),
    })
}

/// The file, with `#[traced]` above each function.
fn traced(text: &str) -> String {
    let start = |item: &Item| {
        let header = &text[item.header().filter(|_| item.traced.is_none() && !item.is_nested)?];
        let private = header.rfind("fn ").filter(|_| !header.contains("pub"));
        let at = item.bytes.start + header.rfind("pub fn ").or(private)?;
        (!header.contains("const fn")).then(|| Splice::insert(at, "#[trace::traced]\n"))
    };
    let items = Outline::of(text).map_or(Vec::new(), |it| it.items);
    spliced(text, &items.iter().filter_map(start).collect_vec())
}
