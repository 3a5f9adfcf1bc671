//! Runs the compiler.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::{Result, bail};
use check::harness::{Bounds, Cancel, Ending, Finished, supervise};
use syllabus::{Course, Sources, StageId, Topic};

use super::interface::Piece;
use super::{Message, Toolchain, messages};

const BOUNDS: Bounds =
    Bounds { wall: Duration::from_secs(300), output_bytes: 16 << 20, kept_bytes: 16 << 20 };

/// Which checks are compiled in.
#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Checks {
    Visible,
    VisibleAndHidden,
    /// These modules, to which the topic's library is `stages`.
    Given(String),
}

/// What one run of the compiler reads: a student's code is never compiled with the checks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compiling {
    Stages,
    Checks,
}

/// What is wanted of a compilation.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Goal {
    /// A program, and all that the compiler has to say of the student's own text.
    Verdict,
    /// A program of a changed copy. Of errors, only their places are wanted.
    Experiment,
    /// The warnings about a copy, and no program.
    Warnings,
}

impl Compiling {
    /// Where in a builder's folder this run writes. The stages' run needs nothing else of it.
    pub fn folder(self, builder: &Path) -> PathBuf {
        builder.join(if self == Self::Stages { "stages" } else { "checks" })
    }
}

/// A last change to the compiler's command. The grader confines it here.
pub type Confine<'a> = &'a (dyn Fn(&mut Command, Compiling) -> io::Result<()> + Sync);

/// A compilation that got as far as a verdict: its warnings, or its errors.
pub type Compiled = Result<Vec<Message>, Vec<Message>>;

/// A topic whose checks are ready to run.
#[derive(Clone, Debug, Default)]
pub struct Built {
    /// The files as they were compiled. A stage with errors has lost the functions
    /// that hold them or, failing that, is absent.
    pub sources: Sources,
    pub errors: BTreeMap<StageId, Vec<Message>>,
    /// About the topic's stage files.
    pub warnings: Vec<Message>,
}

/// A scratch folder, and how to compile in it.
pub struct Builder<'a> {
    pub course: &'a Course,
    pub(super) toolchain: &'a Toolchain,
    pub(super) folder: PathBuf,
    pub checks: Checks,
    /// Keep the compiler's work on the stages between builds. It pays when the changes are
    /// small. Its work on the checks is always kept.
    pub incremental: bool,
    /// Keep the compiled checks, and only link them again while that is sound.
    pub relinks: bool,
    pub was_relinked: bool,
    pub confine: Confine<'a>,
    pub cancel: Cancel,
    /// When the compiler is stopped, if that is before its usual limit.
    pub deadline: Option<Instant>,
    /// What [`compile`](Self::compile) was last given.
    pub(crate) compiled: Sources,
    /// By topic, the files that were last built as written, and what came of them.
    pub(super) built: BTreeMap<String, (Sources, Built)>,
    /// By the text of a file.
    pub(super) pieces: BTreeMap<String, Option<Vec<Piece>>>,
}

impl<'a> Builder<'a> {
    pub fn new(course: &'a Course, toolchain: &'a Toolchain, folder: &Path) -> Self {
        Self {
            course,
            toolchain,
            folder: folder.into(),
            checks: Checks::Visible,
            incremental: false,
            confine: &|_, _| Ok(()),
            cancel: Cancel::default(),
            deadline: None,
            compiled: Sources::default(),
            built: BTreeMap::new(),
            pieces: BTreeMap::new(),
            relinks: true,
            was_relinked: false,
        }
    }

    /// Removes every stage file and library, so that the next person's code cannot read them.
    pub fn clear(&mut self) -> io::Result<()> {
        self.pieces.clear();
        self.built.clear();
        let stages = Compiling::Stages.folder(&self.folder);
        if stages.exists() { fs::remove_dir_all(stages) } else { Ok(()) }
    }

    /// The compiler, with the crates that a topic's stages may name.
    pub(super) fn rustc(&self, topic: &Topic, compiling: Compiling) -> Result<Command> {
        let mut rustc = Command::new(self.toolchain.rustc());
        let stages = Compiling::Stages.folder(&self.folder);
        let own = compiling.folder(&self.folder);
        fs::create_dir_all(&own)?;
        (self.confine)(rustc.current_dir(&stages).stdin(Stdio::null()), compiling)?;
        rustc.args(["--edition=2024", "--error-format=json"]);
        // Nothing reads bitcode or symbols, and both take time to write.
        rustc.args(["-Cembed-bitcode=no", "-Cstrip=symbols"]);
        set_cargo_variables(&mut rustc, topic);
        let is_incremental = self.incremental || compiling == Compiling::Checks;
        let cache = joined("-Cincremental=", &own.join("incremental").join(&topic.name));
        rustc.args(is_incremental.then_some(cache));
        rustc.arg(if is_incremental { "-Ccodegen-units=16" } else { "-Ccodegen-units=1" });
        // `dependency=` lets a library find what it uses, but a student cannot name it.
        for folder in self.toolchain.folders().into_iter().chain([stages.as_path()]) {
            rustc.arg(joined("-Ldependency=", folder));
        }
        let built_on = self.course.built_on(topic);
        let kits = built_on.iter().flat_map(|used| self.course.kits(used));
        for library in kits.map(|kit| kit.replace('-', "_")).chain(["trace".into()]) {
            rustc.args(self.toolchain.files_of(&library).map(|file| external(&library, file)));
        }
        for used in built_on.iter().filter(|used| used.name != topic.name) {
            rustc.arg(external(&crate_name(used), &self.library(used)));
        }
        Ok(rustc)
    }

    /// What came of a command, and all that it printed.
    pub(super) fn run(&self, rustc: Command) -> Result<(Compiled, String)> {
        let wall = self.deadline.map_or(BOUNDS.wall, |end| end - Instant::now());
        let bounds = Bounds { wall, ..BOUNDS };
        let Finished { ending, output, .. } = supervise(rustc, bounds, &self.cancel)?;
        if ending == Ending::TimedOut && self.deadline.is_some() {
            return Err(io::Error::from(io::ErrorKind::TimedOut).into());
        }
        let (mut errors, warnings): (Vec<_>, _) =
            Message::all(&output).into_iter().partition(Message::is_error);
        match ending {
            Ending::Exited(status) if status.success() => return Ok((Ok(warnings), output)),
            Ending::Exited(status) if status.code().is_some() => {
                if errors.is_empty() || messages::blames_the_machine(&output) {
                    let said: String = errors.iter().map(Message::text).collect();
                    let said = if said.is_empty() { &output } else { &said };
                    bail!("the compiler failed, through no fault of the code:\n{said}");
                }
            }
            _ => errors = vec![Message::error("the compiler ran out of time, memory or output")],
        }
        Ok((Err(errors), output))
    }

    pub(super) fn library(&self, topic: &Topic) -> PathBuf {
        Compiling::Stages.folder(&self.folder).join(format!("lib{}.rlib", crate_name(topic)))
    }

    /// A topic's checks, as they were last compiled.
    pub fn program(&self, topic: &Topic) -> PathBuf {
        let name = format!("{}-{}{EXE_SUFFIX}", topic.name, self.checks.crate_name());
        Compiling::Checks.folder(&self.folder).join(name)
    }
}

impl Checks {
    pub(super) fn crate_name(&self) -> &'static str {
        match self {
            Self::Visible => "checks",
            Self::VisibleAndHidden => "hidden",
            Self::Given(_) => "given",
        }
    }
}

/// What Cargo tells `env!`, so that a file which compiles for `cargo test` compiles here.
fn set_cargo_variables(rustc: &mut Command, topic: &Topic) {
    rustc.env("CARGO_PKG_NAME", &topic.name).env("CARGO_CRATE_NAME", crate_name(topic));
    rustc.env("CARGO_PKG_VERSION", env!("CARGO_PKG_VERSION"));
    rustc.env("CARGO_PKG_VERSION_MAJOR", env!("CARGO_PKG_VERSION_MAJOR"));
    rustc.env("CARGO_PKG_VERSION_MINOR", env!("CARGO_PKG_VERSION_MINOR"));
    rustc.env("CARGO_PKG_VERSION_PATCH", env!("CARGO_PKG_VERSION_PATCH"));
    let unset = "AUTHORS DESCRIPTION HOMEPAGE LICENSE LICENSE_FILE README REPOSITORY RUST_VERSION VERSION_PRE";
    rustc.envs(unset.split(' ').map(|name| (format!("CARGO_PKG_{name}"), "")));
    // As `include!` in a stage's file would need it.
    rustc.env("CARGO_MANIFEST_DIR", format!("../../{}", topic.name));
}

pub fn crate_name(topic: &Topic) -> String {
    topic.name.replace('-', "_")
}

pub(super) fn external(name: &str, library: &Path) -> OsString {
    joined(&format!("--extern={name}="), library)
}

fn joined(flag: &str, path: &Path) -> OsString {
    OsString::from_iter([flag.as_ref(), path.as_os_str()])
}
