//! The catalogue in `solutions/<topic>/mistakes/<stage>.toml`: wrong answers with the
//! diagnosis that each must get, and right answers that must pass.

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use crate::stub::TODO;
use crate::{Course, StageId, read};

/// One way to write a stage.
#[derive(Clone, Debug)]
pub struct Entry {
    pub stage: StageId,
    pub name: String,
    pub expected: Expected,
    /// The whole stage file.
    pub source: String,
}

/// What the checks must make of an entry.
#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    /// It fails a visible check.
    Mistake(Told),
    /// It earns no mark.
    Constant,
    Right,
}

/// The name of the diagnosis that a mistake's first failure has.
#[derive(Clone, Debug, PartialEq)]
pub enum Told {
    Anything,
    Exactly(String),
    /// The name is from format 1, many of whose diagnoses were guesses that are no longer made.
    Formerly(String),
}

/// The newest layout of a catalogue. One with no `format` is 1.
const FORMAT: u32 = 2;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    format: Option<u32>,
    mistake: Vec<Written>,
    constant: Vec<Written>,
    right: Vec<Written>,
}

/// An entry as it is written: edits to the reference, or new bodies for the stub.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: String,
    diagnosis: Option<String>,
    /// What goes in place of each `todo!()`, in order. Without it, start from the reference.
    bodies: Option<Vec<String>>,
    /// Pairs of a text that occurs once, and what replaces it.
    #[serde(default)]
    edits: Vec<[String; 2]>,
    /// Helpers to add at the end.
    #[serde(default)]
    append: String,
}

/// Every entry for one stage.
pub fn entries(course: &Course, stage: &StageId) -> Result<Vec<Entry>> {
    let path = format!("solutions/{}/mistakes/{}.toml", stage.topic, stage.name);
    if !course.root.join(&path).exists() {
        return Ok(Vec::new());
    }
    let file: File = toml::from_str(&read(&course.root.join(&path))?).context(path.clone())?;
    let format = file.format.unwrap_or(1);
    ensure!(format <= FORMAT, "{path}: format {format} needs a newer release of the course");
    let mut entries = Vec::new();
    let (constant, right) = (Some(Expected::Constant), Some(Expected::Right));
    for (expected, all) in [(None, file.mistake), (constant, file.constant), (right, file.right)] {
        for written in all {
            let context = || format!("{path}, {:?}", written.name);
            let source = written.source(course, stage).with_context(context)?;
            let expected = match (expected.clone(), written.diagnosis.clone()) {
                (None, Some(name)) if format == 1 => Expected::Mistake(Told::Formerly(name)),
                (None, Some(name)) => Expected::Mistake(Told::Exactly(name)),
                (None, None) => Expected::Mistake(Told::Anything),
                (Some(expected), None) => expected,
                _ => bail!("{}: only a mistake has a `diagnosis`", context()),
            };
            entries.push(Entry { stage: stage.clone(), name: written.name, expected, source });
        }
    }
    Ok(entries)
}

impl Written {
    fn source(&self, course: &Course, stage: &StageId) -> Result<String> {
        let mut source = match &self.bodies {
            Some(bodies) => fill(&course.starter(stage)?, bodies)?,
            None => course.reference(stage)?,
        };
        for [old, new] in &self.edits {
            let times = source.matches(old).count();
            ensure!(times == 1, "the text to replace must occur once, not {times} times: {old:?}");
            source = source.replace(old, new);
        }
        Ok(source + &self.append)
    }
}

fn fill(starter: &str, bodies: &[String]) -> Result<String> {
    let hole = format!(" {TODO}\n");
    let (holes, given) = (starter.matches(&hole).count(), bodies.len());
    ensure!(holes == given, "give {holes} bodies, one for each {TODO}, not {given}");
    let fill_next = |text: String, body: &str| text.replacen(&hole, &format!(" {body}\n"), 1);
    Ok(bodies.iter().map(|body| body.trim()).fold(starter.into(), fill_next))
}
