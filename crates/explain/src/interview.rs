//! Questions about someone's own function. Running it gives the answers.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use anyhow::Result;
use check::Rng;
use syllabus::StageId;
use syn::{Expr, ExprIf, Stmt};
use trace::Recording;
use verdict::{Checker, TRACED};

use crate::question::{Ask, Question};
use crate::{Evaluation, Subject, Watching, evaluate, ran_away};
use syllabus::code::scope::{Local, Walker, walk};
use syllabus::code::{Outline, Splice, bytes, lines_of, spliced, with_syntax};

/// How many calls a run may take, to be followed on paper, and how many events.
const CALLS: RangeInclusive<usize> = 3..=12;
const EVENTS: usize = 300;

/// How many statements are taken out, one at a time, in search of one that can be asked about.
const REMOVALS: usize = 3;

pub struct Interview {
    pub stage: StageId,
    /// The lines of the functions that ran, by number.
    pub lines: BTreeMap<u32, String>,
    pub questions: Vec<Question>,
    /// The run, as a tree.
    pub calls: String,
}

/// Three or four questions about `call`, if it is a recursion that can be followed on paper.
pub fn interview(
    checker: &mut Checker,
    subject: &Subject,
    call: &str,
    rng: &mut Rng,
) -> Result<Option<Interview>> {
    let run = evaluate(checker, subject, call, Watching::Lines(EVENTS))?;
    let Evaluation::Value { value, recording, .. } = run else { return Ok(None) };
    let text = subject.text();
    let Some(functions) = functions_of(&text, &recording) else { return Ok(None) };
    let asked = [Ask::Returns, Ask::Order, Ask::Local].map(|ask| ask.about(&recording));
    let Some(mut questions) = asked.into_iter().collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };

    let mut removable = Removable(Vec::new());
    with_syntax(&text, |file| walk(file, &mut removable));
    let has_run = |it: &&Range<usize>| {
        recording.visits.iter().any(|visit| visit.line == *lines_of(&text, it).start())
    };
    let first = &recording.frames()[0].call;
    removable.0.retain(|_| subject.is_harmless);
    rng.shuffle(&mut removable.0);
    for statement in removable.0.iter().filter(has_run).take(REMOVALS) {
        let gap = "\n".repeat(text[statement.clone()].matches('\n').count());
        let judged = subject.with(spliced(&text, &[Splice::new(statement.clone(), gap)]));
        let without = Subject { judged, ..subject.clone() };
        let run = evaluate(checker, &without, call, Watching::Calls(EVENTS))?;
        let Some(answer) = ending(run, &value) else { continue };
        let lines = match lines_of(&text, statement).into_inner() {
            (line, last) if line == last => format!("line {line}"),
            (line, last) => format!("lines {line} to {last}"),
        };
        let text = format!("What happens to {first} without {lines}?");
        questions.push(Question { text, answer });
        break;
    }

    let is_shown = |(number, line): &(u32, &str)| {
        let is_code = !["///", "#["].iter().any(|it| line.trim_start().starts_with(it));
        is_code && functions.iter().any(|function| lines_of(&text, function).contains(number))
    };
    let lines =
        (1..).zip(text.lines()).filter(is_shown).map(|(at, line)| (at, line.replace(TRACED, "")));
    let (stage, calls) = (subject.id.clone(), recording.tree().to_string());
    Ok(Some(Interview { stage, lines: lines.collect(), questions, calls }))
}

/// The bytes of each function that ran, if the run is a short recursion in this file.
fn functions_of(text: &str, recording: &Recording) -> Option<Vec<Range<usize>>> {
    let (outline, frames) = (Outline::of(text)?, recording.frames());
    let calls = frames.first()?.all();
    let names = calls.iter().map(|frame| &frame.call.function);
    let functions = names.map(|name| outline.functions().find(|it| it.name == *name));
    let functions: Vec<_> = functions.collect::<Option<_>>()?;
    let is_short = CALLS.contains(&calls.len()) && !recording.truncated;
    (is_short && functions.iter().any(|function| outline.may_recurse(function)))
        .then(|| functions.iter().map(|function| function.bytes.clone()).collect())
}

/// How a changed run ends, if that differs from `before` and could be worked out on paper.
fn ending(run: Evaluation, before: &str) -> Option<String> {
    let is_short = |recording: &Recording| recording.counts.calls <= 2 * *CALLS.end() as u64;
    match run {
        Evaluation::Value { value, recording, .. } if is_short(&recording) && value != before => {
            Some(format!("It returns {value}."))
        }
        Evaluation::Stopped { miss, .. } if ran_away(&miss.failure) => {
            Some("It calls itself until it is stopped.".into())
        }
        Evaluation::Stopped { miss, recording } if is_short(&recording) => {
            let call = *recording.open_calls().last()?;
            miss.failure.place.map(|_| format!("{call} ends in {}.", miss.failure.got))
        }
        _ => None,
    }
}

/// Finds the statements that give no value and make no variable.
struct Removable(Vec<Range<usize>>);

impl Walker for Removable {
    fn statement(&mut self, statement: &Stmt, _: &[Local]) {
        let Stmt::Expr(expression, semicolon) = statement else { return };
        if semicolon.is_some() || matches!(expression, Expr::If(ExprIf { else_branch: None, .. })) {
            self.0.push(bytes(statement));
        }
    }
}
