//! An instructor's own folder of problems, as a topic in a passing copy of the course.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use syllabus::code::{Outline, Splice, spliced};
use syllabus::directives::directives;
use syllabus::extras::table_file;
use syllabus::{Course, Stage, StageId, Topic, disk, keep, read, say};
use toml_edit::{Array, value};

use super::files::{hidden_file, refresh};
use crate::{manifest, names, stubs};

const EXAMPLE: &str = include_str!("../../templates/problem.txt");
const PACKAGE: &str = include_str!("../../templates/package.txt");

/// What a copy of the course needs.
const PARTS: [&str; 10] = [
    ".cargo",
    ".gitignore",
    ".rustfmt.toml",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "crates",
    "docs",
    "exercises",
    "solutions",
];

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
    ensure!(
        is_free
            && syn::parse_str::<syn::Ident>(&name).is_ok()
            && format!("{topic}/{name}").parse::<StageId>().is_ok(),
        "rename {}.rs. Use lower-case words joined by `_`, which no stage of the course is called",
        name
    );
    Ok(StageId { topic, name })
}

/// The course, with those problems in `folder` that are `wanted`: by their topic, by name or,
/// with no names, all. Their tables are kept beside them, in `tables/`.
pub fn with_problems(course: &Course, folder: Option<&Path>, wanted: &[String]) -> Result<Course> {
    let Some(given) = folder else { return Ok(course.clone()) };
    let folder = fs::canonicalize(given).ok().filter(|it| it.is_dir());
    let folder = folder.with_context(|| {
        format!("there is no folder {}; start one with `cargo course new-problem`", given.display())
    })?;
    let topic = folder.file_name().unwrap_or_default().to_string_lossy();
    let mut files = disk::read_all(&folder)?;
    files.retain(|path, _| path.ends_with(".rs") && !path.contains('/'));
    ensure!(
        !files.is_empty(),
        "{} holds no .rs file; write one with `cargo course new-problem`",
        given.display()
    );
    let is_wanted = |name: &str| {
        wanted.iter().any(|it| [&*topic, name, &format!("{topic}/{name}")].contains(&&**it))
    };
    files.retain(|path, _| wanted.is_empty() || is_wanted(path.trim_end_matches(".rs")));
    if files.is_empty() {
        return Ok(course.clone());
    }

    let copy = copy_of(course)?;
    let (root, mut stages, mut kits) = (copy.path(), Vec::new(), Vec::new());
    let kept = |id: &StageId| {
        [(table_file(id), "visible"), (hidden_file(id), "hidden")].map(|(path, kind)| {
            (root.join(path), folder.join(format!("tables/{}.{kind}.snap", id.name)))
        })
    };
    for (path, bytes) in files {
        let (id, text) = (id_of(course, &folder.join(&path))?, String::from_utf8_lossy(&bytes));
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let is_used = |name: &&String| text.contains(&format!("{}_kit::", name.replace('-', "_")));
        kits.extend(course.topics.iter().map(|topic| &topic.name).filter(is_used));
        keep::write(root, &id.solution_file().to_string_lossy(), text.as_bytes())?;
        kept(&id)
            .iter()
            .for_each(|(ours, theirs)| _ = fs::read(theirs).map(|it| disk::replace(ours, &it)));
        stages.push(stage(&id, &text).with_context(|| given.join(&path).display().to_string())?);
    }
    kits.sort();
    kits.dedup();
    let order = course.topics.last().map_or(0, |last| last.order) + 10;
    let outline = toml::toml! { format = 1 name = (&*topic) title = (&*topic) order = order stage = (toml::Value::try_from(stages)?) };
    let kit = String::from_iter(
        kits.iter().map(|it| format!("{it}-kit = {{ path = \"../../crates/{it}\" }}\n")),
    );
    let mut cargo = manifest::read(root, "Cargo.toml")?;
    let excluded = cargo["workspace"]["exclude"].or_insert(value(Array::new())).as_array_mut();
    excluded.into_iter().for_each(|it| {
        it.extend(["crates", "exercises", "solutions"].map(|top| format!("{top}/{topic}")))
    });
    for (path, text) in [
        (format!("crates/{topic}/stages.toml"), outline.to_string()),
        (format!("crates/{topic}/extras.toml"), format!("kits = {kits:?}\n")),
        (
            format!("exercises/{topic}/Cargo.toml"),
            PACKAGE.replace("TOPIC", &topic).replace("KITS", &kit),
        ),
        ("Cargo.toml".into(), cargo.to_string()),
    ] {
        keep::write(root, &path, text.as_bytes())?;
    }

    let open = || {
        anyhow::Ok(Course {
            workspace: course.workspace.clone(),
            copy: Some(copy.clone()),
            ..Course::find(Some(root))?
        })
    };
    let course = open()?;
    let topic: &Topic = course.topic(&topic)?;
    refresh(&course, topic, given)?;
    for Stage { id, .. } in &topic.stages {
        // A folder that cannot be written only costs the time to make them again.
        kept(id)
            .iter()
            .for_each(|(ours, theirs)| _ = fs::read(ours).map(|it| disk::replace(theirs, &it)));
        let file = root.join(id.solution_file());
        disk::replace(&file, traced(&read(&file)?).as_bytes())?;
    }
    stubs::stale(&course, topic)?
        .iter()
        .try_for_each(|(path, text)| keep::write(root, path, text.as_bytes()))?;
    open()
}

fn copy_of(course: &Course) -> Result<Arc<tempfile::TempDir>> {
    let copy = tempfile::tempdir()?;
    for part in PARTS {
        let walk = walkdir::WalkDir::new(course.root.join(part)).into_iter();
        let walk =
            walk.filter_entry(|it| it.file_name() != "node_modules" && it.file_name() != "target");
        for file in walk.flatten().filter(|it| it.file_type().is_file()) {
            let target = copy.path().join(file.path().strip_prefix(&course.root)?);
            fs::create_dir_all(target.parent().unwrap_or(&target))?;
            fs::copy(file.path(), target)?;
        }
    }
    Ok(copy.into())
}

fn stage(id: &StageId, text: &str) -> Result<Stage> {
    let number = |key: &str, usual: u32| {
        let directives = directives(text);
        let Some((line, written)) =
            directives.iter().find_map(|it| Some((it.line, it.value(key)?)))
        else {
            return Ok(usual);
        };
        written
            .parse()
            .or_else(|_| bail!("line {line}: write a whole number, as in `//@ {key} {usual}`"))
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
    let outline = Outline::of(text);
    let untraced = outline.iter().flat_map(Outline::functions).filter(|it| {
        it.traced.is_none() && !it.is_nested && !text[it.bytes.clone()].contains("const fn")
    });
    let starts = untraced.filter_map(|it| {
        Some(
            it.bytes.start
                + text[it.header()?]
                    .rfind("pub fn ")
                    .or(text[it.header()?].rfind("\nfn ").map(|at| at + 1))
                    .unwrap_or(0),
        )
    });
    spliced(text, &Vec::from_iter(starts.map(|at| Splice::insert(at, "#[trace::traced]\n"))))
}
