//! The compiler, and the course's own libraries, built once by Cargo.

use std::collections::BTreeSet;
use std::env::consts::{DLL_EXTENSION, EXE_SUFFIX};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Artifact, Message};
use serde::{Deserialize, Serialize};
use syllabus::{Course, disk};
use walkdir::WalkDir;

/// All that compiling a topic needs, apart from the stage files and the checks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Toolchain {
    pub sysroot: PathBuf,
    /// The harness, the tracer, the kits and all that they depend on, by crate name.
    /// Most have two files: some Cargos leave an `.rlib` useless without its `.rmeta`.
    libraries: Vec<(String, PathBuf)>,
    /// Where build scripts keep the system's libraries, as `-L` takes them.
    pub(super) linked_paths: Vec<String>,
    /// Whether the compiler accepts [`UNSHARED`].
    pub(super) can_unshare: bool,
    /// The flags with which Cargo is set up to link.
    pub(super) linking: Vec<String>,
    /// It changes with anything that the libraries or the checks are made from.
    pub(super) stamp: String,
}

/// Checks that borrow generic code from one version of a student's library are compiled anew
/// for the next. This switch prevents that. It is unstable, and changes nothing but speed.
pub(super) const UNSHARED: &str = "-Zshare-generics=no";

impl Toolchain {
    /// Has Cargo bring the libraries up to date. No stage file is compiled.
    pub fn build(course: &Course) -> Result<Self> {
        Self::build_in("dev", course)
    }

    /// The same, with no call of Cargo if nothing has changed since `note` was written.
    pub fn kept(course: &Course, note: &Path) -> Result<Self> {
        let kept = fs::read(note).ok().and_then(|it| serde_json::from_slice::<Self>(&it).ok());
        if let Some(kept) = kept.filter(|it| it.stamp == it.stamp_now(course)) {
            return Ok(kept);
        }
        let built = Self::build(course)?;
        disk::replace(note, &serde_json::to_vec(&built)?).map(|()| built)
    }

    fn stamp_now(&self, course: &Course) -> String {
        let mut files = Vec::from_iter(self.libraries.iter().map(|(_, file)| file.clone()));
        files.extend(env::current_exe().into_iter().chain([self.rustc()]));
        for part in ["crates", "solutions", ".cargo", "Cargo.toml", "Cargo.lock"] {
            let all = WalkDir::new(course.root.join(part)).into_iter();
            let sources = all.filter_entry(|it| it.file_name() != "node_modules");
            files.extend(sources.flatten().map(|it| it.into_path()));
        }
        let state = |file| fs::metadata(file).ok().map(|it| (it.len(), it.modified().ok()));
        digest(Vec::from_iter(files.iter().map(|file| (file, state(file)))))
    }

    /// The same, optimised: slower to build once, and quicker for each student of a class.
    pub fn build_for_grading(course: &Course) -> Result<Self> {
        Self::build_in("grading", course)
    }

    fn build_in(profile: &str, course: &Course) -> Result<Self> {
        let mut cargo = tool("CARGO", "cargo", course);
        cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics", "-p", "check"]);
        let kits = course.topics.iter().flat_map(|topic| course.kits(topic));
        cargo.args(["--profile", profile]).args(kits.map(|kit| format!("--package={kit}")));
        let (mut libraries, mut linked_paths) = (Vec::new(), Vec::new());
        for message in Message::parse_stream(output(&mut cargo)?.as_bytes()) {
            match message? {
                Message::CompilerArtifact(artifact) => libraries.extend(files(&artifact)),
                Message::BuildScriptExecuted(script) => {
                    linked_paths.extend(script.linked_paths.into_iter().map(String::from));
                }
                _ => {}
            }
        }
        let sysroot = output(tool("RUSTC", "rustc", course).arg("--print=sysroot"))?;
        let (sysroot, stamp) = (sysroot.trim_end().into(), String::new());
        // The grader's compiler is confined, and could not start a linker of the user's own.
        let linking =
            env!("LINKING").split('\t').filter(|flag| !flag.is_empty() && profile == "dev");
        let linking = linking.map(String::from).collect();
        let mut toolchain =
            Self { sysroot, libraries, linked_paths, can_unshare: false, linking, stamp };
        let mut trial = Command::new(toolchain.rustc());
        trial.args([UNSHARED, "--print=sysroot"]).env("RUSTC_BOOTSTRAP", "1");
        toolchain.can_unshare = output(&mut trial).is_ok();
        Ok(Self { stamp: toolchain.stamp_now(course), ..toolchain })
    }

    /// What `rustc -vV` prints. Nothing is built.
    pub fn version(course: &Course) -> Result<String> {
        output(tool("RUSTC", "rustc", course).arg("-vV"))
    }

    /// A copy in `folder`, which then holds these libraries and no solution's.
    pub fn copy_to(&self, folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let mut copy = self.clone();
        for (_, path) in &mut copy.libraries {
            let target = folder.join(path.file_name().unwrap_or_default());
            fs::copy(&*path, &target).with_context(|| format!("cannot copy {}", path.display()))?;
            *path = target;
        }
        Ok(copy)
    }

    /// The compiler itself, not rustup's program of the same name.
    pub fn rustc(&self) -> PathBuf {
        self.sysroot.join("bin").join(format!("rustc{EXE_SUFFIX}"))
    }

    /// The folders that the libraries are in.
    pub fn folders(&self) -> BTreeSet<&Path> {
        self.libraries.iter().filter_map(|(_, path)| path.parent()).collect()
    }

    pub(super) fn files_of(&self, name: &str) -> impl Iterator<Item = &Path> {
        let found = self.libraries.iter().filter(move |(library, _)| library == name);
        found.map(|(_, file)| file.as_path())
    }
}

/// Sixteen characters that change whenever `value` does.
pub(super) fn digest(value: impl Hash) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(value))
}

/// Of a package named on the command line, Cargo reports a copy that its next build
/// may replace. The lasting one lies beside the `.rmeta`.
fn files(Artifact { filenames, target, .. }: &Artifact) -> Vec<(String, PathBuf)> {
    let with = |ending| filenames.iter().find(|file| file.extension() == Some(ending)).cloned();
    let files = match with("rmeta") {
        Some(rmeta) => vec![rmeta.with_extension("rlib"), rmeta],
        None => Vec::from_iter(with(DLL_EXTENSION)),
    };
    files.into_iter().map(|file| (target.name.clone(), file.into())).collect()
}

fn tool(variable: &str, name: &str, course: &Course) -> Command {
    let mut command = Command::new(env::var_os(variable).unwrap_or(name.into()));
    command.current_dir(&course.workspace);
    command
}

fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output =
        command.output().with_context(|| format!("cannot run {name}; install Rust first"))?;
    ensure!(output.status.success(), "{name} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
