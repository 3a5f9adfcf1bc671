//! The compiler, and the course's own libraries, built once by Cargo.

use std::collections::{BTreeMap, BTreeSet};
use std::env::consts::{DLL_EXTENSION, EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::Course;

/// All that compiling a topic needs, apart from the stage files and the checks.
#[derive(Clone, Debug)]
pub struct Toolkit {
    pub sysroot: PathBuf,
    /// The harness, the tracer, the kits and all that they depend on, by crate name.
    libraries: Vec<(String, PathBuf)>,
}

/// The part of Cargo's report on a compiled crate that matters here.
#[derive(Deserialize)]
struct Artifact {
    target: BTreeMap<String, serde_json::Value>,
    filenames: Vec<PathBuf>,
}

impl Toolkit {
    /// Has Cargo bring the libraries up to date. No stage file is compiled.
    pub fn build(course: &Course) -> Result<Self> {
        Self::build_in("dev", course)
    }

    /// The same, optimised: slower to build once, and quicker for each student of a class.
    pub fn build_for_grading(course: &Course) -> Result<Self> {
        Self::build_in("grading", course)
    }

    fn build_in(profile: &str, course: &Course) -> Result<Self> {
        let mut cargo = tool("CARGO", "cargo", course);
        cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics", "-p", "check"]);
        cargo.args(["--profile", profile]);
        for topic in &course.topics {
            cargo.args(["-p", &format!("{}-kit", topic.name)]);
        }
        let artifacts = output(&mut cargo)?;
        let artifacts =
            artifacts.lines().filter_map(|line| serde_json::from_str::<Artifact>(line).ok());
        let sysroot = output(tool("RUSTC", "rustc", course).arg("--print=sysroot"))?;
        Ok(Self {
            libraries: artifacts.filter_map(Artifact::library).collect(),
            sysroot: sysroot.trim_end().into(),
        })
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

    /// The compiler itself, not rustup's stand-in for it.
    pub fn rustc(&self) -> PathBuf {
        self.sysroot.join("bin").join(format!("rustc{EXE_SUFFIX}"))
    }

    /// The folders that the libraries are in.
    pub fn folders(&self) -> BTreeSet<&Path> {
        self.libraries.iter().filter_map(|(_, path)| path.parent()).collect()
    }

    pub(crate) fn library(&self, name: &str) -> Result<&Path> {
        let found = self.libraries.iter().find(|(library, _)| library == name);
        Ok(&found.with_context(|| format!("Cargo built no library called {name}"))?.1)
    }
}

impl Artifact {
    /// Of a package named on the command line, Cargo reports a copy that its next build
    /// may replace. The lasting one lies beside the `.rmeta`.
    fn library(self) -> Option<(String, PathBuf)> {
        let with =
            |extension| self.filenames.iter().find(|file| file.extension() == Some(extension));
        let rlib = with("rmeta".as_ref()).map(|rmeta| rmeta.with_extension("rlib"));
        let path = rlib.or_else(|| with(DLL_EXTENSION.as_ref()).cloned())?;
        Some((self.target.get("name")?.as_str()?.into(), path))
    }
}

fn tool(variable: &str, name: &str, course: &Course) -> Command {
    let mut command = Command::new(env::var_os(variable).unwrap_or(name.into()));
    command.current_dir(&course.root);
    command
}

fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output =
        command.output().with_context(|| format!("cannot run {name}; install Rust first"))?;
    ensure!(output.status.success(), "{name} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
