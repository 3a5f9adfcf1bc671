//! Compiles stage files against the checks, in a scratch folder.
//!
//! It calls rustc directly, so that a file which does not compile can be swapped
//! for its starter and the other stages still be checked.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io};

use anyhow::{Result, bail};
use check::harness::{Bounds, Cancel, Ending, Finished, supervise};

use crate::{Course, Sources, StageId, Toolkit, Topic, messages};

const BOUNDS: Bounds =
    Bounds { wall: Duration::from_secs(300), output_bytes: 16 << 20, kept_bytes: 1 << 16 };

/// Which checks are compiled in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Checks {
    Visible,
    VisibleAndHidden,
}

/// What one run of the compiler reads: a student's code is never compiled with the checks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compiling {
    Stages,
    Checks,
}

impl Compiling {
    /// Where in a workshop's folder this run writes. The stages' run needs nothing else of it.
    pub fn folder(self, workshop: &Path) -> PathBuf {
        workshop.join(match self {
            Self::Stages => "stages",
            Self::Checks => "checks",
        })
    }
}

/// A last change to the compiler's command. The grader confines it here.
pub type Confine<'a> = &'a (dyn Fn(&mut Command, Compiling) -> io::Result<()> + Sync);

/// A scratch folder, and how to compile in it.
pub struct Workshop<'a> {
    course: &'a Course,
    toolkit: &'a Toolkit,
    folder: PathBuf,
    pub checks: Checks,
    /// Keep the compiler's work on the stages between builds. It pays when the changes are
    /// small. Its work on the checks is always kept.
    pub incremental: bool,
    pub confine: Confine<'a>,
    pub cancel: Cancel,
    /// The libraries now in the folder: what each was built from, and its warnings.
    libraries: BTreeMap<String, (Vec<Sources>, String)>,
}

/// A topic's checks, ready for a [`Runner`](check::harness::Runner).
#[derive(Debug)]
pub struct Built {
    pub program: PathBuf,
    /// The stages that did not compile and were swapped for their starters, with their errors.
    pub set_aside: BTreeMap<StageId, String>,
    /// The compiler's warnings about the topic's stage files.
    pub warnings: String,
}

impl Built {
    /// The compiler's errors about a stage or, if it has none, its warnings.
    pub fn remarks(&self, stage: &StageId) -> String {
        self.set_aside.get(stage).cloned().unwrap_or_else(|| {
            let warnings = messages::at_level(&self.warnings, "warning").into_iter();
            warnings.filter(|warning| messages::is_about(warning, stage)).collect()
        })
    }
}

/// A compilation that got as far as a verdict: its warnings, or its errors.
type Compiled = Result<String, String>;

impl<'a> Workshop<'a> {
    pub fn new(course: &'a Course, toolkit: &'a Toolkit, folder: &Path) -> Self {
        Self {
            course,
            toolkit,
            folder: folder.into(),
            checks: Checks::Visible,
            incremental: false,
            confine: &|_, _| Ok(()),
            cancel: Cancel::default(),
            libraries: BTreeMap::new(),
        }
    }

    /// Builds a topic's checks on `sources`. An error is never the student's fault.
    pub fn build(&mut self, topic: &Topic, sources: &Sources) -> Result<Built> {
        let mut set_aside = BTreeMap::new();
        loop {
            let mut sources = sources.clone();
            set_aside.keys().for_each(|stage| sources.remove_stage(stage));
            match self.compile(topic, &sources)? {
                Ok(warnings) => {
                    return Ok(Built { program: self.program(topic), set_aside, warnings });
                }
                Err(output) => {
                    let (stage, errors) = self.culprit(topic, &sources, output)?;
                    // A stage that calls this one may compile after all, once it is swapped.
                    set_aside.retain(|other, _| !self.course.is_built_on(other, &stage));
                    set_aside.insert(stage, errors);
                }
            }
        }
    }

    /// Removes every stage file and library, so that the next person's code cannot read them.
    pub fn clear(&mut self) -> io::Result<()> {
        self.libraries.clear();
        let stages = Compiling::Stages.folder(&self.folder);
        if stages.exists() { fs::remove_dir_all(stages) } else { Ok(()) }
    }

    /// The first stage that does not compile, and its errors.
    fn culprit(
        &mut self,
        topic: &Topic,
        sources: &Sources,
        output: String,
    ) -> Result<(StageId, String)> {
        let stages = self.course.built_on(topic).into_iter().flat_map(|topic| &topic.stages);
        let suspects: Vec<&StageId> =
            stages.map(|stage| &stage.id).filter(|id| sources.stage(id).is_some()).collect();
        for &stage in &suspects {
            let mut errors = messages::at_level(&output, "error");
            errors.retain(|error| messages::is_about(error, stage));
            if !errors.is_empty() {
                return Ok((stage.clone(), messages::explained(&errors)));
            }
        }

        // No message says, so take stages away from the last until the rest compile.
        let (mut sources, mut output) = (sources.clone(), output);
        for &stage in suspects.iter().rev() {
            sources.remove_stage(stage);
            match self.compile(topic, &sources)? {
                Ok(_) => return Ok((stage.clone(), output)),
                Err(errors) => output = errors,
            }
        }
        bail!("the untouched stages of {} do not compile:\n{output}", topic.name)
    }

    fn compile(&mut self, topic: &Topic, sources: &Sources) -> Result<Compiled> {
        let mut warnings = String::new();
        for topic in self.course.built_on(topic) {
            match self.compile_stages(topic, sources)? {
                Ok(latest) => warnings = latest,
                errors => return Ok(errors),
            }
        }
        Ok(self.compile_checks(topic)?.map(|_| warnings))
    }

    fn compile_stages(&mut self, topic: &Topic, sources: &Sources) -> Result<Compiled> {
        let built_on = self.course.built_on(topic);
        let inputs: Vec<Sources> =
            built_on.iter().map(|topic| sources.topic(&topic.name)).collect();
        if let Some((built_from, warnings)) = self.libraries.get(&topic.name)
            && *built_from == inputs
        {
            return Ok(Ok(warnings.clone()));
        }
        self.libraries.remove(&topic.name);

        let root = self.lay_out(topic, sources.topic(&topic.name))?;
        let mut rustc = self.rustc(topic, Compiling::Stages)?;
        rustc.args([&root, "--crate-type=rlib", "--forbid=unsafe_code", "--crate-name"]);
        rustc.arg(crate_name(topic)).arg("-o").arg(self.library(topic));
        let compiled = self.run(rustc)?;
        if let Ok(warnings) = &compiled {
            self.libraries.insert(topic.name.clone(), (inputs, warnings.clone()));
        }
        Ok(compiled)
    }

    /// Writes a topic's `src/` afresh, and gives the path of its `lib.rs`.
    fn lay_out(&self, topic: &Topic, mut files: Sources) -> Result<String> {
        let mut library = String::new();
        for stage in topic.modules() {
            if files.stage(&stage.id).is_none() {
                files.set_stage(&stage.id, self.course.starter(&stage.id)?);
            }
            library += &format!("pub mod {};\n", stage.id.name);
        }
        let root = format!("exercises/{}/src/lib.rs", topic.name);
        files.insert(root.clone(), library.into())?;

        let stages = Compiling::Stages.folder(&self.folder);
        let old = stages.join("exercises").join(&topic.name);
        if old.exists() {
            fs::remove_dir_all(old)?;
        }
        files.write(&stages)?;
        Ok(root)
    }

    fn compile_checks(&self, topic: &Topic) -> Result<Compiled> {
        let (name, folder, suffix) = match self.checks {
            Checks::Visible => ("checks", "crates", ""),
            Checks::VisibleAndHidden => ("hidden", "solutions", "_solution"),
        };
        let root = self.course.root.join(folder).join(&topic.name).join(name).join("main.rs");
        let mut rustc = self.rustc(topic, Compiling::Checks)?;
        rustc.arg(root).args(["--cfg=test", "--cap-lints=allow", "--crate-name", name]);
        rustc.arg(external(&(crate_name(topic) + suffix), &self.library(topic)));
        for library in ["check", "insta", "pretty_assertions", "rstest"] {
            rustc.arg(external(library, self.toolkit.library(library)?));
        }
        if self.checks == Checks::VisibleAndHidden {
            // Checks that borrow generic code from one student's library are compiled anew for
            // the next. The switch is unstable, so nothing that a student runs relies on it.
            rustc.arg("-Zshare-generics=no").env("RUSTC_BOOTSTRAP", name);
        }
        rustc.env("CARGO_MANIFEST_DIR", self.course.root.join("exercises").join(&topic.name));
        rustc.arg("-o").arg(self.program(topic));
        self.run(rustc)
    }

    /// The compiler, with the crates that a topic's stages may name.
    fn rustc(&self, topic: &Topic, compiling: Compiling) -> Result<Command> {
        let mut rustc = Command::new(self.toolkit.rustc());
        let (stages, own) =
            (Compiling::Stages.folder(&self.folder), compiling.folder(&self.folder));
        fs::create_dir_all(&own)?;
        (self.confine)(rustc.current_dir(&stages).stdin(Stdio::null()), compiling)?;
        // Nothing reads bitcode or symbols, and both take time to write.
        rustc.args(["--edition=2024", "--color=never", "-Cembed-bitcode=no", "-Cstrip=symbols"]);
        if self.incremental || compiling == Compiling::Checks {
            rustc.arg(joined("-Cincremental=", &own.join("incremental").join(&topic.name)));
            rustc.arg("-Ccodegen-units=16");
        } else {
            rustc.arg("-Ccodegen-units=1");
        }
        // `dependency=` lets a library find what it uses, but a student cannot name it.
        for folder in self.toolkit.folders().into_iter().chain([stages.as_path()]) {
            rustc.arg(joined("-Ldependency=", folder));
        }
        rustc.arg(external("trace", self.toolkit.library("trace")?));
        for used in self.course.built_on(topic) {
            let kit = crate_name(used) + "_kit";
            rustc.arg(external(&kit, self.toolkit.library(&kit)?));
            if used.name != topic.name {
                rustc.arg(external(&crate_name(used), &self.library(used)));
            }
        }
        Ok(rustc)
    }

    fn run(&self, rustc: Command) -> Result<Compiled> {
        let Finished { ending, output, .. } = supervise(rustc, BOUNDS, &self.cancel)?;
        Ok(match ending {
            Ending::Exited(status) if status.success() => {
                Ok(messages::at_level(&output, "warning").concat())
            }
            Ending::Exited(status) if status.code().is_some() => {
                if messages::blames_the_machine(&output) {
                    bail!("the compiler failed, through no fault of the code:\n{output}");
                }
                Err(output)
            }
            _ => Err(format!("error: the compiler ran out of time, memory or output\n{output}")),
        })
    }

    fn library(&self, topic: &Topic) -> PathBuf {
        Compiling::Stages.folder(&self.folder).join(format!("lib{}.rlib", crate_name(topic)))
    }

    fn program(&self, topic: &Topic) -> PathBuf {
        Compiling::Checks.folder(&self.folder).join(format!("{}-checks{EXE_SUFFIX}", topic.name))
    }
}

fn crate_name(topic: &Topic) -> String {
    topic.name.replace('-', "_")
}

fn external(name: &str, library: &Path) -> OsString {
    joined(&format!("--extern={name}="), library)
}

fn joined(flag: &str, path: &Path) -> OsString {
    let mut argument = OsString::from(flag);
    argument.push(path);
    argument
}
