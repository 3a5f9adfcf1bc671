//! Brings a topic's libraries and its program up to date, and does no work twice.

use std::cmp::Reverse;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;
use syllabus::{Sources, Topic, disk};

use super::builder::{Compiled, external};
use super::{Builder, Checks, Compiling, Goal, Message, crate_name, interface, link, toolchain};

/// How many compiled versions of checks a folder keeps.
const KEPT: usize = 40;

impl Builder<'_> {
    /// Compiles a topic's stages, those that they are built on, and then its checks.
    pub fn compile(&mut self, topic: &Topic, sources: &Sources, goal: Goal) -> Result<Compiled> {
        self.compiled = sources.clone();
        let (mut warnings, mut inputs) = (Vec::new(), Vec::new());
        for used in self.course.built_on(topic) {
            let (files, goal) = (
                sources.topic(&used.name),
                if used.name == topic.name { goal } else { Goal::Verdict },
            );
            if goal == Goal::Warnings {
                return self.compile_stages(topic, files, goal);
            }
            inputs.push(files.clone());
            let compiled = self.make(self.library(used), (&inputs, goal), |it| {
                it.compile_stages(used, files.clone(), goal)
            })?;
            let Ok(latest) = compiled else { return Ok(compiled) };
            warnings = latest;
        }
        let key = (&inputs, self.checks.clone());
        Ok(self
            .make(self.program(topic), key, |it| it.make_program(topic, &inputs))?
            .map(|_| warnings))
    }

    /// Runs `compile`, unless the note beside `file` says that it was made from the same inputs.
    fn make(
        &mut self,
        file: PathBuf,
        inputs: impl Hash,
        compile: impl Fn(&mut Self) -> Result<Compiled>,
    ) -> Result<Compiled> {
        let (note, key) = (file.with_extension("made"), digest((inputs, self.toolchain.stamp)));
        if let Some(warnings) = fs::read_to_string(&note)
            .unwrap_or_default()
            .strip_prefix(&key)
            .filter(|_| file.exists())
        {
            return Ok(Ok(Message::all(warnings)));
        }
        _ = fs::remove_file(&note);
        // On Windows, rustc can crash on what it kept from its last run.
        let compiled = compile(self).or_else(|error| {
            if self.cancel.check().is_err() || self.deadline.is_some() {
                return Err(error);
            }
            [Compiling::Stages, Compiling::Checks]
                .iter()
                .for_each(|it| _ = fs::remove_dir_all(it.folder(&self.folder).join("incremental")));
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
        let interface = self.interface(topic, inputs)?.filter(|_| self.relinks);
        let all = Compiling::Checks.folder(&self.folder).join("objects");
        let folder = all.join(interface.as_deref().unwrap_or("any"));
        let (note, program) =
            (folder.join("link"), folder.join(self.program(topic).file_name().unwrap_or_default()));
        let line = fs::read_to_string(&note).unwrap_or_default();
        let linker = link::command(&line, |it| {
            (self.confine)(
                it.current_dir(Compiling::Stages.folder(&self.folder)),
                Compiling::Checks,
            )
        });
        self.was_relinked = linker.is_some_and(|linker| matches!(self.run(linker), Ok((Ok(_), _))));
        if !self.was_relinked {
            let mut kept = Vec::from_iter(fs::read_dir(&all).into_iter().flatten().flatten());
            kept.sort_by_key(|it| Reverse(it.metadata().and_then(|it| it.modified()).ok()));
            kept.iter()
                .skip(KEPT)
                .map(|it| it.path())
                .chain([folder.clone()])
                .for_each(|it| _ = fs::remove_dir_all(it));
            fs::create_dir_all(&folder)?;
            let (compiled, said) = self.compile_checks(topic, &program, interface.is_some())?;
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
            files.extend(sources.texts().into_iter().filter(|(path, _)| path.ends_with(".rs")));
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
        Ok(files.map(|it| {
            digest((
                interface::reached(&it, &roots),
                &topic.name,
                &self.checks,
                self.toolchain.stamp,
            ))
        }))
    }

    fn compile_checks(
        &self,
        topic: &Topic,
        program: &Path,
        keeps: bool,
    ) -> Result<(Compiled, String)> {
        let (name, root) = (self.checks.crate_name(), &self.course.root);
        let (main, library) = match &self.checks {
            Checks::Visible => {
                (root.join("crates").join(&topic.name).join("checks"), crate_name(topic))
            }
            Checks::VisibleAndHidden => (
                root.join("solutions").join(&topic.name).join("hidden"),
                crate_name(topic) + "_solution",
            ),
            Checks::Given(modules) => {
                let folder = Compiling::Checks.folder(&self.folder);
                let main = format!("{modules}\ncheck::main!({:?});", topic.name);
                disk::replace(&folder.join("given/main.rs"), main.as_bytes())?;
                disk::replace(
                    &folder.join("stages.toml"),
                    b"format = 1\nname = ''\ntitle = ''\norder = 0",
                )?;
                (folder.join("given"), "stages".into())
            }
        };
        let mut rustc = self.rustc(topic, Compiling::Checks)?;
        rustc.arg(main.join("main.rs")).args([
            "--cfg=test",
            "--cap-lints=allow",
            "--crate-name",
            name,
        ]);
        rustc.arg(external(&library, &self.library(topic)));
        for library in ["check", "insta", "pretty_assertions", "rstest"] {
            rustc.args(self.toolchain.files_of(library).map(|file| external(library, file)));
        }
        rustc.args(self.toolchain.linked_paths.iter().map(|path| format!("-L{path}")));
        if self.toolchain.can_unshare {
            rustc.arg(toolchain::UNSHARED).env("RUSTC_BOOTSTRAP", name);
        }
        rustc.env("CARGO_MANIFEST_DIR", root.join("exercises").join(&topic.name));
        rustc.args(["-Csave-temps", "--print=link-args"].iter().filter(|_| keeps));
        rustc.args(&self.toolchain.linking).arg("-o").arg(program);
        self.run(rustc)
    }
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
