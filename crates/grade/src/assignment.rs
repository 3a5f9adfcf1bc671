//! Sets an assignment: what is graded, and all that its marks depend on.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use check::harness::Seed;
use marks::{Assignment, Confinement, Digest, Policy, Task};
use syllabus::{Course, Stage, Topic};
use verdict::Toolchain;
use walkdir::WalkDir;

/// The crates, besides the kits, whose code can change a verdict.
const JUDGES: [&str; 4] = ["check", "check/macro", "trace", "trace/macro"];

/// The policy's seed comes first, then the one `stored` by an earlier run. The first run
/// takes it from the course's files, so that shards agree without meeting.
pub fn set(
    course: &Course,
    stages: &[&Stage],
    policy: &Policy,
    confinement: Confinement,
    stored: Option<Seed>,
) -> Result<Assignment> {
    let mut parts = Vec::new();
    for file in judging_files(course, stages)? {
        let bytes = fs::read(course.root.join(&file));
        let mut bytes = bytes.with_context(|| format!("cannot read {}", file.display()))?;
        bytes.retain(|&byte| byte != b'\r');
        parts.extend([file.to_string_lossy().replace('\\', "/").into_bytes(), bytes]);
    }
    let digest = Digest::of(parts);
    let task = |stage: &&Stage| Task {
        id: stage.id.clone(),
        title: stage.title.clone(),
        max: policy.worth(stage),
        notes: stage.notes.clone(),
        functions: course.functions(&stage.id),
    };
    Ok(Assignment {
        name: policy.name.clone(),
        late_penalty: Some(policy.late_penalty),
        due: policy.due,
        stages: stages.iter().map(task).collect(),
        seed: policy.seed.or(stored).unwrap_or(Seed(digest.number())),
        limits: policy.limits(),
        confinement,
        course: digest,
        toolchain: Toolchain::version(course)?,
        grader: concat!(env!("CARGO_PKG_VERSION"), "+", env!("GRADER_SOURCE")).into(),
        policy: Digest::of([&policy.text]),
        reveal: false,
    })
}

/// The topics that must be compiled to check `stages`, in course order.
pub(crate) fn topics_for<'a>(course: &'a Course, stages: &[&Stage]) -> Vec<&'a Topic> {
    let graded = stages.iter().flat_map(|stage| course.topic(&stage.id.topic));
    let needed: Vec<&Topic> = graded.flat_map(|topic| course.built_on(topic)).collect();
    course.topics.iter().filter(|topic| needed.iter().any(|it| it.name == topic.name)).collect()
}

/// The files that decide the verdicts on `stages`, from the top of the course and in order.
pub(crate) fn judging_files(course: &Course, stages: &[&Stage]) -> Result<Vec<PathBuf>> {
    let mut folders: Vec<String> = JUDGES.map(|name| format!("crates/{name}/src")).into();
    for Topic { name, .. } in topics_for(course, stages) {
        folders.push(format!("crates/{name}"));
        folders.extend(["src", "hidden"].map(|folder| format!("solutions/{name}/{folder}")));
    }
    let mut files: Vec<PathBuf> = ["Cargo.toml", "Cargo.lock"].map(PathBuf::from).into();
    for folder in folders {
        let walk = WalkDir::new(course.root.join(folder)).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| entry.file_name() != ".DS_Store") {
            let entry = entry?;
            if entry.path().is_file() {
                files.push(entry.path().strip_prefix(&course.root)?.into());
            }
        }
    }
    Ok(files)
}
