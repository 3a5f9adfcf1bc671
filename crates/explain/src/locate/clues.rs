//! The evidence that earns a line its naming. Each clue states a fact.

use check::Suspect;
use check::harness::Outcome;
use syllabus::StageId;
use trace::Place;
use verdict::Message;

use super::oddities::oddities;
use super::search::Proof;
use crate::edits::{Edit, Kind};

/// A line, and what is true of it.
pub type Clue = (u32, String);

/// The lines of the likeliest proof. Any other is most often a way round the fault.
pub fn of_proofs(proofs: &[Proof]) -> Vec<Clue> {
    let Some(Proof { edits, .. }) = proofs.first() else { return Vec::new() };
    let count: usize = edits.iter().map(|edit| edit.lines.len()).sum();
    let clues = |edit: &Edit| {
        let change = match edit.kind {
            Kind::Missing => "One more statement beside this line",
            _ => "A small change to this line",
        };
        let others = if count > 1 { ", with a change elsewhere," } else { "" };
        let words = format!("{change}{others} makes the failing check pass. {}", advice(edit.kind));
        Vec::from_iter(edit.lines.iter().map(|&line| (line, words.trim_end().to_owned())))
    };
    edits.iter().flat_map(clues).collect()
}

pub fn of_warnings(warnings: &[(u32, &Message)]) -> Vec<Clue> {
    let telling = ["unused_must_use", "unconditional_recursion"];
    let warnings = warnings.iter().filter(|(_, it)| telling.iter().any(|lint| it.is(lint)));
    warnings.map(|(line, it)| (*line, format!("The compiler warns: {}.", it.message))).collect()
}

pub fn of_run(text: &str, probed: &Outcome) -> Vec<Clue> {
    let lines = &probed.findings.lines;
    let has_run = |line: u32| lines.iter().any(|it| it.number == line && it.in_last_run);
    oddities(text).into_iter().filter(|(line, _)| has_run(*line)).collect()
}

/// An input that runs only a few lines, side by side, can have gone wrong nowhere else.
pub fn of_short_run(Outcome { findings, failure, .. }: &Outcome) -> Option<Clue> {
    let ran = Vec::from_iter(findings.lines.iter().filter(|it| it.in_last_run));
    let (first, last) = (ran.first()?.number, ran.last()?.number);
    let is_short =
        last - first < 3 && findings.ticks <= 4 && !failure.as_ref()?.expected.is_empty();
    let lines = if first == last { "this line".into() } else { format!("lines {first} to {last}") };
    is_short.then(|| (last, format!("Of this file, the input runs only {lines}.")))
}

pub fn suspects(id: &StageId, text: &str, mut clues: Vec<Clue>) -> Vec<Suspect> {
    clues.dedup_by_key(|(line, _)| *line);
    let suspect = |(line, evidence): Clue| {
        let text = text.lines().nth(line as usize - 1)?.into();
        Some(Suspect { place: Place { file: id.file(), line }, text, evidence })
    };
    clues.into_iter().filter_map(suspect).take(3).collect()
}

fn advice(kind: Kind) -> &'static str {
    match kind {
        Kind::Operator => "Look at its operators.",
        Kind::Value => "Look at the values that it uses.",
        Kind::Call => "Look at what it calls.",
        Kind::Order => "Look at the order of things.",
        Kind::Test => "Look at its condition.",
        Kind::Text => "Look at its text.",
        Kind::Flow => "Look at where the code goes next.",
        Kind::Result => "Look at where its result goes.",
        Kind::Position => "Ask whether it belongs here.",
        Kind::Missing => "",
    }
}
