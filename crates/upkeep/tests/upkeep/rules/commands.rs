//! The commands in `console` blocks print what is shown under them.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use syllabus::Course;

use super::{Fault, Page, shown};
use upkeep::page::Block;

const PROMPT: &str = "> ";

/// Each topic's reference program.
pub struct Programs(HashMap<String, PathBuf>);

/// A command, and the lines under it.
struct Exchange<'a> {
    line: usize,
    command: &'a str,
    under: Vec<&'a str>,
}

impl Programs {
    pub fn build(course: &Course) -> Result<Self> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&course.root);
        cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics"]);
        cargo.args(course.topics.iter().map(|topic| format!("--bin={}-solution", topic.name)));
        let built = cargo.output().context("cannot run cargo")?;
        ensure!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));

        let program = |message: Value| {
            let topic = message["target"]["name"].as_str()?.strip_suffix("-solution")?;
            Some((topic.into(), message["executable"].as_str()?.into()))
        };
        let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter();
        Ok(Self(messages.map_while(Result::ok).filter_map(program).collect()))
    }
}

pub fn faults(pages: &[Page], programs: &Programs) -> Result<Vec<Fault>> {
    let mut faults = Vec::new();
    for page in pages {
        let folder = tempfile::tempdir()?;
        for block in page.blocks.iter().filter(|block| block.fence == "console") {
            if !block.text.starts_with("$ ") {
                faults.push(page.fault(block.line, "begin with `$ ` and a command"));
            }
            for exchange in exchanges(block) {
                let checked = exchange.check(programs, folder.path());
                faults.extend(checked.err().map(|error| page.fault(exchange.line, error)));
            }
        }
    }
    Ok(faults)
}

fn exchanges(block: &Block) -> Vec<Exchange<'_>> {
    let mut all: Vec<Exchange> = Vec::new();
    for (line, text) in (block.line + 1..).zip(block.text.lines()) {
        if let Some(command) = text.strip_prefix("$ ") {
            all.push(Exchange { line, command, under: Vec::new() });
        } else if let Some(latest) = all.last_mut() {
            latest.under.push(text);
        }
    }
    all
}

impl Exchange<'_> {
    fn check(&self, programs: &Programs, folder: &Path) -> Result<()> {
        let words = shlex::split(self.command).context("a quotation is not closed")?;
        match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["cat", name] => {
                let file = folder.join(name);
                fs::create_dir_all(file.parent().unwrap_or(folder))?;
                Ok(fs::write(file, self.under.join("\n") + "\n")?)
            }
            ["cargo", topic, arguments @ ..] if programs.0.contains_key(*topic) => {
                self.run(&programs.0[*topic], arguments, folder)
            }
            _ => bail!("only `cargo TOPIC` and `cat FILE` can be checked; use an `sh` block"),
        }
    }

    fn run(&self, program: &Path, arguments: &[&str], folder: &Path) -> Result<()> {
        // What is typed, and the line break after it, is the terminal's echo and not output.
        let (mut typed, mut shown) = (String::new(), String::new());
        for line in &self.under {
            match line.strip_prefix(PROMPT) {
                Some(answer) => (typed, shown) = (typed + answer + "\n", shown + PROMPT),
                None => shown = shown + line + "\n",
            }
        }
        let keyboard = tempfile::NamedTempFile::new()?;
        fs::write(&keyboard, typed)?;
        let (arguments, input) = match arguments {
            [arguments @ .., "<", file] => (arguments, folder.join(file)),
            _ => (arguments, keyboard.path().into()),
        };
        let input = File::open(input).context("show the input first, with `cat FILE`")?;
        let run =
            Command::new(program).args(arguments).current_dir(folder).stdin(input).output()?;
        shown::compare(&shown, &shown::printed(&run))
    }
}
