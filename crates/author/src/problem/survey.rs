//! Runs a solved file: to learn its answers, and with small edits to find what a table misses.

use std::collections::BTreeSet;
use std::fs;
use std::iter::repeat;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use check::diagnosis::WRONG_ANSWER;
use check::harness::{CheckId, Pace, Runner, Variation, cores, in_parallel};
use check::{Failure, harmless};
use explain::edits::{Edit, copies, edits};
use explain::{Detail, probes};
use itertools::Itertools;
use syllabus::code::Outline;
use syllabus::{Sources, StageId, Topic};
use trace::probe::Experiment;
use trace::text;
use verdict::{Checker, Checks, Goal};

use super::read::Function;

/// How many statements one input may take.
const FUEL: u64 = 40_000;

/// After so many inputs have ended the process, the larger ones are left out untried.
const MOST_DEATHS: usize = 6;

/// How many edits are compiled at a time.
const BATCH: usize = 400;

/// For a `require` to use.
const DIFFERENT: &str = "
pub fn different<T: PartialEq>(items: impl IntoIterator<Item = T>) -> bool {
    let items = Vec::from_iter(items);
    (0..items.len()).all(|at| !items[..at].contains(&items[at]))
}";

/// The check that prints the answer to each call in the file of inputs.
const SURVEY: &str = r#"
#[check::check]
fn survey() {
    let calls = check::table::MOST_CALLS / 4;
    let limits = trace::Limits { depth: 400, calls, events: 0, ..Default::default() };
    for (index, call) in rows("inputs").lines().enumerate() {
        check::trying("");
        let table = check::table::Table::of(call.split('(').next().unwrap());
        let (answer, trace::Recording { counts, .. }) = trace::record(limits, || table.answer(call));
        if let Some(answer) = answer.ok().filter(|it| it.len() < 8000) {
            println!("\n@@{:?}", (index, counts.depth, counts.calls, answer));
        }
    }
}"#;

/// What the reference made of one input.
#[derive(Clone)]
pub struct Answered {
    /// The arguments, in their brackets.
    pub input: String,
    pub answer: String,
    pub depth: usize,
    pub calls: u64,
}

pub struct Survey<'s, 'a> {
    checker: &'s mut Checker<'a>,
    topic: &'a Topic,
    id: &'s StageId,
    functions: &'s [Function],
    /// Where the program reads its inputs.
    folder: PathBuf,
}

impl<'s, 'a> Survey<'s, 'a> {
    /// Builds the reference, with its conditions. An error is the compiler's.
    pub fn new(
        checker: &'s mut Checker<'a>,
        id: &'s StageId,
        functions: &'s [Function],
        folder: &Path,
    ) -> Result<Self> {
        let (course, folder) = (checker.builder.course, folder.to_path_buf());
        let mut lines: Vec<String> = course.reference(id)?.lines().map(String::from).collect();
        let mut tables = String::new();
        for Function { types, conditions, .. } in functions {
            for (line, condition) in conditions {
                lines[line - 1] = condition.clone();
                tables += &format!("check::table!(require_{line}({types}));");
            }
        }
        let mut survey = Self { checker, topic: course.topic(&id.topic)?, id, functions, folder };
        let text = survey.load(&(lines.join("\n") + DIFFERENT), &tables);
        let builder = &mut survey.checker.builder;
        let sources = Sources::default().with(id, text.clone());
        if builder.build_changed(id, &sources, &probes(&text, Detail::Lines))?.is_none() {
            let errors = builder.compile(survey.topic, &sources, Goal::Verdict)?.err();
            let first = errors.iter().flatten().next().context("it does not compile")?;
            let line = first.place().map_or(1, |it| it.line_start);
            bail!("line {line} does not compile: {}. Fix that first", first.message);
        }
        Ok(survey)
    }

    /// Sets the checks, and gives `text` with each function traced that may recurse.
    fn load(&mut self, text: &str, tables: &str) -> String {
        let check = |Function { name, types, .. }: &Function| {
            let judge = format!("check::table::judge({name:?}, rows({name:?}))");
            format!("check::table!({name}({types})); #[check::check] fn {name}() {{ {judge} }}")
        };
        let (name, folder) = (&self.id.name, &self.folder);
        let checks = self.functions.iter().map(check).join("\n");
        self.checker.builder.checks = Checks::Given(format!(
            "mod {name} {{
                use stages::{name} as yours;
                const ROWS: &str = \"\";
                fn rows(name: &str) -> &'static str {{
                    std::fs::read_to_string(std::path::Path::new({folder:?}).join(name)).unwrap().leak()
                }}
                {tables} {checks} {SURVEY}
            }}"
        ));
        verdict::with_tracing(text)
    }

    /// Leaves out the inputs on which `function` panics, runs away or gives a huge answer.
    pub fn answers(&self, function: &str, mut inputs: &[String]) -> Result<Vec<Answered>> {
        let (mut answers, mut deaths) = (Vec::new(), 0);
        while !inputs.is_empty() && deaths < MOST_DEATHS {
            let calls = inputs.iter().map(|input| format!("{function}{input}\n")).join("");
            fs::write(self.folder.join("inputs"), calls)?;
            let outcome = self.checker.run(self.topic, |runner| {
                let runner = Runner { pace: Pace::Echoing, ..runner.varied(fuelled(0)) };
                runner.run(&CheckId::new(&self.id.name, "survey"))
            })?;
            let read = |line: &str| {
                let (at, depth, calls, answer) = text::read(line.strip_prefix("@@")?)?;
                Some(Answered { input: inputs.get::<usize>(at)?.clone(), answer, depth, calls })
            };
            answers.extend(outcome.printed.lines().filter_map(read));
            // An input that was under way when the time ran out gets the whole time next.
            let ended = outcome.failure.map_or(inputs.len(), |it| it.trial as usize).max(1);
            let is_spared = outcome.timed_out && ended > 1;
            inputs = &inputs[ended - usize::from(is_spared)..];
            deaths += usize::from(!is_spared);
        }
        Ok(answers)
    }

    /// The calls on which small edits of `text` first fail, given each function's table.
    pub fn hunt(&mut self, text: &str, tables: &[String]) -> Result<BTreeSet<String>> {
        let (text, id, mut caught) = (self.load(text, ""), self.id, BTreeSet::new());
        let is_harmless = harmless::objection(&[(String::new(), text.clone())]).is_none();
        let Some(outline) = Outline::of(&text).filter(|_| is_harmless) else { return Ok(caught) };
        for (function, table) in self.functions.iter().zip(tables) {
            fs::write(self.folder.join(&function.name), table)?;
        }
        let (edited, mut all) = edits(&text, &Failure::new(WRONG_ANSWER), &[]);
        let cases = |edit: &Edit| {
            let changed = &edited[edit.function].name;
            let names = self.functions.iter().map(|it| &it.name);
            let users = names.filter(|&name| outline.reached_from([name]).contains(changed));
            users.map(|name| CheckId::new(&id.name, name)).collect_vec()
        };
        all.retain(|edit| !cases(edit).is_empty());
        let sources = Sources::default().with(id, text.clone());
        for batch in all.chunks(BATCH) {
            let changes = copies(&text, &edited, batch);
            let kept = self.checker.builder.build_changed(id, &sources, &changes)?;
            let numbers = kept.into_iter().flatten().filter(|it| (1..=batch.len()).contains(it));
            let runs = numbers.flat_map(|it| repeat(it as u32).zip(cases(&batch[it - 1])));
            let runs = runs.collect_vec();
            let outcomes = self.checker.run(self.topic, |runner| {
                in_parallel(cores(), &runs, |_, (edit, id)| runner.varied(fuelled(*edit)).run(id))
            })?;
            caught.extend(outcomes.into_iter().filter_map(|it| Some(it.failure?.input)));
        }
        Ok(caught)
    }
}

fn fuelled(edit: u32) -> Variation {
    let experiment = Experiment { edit, fuel: Some(FUEL), ..Experiment::default() };
    Variation { experiment, keep_events: Some(0), only_trial: None }
}
