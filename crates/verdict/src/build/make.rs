//! Brings a topic's libraries and its program up to date, and does no work twice.

use std::cmp::Reverse;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use syllabus::{Sources, Topic, disk};

use super::builder::{Compiled, external};
use super::messages::{FORCED, Message};
use super::toolchain::{UNSHARED, digest};
use super::{Builder, Checks, Compiling, Goal, crate_name, interface, link};

/// How many compiled versions of checks a folder keeps.
const KEPT: usize = 40;

impl Builder<'_> {
    /// Compiles a topic's stages, those that they are built on, and then its checks.
    pub fn compile(&mut self, topic: &Topic, sources: &Sources, goal: Goal) -> Result<Compiled> {
        self.compiled = sources.clone();
        let (mut warnings, mut inputs) = (Vec::new(), Vec::new());
        for used in self.course.built_on(topic) {
            let files = sources.topic(&used.name);
            let goal = if used.name == topic.name { goal } else { Goal::Verdict };
            if goal == Goal::Warnings {
                return self.compile_stages(topic, files, goal);
            }
            inputs.push(files.clone());
            let compile = |it: &mut Self| it.compile_stages(used, files.clone(), goal);
            match self.make(self.library(used), (&inputs, goal), compile)? {
                Ok(latest) => warnings = latest,
                errors => return Ok(errors),
            }
        }
        let key = (&inputs, self.checks.clone());
        let compiled = self.make(self.program(topic), key, |it| it.make_program(topic, &inputs))?;
        Ok(compiled.map(|_| warnings))
    }

    /// Runs `compile`, unless the note beside `file` says that it was made from the same inputs.
    fn make(
        &mut self,
        file: PathBuf,
        inputs: impl Hash,
        compile: impl Fn(&mut Self) -> Result<Compiled>,
    ) -> Result<Compiled> {
        let (note, key) = (file.with_extension("made"), digest((inputs, &self.toolchain.stamp)));
        let noted = fs::read_to_string(&note).unwrap_or_default();
        if let Some(warnings) = noted.strip_prefix(&key).filter(|_| file.exists()) {
            return Ok(Ok(Message::all(warnings)));
        }
        _ = fs::remove_file(&note);
        // On Windows, rustc can crash on what it kept from its last run.
        let compiled = compile(self).or_else(|error| {
            if self.cancel.check().is_err() || self.deadline.is_some() {
                return Err(error);
            }
            for compiling in [Compiling::Stages, Compiling::Checks] {
                _ = fs::remove_dir_all(compiling.folder(&self.folder).join("incremental"));
            }
            compile(self)
        })?;
        if let Ok(warnings) = &compiled {
            let lines = warnings.iter().flat_map(|it| serde_json::to_string(&it.0));
            fs::write(note, lines.fold(key, |all, line| all + "\n" + &line))?;
        }
        Ok(compiled)
    }

    /// Links the checks that were compiled for the same interface or, failing that, compiles them.
    fn make_program(&mut self, topic: &Topic, inputs: &[Sources]) -> Result<Compiled> {
        let all = Compiling::Checks.folder(&self.folder).join("objects");
        // Keeping objects slows a build by half, so the grader waits to see an interface twice.
        let is_grading = self.checks == Checks::VisibleAndHidden;
        let is_new = |digest: &String| is_grading && fs::create_dir(all.join(digest)).is_ok();
        let interface = self.interface(topic, inputs)?.filter(|it| self.relinks && !is_new(it));
        let folder = all.join(interface.as_deref().unwrap_or("any"));
        let program = folder.join(self.program(topic).file_name().unwrap_or_default());
        let (note, stages) = (folder.join("link"), Compiling::Stages.folder(&self.folder));
        let line = fs::read_to_string(&note).unwrap_or_default();
        let confine = self.confine;
        let linker = link::command(&line, |it| confine(it.current_dir(&stages), Compiling::Checks));
        self.was_relinked = linker.is_some_and(|linker| matches!(self.run(linker), Ok((Ok(_), _))));
        if !self.was_relinked {
            let mut kept = Vec::from_iter(fs::read_dir(&all).into_iter().flatten().flatten());
            kept.sort_by_key(|it| Reverse(it.metadata().and_then(|it| it.modified()).ok()));
            kept.iter().skip(KEPT).for_each(|old| _ = fs::remove_dir_all(old.path()));
            _ = fs::remove_dir_all(&folder);
            fs::create_dir_all(&folder)?;
            let rustc = self.checks_command(topic, &program, interface.is_some())?;
            let (compiled, said) = self.run(rustc)?;
            if compiled.is_err() {
                return Ok(compiled);
            }
            let lines = said.lines().filter(|line| !line.starts_with('{') && interface.is_some());
            disk::replace(&note, lines.collect::<String>().as_bytes())?;
        }
        fs::rename(program, self.program(topic))?;
        Ok(Ok(Vec::new()))
    }

    /// A digest of all that the checks compile in, if that is known.
    fn interface(&mut self, topic: &Topic, inputs: &[Sources]) -> Result<Option<String>> {
        // The checks can name only what the starters have.
        let (mut roots, mut files) = (String::new(), Vec::new());
        for (used, sources) in self.course.built_on(topic).into_iter().zip(inputs) {
            for id in used.modules().map(|stage| &stage.id) {
                let starter = self.course.starter(id)?;
                files.extend(sources.stage(id).is_none().then(|| (id.file(), starter.clone())));
                roots += &starter;
            }
            files.extend(sources.rust());
        }
        if let Checks::Given(given) = &self.checks {
            roots += given;
        }
        files.sort();
        self.pieces.retain(|text, _| files.iter().any(|it| it.1 == *text));
        let pieces = |(path, text): (String, String)| {
            let known = self.pieces.entry(text).or_insert_with_key(|text| interface::pieces(text));
            Some((path, known.clone()?))
        };
        let files: Option<Vec<_>> = files.into_iter().map(pieces).collect();
        let rest = (&topic.name, &self.checks, &self.toolchain.stamp);
        Ok(files.map(|files| digest((interface::reached(&files, &roots), rest))))
    }

    fn compile_stages(&self, topic: &Topic, files: Sources, goal: Goal) -> Result<Compiled> {
        let root = self.lay_out(topic, files)?;
        let mut rustc = self.rustc(topic, Compiling::Stages)?;
        rustc.args([&root, "--crate-type=rlib", "--forbid=unsafe_code", "--crate-name"]);
        rustc.arg(crate_name(topic));
        let forced = FORCED.map(|lint| format!("--force-warn={lint}"));
        let brief = ["--allow=warnings", "--json=diagnostic-short"];
        match goal {
            Goal::Verdict => rustc.args(forced).arg("-o").arg(self.library(topic)),
            Goal::Experiment => rustc.args(brief).arg("-o").arg(self.library(topic)),
            Goal::Warnings => rustc.args(forced).args(["--emit=metadata", "-o", "warnings"]),
        };
        self.run(rustc).map(|(compiled, _)| compiled)
    }

    /// Writes a topic's `src/` again, and gives the path of its `lib.rs`.
    fn lay_out(&self, topic: &Topic, mut files: Sources) -> Result<String> {
        let mut library = String::new();
        for id in topic.modules().map(|stage| &stage.id) {
            match files.stage(id).map(str::from_utf8) {
                None => files.set_stage(id, self.course.starter(id)?),
                Some(Ok(_)) => files.set_stage(id, files.text(id)),
                Some(Err(_)) => {}
            }
            library += &format!("pub mod {};\n", id.name);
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

    fn checks_command(&self, topic: &Topic, program: &Path, keeps: bool) -> Result<Command> {
        let own = |top: &str| self.course.root.join(top).join(&topic.name);
        let (name, stages) = (self.checks.crate_name(), crate_name(topic));
        let (main, library) = match &self.checks {
            Checks::Visible => (own("crates").join("checks"), stages),
            Checks::VisibleAndHidden => (own("solutions").join("hidden"), stages + "_solution"),
            Checks::Given(modules) => {
                let folder = Compiling::Checks.folder(&self.folder);
                let main = format!("{modules}\ncheck::main!({:?});", topic.name);
                disk::replace(&folder.join("given/main.rs"), main.as_bytes())?;
                let no_stages = b"format = 1\nname = ''\ntitle = ''\norder = 0";
                disk::replace(&folder.join("stages.toml"), no_stages)?;
                (folder.join("given"), "stages".into())
            }
        };
        let mut rustc = self.rustc(topic, Compiling::Checks)?;
        rustc.arg(main.join("main.rs")).env("CARGO_MANIFEST_DIR", own("exercises"));
        rustc.args(["--cfg=test", "--cap-lints=allow", "--crate-name", name]);
        rustc.arg(external(&library, &self.library(topic)));
        for library in ["check", "insta", "pretty_assertions", "rstest"] {
            rustc.args(self.toolchain.files_of(library).map(|file| external(library, file)));
        }
        rustc.args(self.toolchain.linked_paths.iter().map(|path| format!("-L{path}")));
        if self.toolchain.can_unshare {
            rustc.arg(UNSHARED).env("RUSTC_BOOTSTRAP", name);
        }
        rustc.args(["-Csave-temps", "--print=link-args"].iter().filter(|_| keeps));
        rustc.args(&self.toolchain.linking).arg("-o").arg(program);
        Ok(rustc)
    }
}
