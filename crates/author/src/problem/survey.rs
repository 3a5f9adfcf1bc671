//! Runs a solved file: to learn its answers, and with small edits to find what a table misses.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use check::diagnosis::WRONG_ANSWER;
use check::harness::{CheckId, Pace, Variation, cores, in_parallel};
use check::{Failure, harmless};
use explain::edits::{copies, edits};
use explain::{Detail, probes};
use syllabus::code::Outline;
use syllabus::{Sources, StageId, Topic};
use trace::probe::Experiment;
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
    for (index, call) in rows("inputs").lines().enumerate() {
        check::trying("");
        let table = check::table::Table::of(call.split('(').next().unwrap());
        let limits = trace::Limits { depth: 400, calls: check::table::MOST_CALLS / 4, events: 0, ..Default::default() };
        if let (Ok(answer), run) = trace::record(limits, || table.answer(call)) && answer.len() < 8000 {
            println!("\n@@ {index} {} {} {answer}", run.counts.depth, run.counts.calls);
        }
    }
}"#;

/// What the reference made of one input.
#[derive(Clone)]
pub struct Answered {
    pub call: String,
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
        let (builder, sources) =
            (&mut survey.checker.builder, Sources::default().with(id, text.clone()));
        if builder.build_changed(id, &sources, &probes(&text, Detail::Lines))?.is_none() {
            let errors =
                builder.compile(survey.topic, &sources, Goal::Verdict)?.err().unwrap_or_default();
            bail!(
                "it does not compile; fix this first:\n{}",
                builder
                    .worded(id, &errors[..errors.len().min(1)])
                    .split("\n  =")
                    .next()
                    .unwrap_or_default()
                    .trim_end()
            );
        }
        Ok(survey)
    }

    /// Sets the checks, and gives `text` with each function traced that may recurse.
    fn load(&mut self, text: &str, tables: &str) -> String {
        let check = |Function { name, types, .. }: &Function| {
            format!(
                "check::table!({name}({types})); #[check::check] fn {name}() {{ check::table::judge({name:?}, rows({name:?})) }}"
            )
        };
        let (name, checks) = (&self.id.name, String::from_iter(self.functions.iter().map(check)));
        self.checker.builder.checks = Checks::Given(format!(
            "mod {name} {{ use stages::{name} as yours; const ROWS: &str = \"\"; {tables} {checks} {SURVEY}
            fn rows(name: &str) -> &'static str {{ std::fs::read_to_string(std::path::Path::new({:?}).join(name)).unwrap().leak() }} }}",
            self.folder
        ));
        verdict::with_tracing(text)
    }

    /// Leaves out the calls that panic, run away or give a huge answer.
    pub fn answers(&self, mut calls: &[String]) -> Result<Vec<Answered>> {
        let (mut answers, mut deaths, case) =
            (Vec::new(), 0, CheckId::new(&self.id.name, "survey"));
        while !calls.is_empty() && deaths < MOST_DEATHS {
            fs::write(self.folder.join("inputs"), calls.join("\n"))?;
            let outcome = self.checker.run(self.topic, |runner| {
                let mut runner = runner.varied(fuelled(0));
                runner.pace = Pace::Echoing;
                runner.run(&case)
            })?;
            let read = |line: &str| {
                let [index, depth, count, answer] =
                    *Vec::from_iter(line.strip_prefix("@@ ")?.splitn(4, ' '))
                else {
                    return None;
                };
                let call = calls.get(index.parse::<usize>().ok()?)?.clone();
                Some(Answered {
                    call,
                    answer: answer.into(),
                    depth: depth.parse().ok()?,
                    calls: count.parse().ok()?,
                })
            };
            answers.extend(outcome.printed.lines().filter_map(read));
            // An input that was under way when the time ran out gets the whole time next.
            let ended = outcome.failure.map_or(calls.len(), |it| it.trial as usize);
            let is_spared = outcome.timed_out && ended > 1;
            (calls, deaths) =
                (&calls[ended.max(1) - usize::from(is_spared)..], deaths + usize::from(!is_spared));
        }
        Ok(answers)
    }

    /// The calls on which small edits of `text` first fail, given each function's table.
    pub fn hunt(&mut self, text: &str, tables: &[String]) -> Result<BTreeSet<String>> {
        let (text, mut caught) = (self.load(text, ""), BTreeSet::new());
        let is_harmless = harmless::objection(&[(String::new(), text.clone())]).is_none();
        let Some(outline) = Outline::of(&text).filter(|_| is_harmless) else { return Ok(caught) };
        for (function, table) in self.functions.iter().zip(tables) {
            fs::write(self.folder.join(&function.name), table)?;
        }
        let (edited, mut all) = edits(&text, &Failure::new(WRONG_ANSWER), &[]);
        let users = |index: usize| {
            let uses =
                |it: &&Function| outline.reached_from([&it.name]).contains(&edited[index].name);
            Vec::from_iter(self.functions.iter().filter(uses).map(|it| it.name.clone()))
        };
        all.retain(|edit| !users(edit.function).is_empty());
        for batch in all.chunks(BATCH) {
            let sources = Sources::default().with(self.id, text.clone());
            let kept = self.checker.builder.build_changed(
                self.id,
                &sources,
                &copies(&text, &edited, batch),
            )?;
            let mut runs = Vec::new();
            for (number, edit) in
                (1..).zip(batch).filter(|it| kept.as_ref().is_some_and(|kept| kept.contains(&it.0)))
            {
                runs.extend(
                    users(edit.function)
                        .iter()
                        .map(|name| (number as u32, CheckId::new(&self.id.name, name))),
                );
            }
            let failures = self.checker.run(self.topic, |runner| {
                in_parallel(cores(), &runs, |_, (edit, case)| {
                    Ok(runner.varied(fuelled(*edit)).run(case)?.failure)
                })
            })?;
            caught.extend(failures.into_iter().flatten().map(|failure: Failure| failure.input));
        }
        Ok(caught)
    }
}

fn fuelled(edit: u32) -> Variation {
    let experiment = Experiment { edit, fuel: Some(FUEL), ..Experiment::default() };
    Variation { experiment, keep_events: Some(0), only_trial: None }
}
