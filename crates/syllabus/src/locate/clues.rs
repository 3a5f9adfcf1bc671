//! Turns all that was seen into at most three lines to look at. Each clue states a fact.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use check::{Failure, Suspect};
use trace::{Event, Place, Recording};

use super::edits::Kind;
use super::oddities::oddities;
use super::race::{Effect, Tried};
use super::search::Found;
use crate::rewrite::{Outline, lines_of};
use crate::{Message, StageId};

/// A line's clues add up. Beside a mend, only one of this weight is worth naming.
const STRONG: u32 = 80;
const MEND: u32 = 1000;

const MANY_CALLS: usize = 100;

/// By line, each clue's weight and words.
#[derive(Default)]
pub struct Clues(BTreeMap<u32, Vec<(u32, String)>>);

impl Clues {
    fn add(&mut self, line: u32, weight: u32, words: impl Into<String>) {
        self.0.entry(line).or_default().push((weight, words.into()));
    }

    pub fn has_mend(&self) -> bool {
        self.0.values().flatten().any(|(weight, _)| *weight >= MEND)
    }

    pub fn of_panic(&mut self, id: &StageId, failure: &Failure) {
        if let Some(place) = failure.place.as_ref().filter(|place| place.file == id.file()) {
            self.add(place.line, 60, "The panic came from this line.");
        }
    }

    pub fn of_warnings(&mut self, warnings: &[(u32, &Message)]) {
        for (line, warning) in warnings {
            let weight = if warning.is("unused_mut") || warning.is("dead_code") { 40 } else { 90 };
            if !warning.is("unused_parens") && !warning.is("non_snake_case") {
                self.add(*line, weight, format!("The compiler warns: {}.", warning.message));
            }
        }
    }

    pub fn of_edits(&mut self, tried: &[Tried]) {
        let mut by_line: BTreeMap<u32, Vec<&Tried>> = BTreeMap::new();
        for one in tried {
            one.edit.lines.iter().for_each(|&line| by_line.entry(line).or_default().push(one));
        }
        let furthest = tried.iter().map(|it| it.reach).max();
        for (line, mut all) in by_line {
            all.sort_by_key(|it| (Reverse(it.effect), Reverse(it.reach), it.edit.odds));
            let Tried { edit, effect, reach } = all[0];
            let change = match (edit.kind, edit.lines.len()) {
                (Kind::Missing, _) => "One more statement beside this line".into(),
                (_, 1) => "One small change to this line".into(),
                (_, 2) => "One small change, made here and on one more line,".into(),
                (_, lines) => {
                    format!("One small change, made here and on {} more lines,", lines - 1)
                }
            };
            let (weight, outcome) = match effect {
                Effect::Stage => (MEND + 200, "makes these checks pass."),
                Effect::Check => (MEND + 100, "makes this check pass."),
                Effect::Input if Some(*reach) == furthest => {
                    (65, "gets past this input, which may be luck.")
                }
                Effect::Input => (25, "gets past this input, which may be luck."),
            };
            let doubt = edit.odds as u32 * if *effect == Effect::Input { 5 } else { 30 };
            let advice = if *effect == Effect::Input { "" } else { advice(edit.kind) };
            let weight = weight - doubt + all.len().min(10) as u32;
            self.add(line, weight, format!("{change} {outcome} {advice}").trim_end());
        }
    }

    pub fn of_run(&mut self, text: &str, Found { probed, .. }: &Found) {
        let lines = &probed.findings.lines;
        let has_run = |line: u32| lines.iter().any(|it| it.number == line && it.in_last_run);
        for (line, weight, words) in oddities(text).into_iter().filter(|it| has_run(it.0)) {
            self.add(line, weight, words);
        }

        let new: Vec<_> = lines.iter().filter(|it| it.in_last_run && !it.in_earlier_run).collect();
        if lines.iter().any(|it| it.in_last_run && it.in_earlier_run) {
            let weight = 10 + 30 / new.len().max(1) as u32;
            new.iter().for_each(|it| {
                self.add(it.number, weight, "This line ran for no input before this one.")
            });
        }

        let Some(recording) = probed.failure.as_ref().and_then(|it| it.recording.as_deref()) else {
            return;
        };
        let wrong = recording.first_wrong.map(|at| &recording.events[at]);
        let Calls { open, made } = Calls::of(text, recording);
        let busiest =
            made.into_iter().max_by_key(|(_, calls)| *calls).filter(|it| it.1 >= MANY_CALLS);
        match (wrong, open.as_slice(), busiest) {
            (Some(Event::Return(_)), [callers @ .., line], _) => {
                self.add(*line, 55, "The first wrong answer came from this line.");
                if let Some(&caller) = callers.last() {
                    self.add(caller, 20, "This line made the first call to answer wrongly.");
                }
            }
            (Some(Event::Call(_)), [.., line], _) => {
                self.add(*line, 60, "This line made the call at which the run went wrong.")
            }
            (None, [_, ..], Some((line, _))) => {
                self.add(line, 60, "This line made call after call.")
            }
            (None, [.., caller, _], _) if !recording.truncated => {
                self.add(*caller, 30, "This line made the call in which the check stopped.")
            }
            _ => {}
        }
        if let (None, Some(line)) = (wrong, probed.findings.last_line) {
            self.add(
                line,
                25,
                "This was the last of your lines to begin before the check stopped.",
            );
        }
    }

    pub fn suspects(self, id: &StageId, text: &str) -> Vec<Suspect> {
        let least = if self.has_mend() { STRONG } else { 0 };
        let mut lines: Vec<_> = self.0.into_iter().collect();
        lines.iter_mut().for_each(|(_, clues)| clues.sort_by_key(|clue| Reverse(clue.0)));
        lines.retain(|(_, clues)| clues[0].0 >= least);
        lines.sort_by_key(|(_, clues)| Reverse(clues.iter().map(|clue| clue.0).sum::<u32>()));
        let suspect = |(line, clues): (u32, Vec<(u32, String)>)| {
            let told =
                clues.iter().enumerate().filter(|(at, clue)| *at == 0 || clue.0 >= least.max(50));
            let evidence =
                told.take(2).map(|(_, clue)| clue.1.as_str()).collect::<Vec<_>>().join(" ");
            let text = text.lines().nth(line as usize - 1)?.into();
            Some(Suspect { place: Place { file: id.file(), line }, text, evidence })
        };
        lines.into_iter().filter_map(suspect).take(3).collect()
    }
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

/// A recording's calls, as far as the first wrong event.
#[derive(Default)]
struct Calls {
    /// The line that each open call has reached, outermost first.
    open: Vec<u32>,
    /// How many calls each line has made.
    made: BTreeMap<u32, usize>,
}

impl Calls {
    fn of(text: &str, recording: &Recording) -> Self {
        let outline = Outline::of(text).map_or(Vec::new(), |it| it.items);
        let functions: Vec<_> =
            outline.iter().map(|it| (&it.name, lines_of(text, &it.bytes))).collect();
        let holds = |name, line| functions.iter().any(|it| it.0 == name && it.1.contains(&line));

        let before = recording.first_wrong.unwrap_or(recording.events.len());
        let (mut calls, mut open) = (Self::default(), Vec::new());
        let mut visits = recording.visits.iter().peekable();
        for index in 0..=before {
            while let Some(visit) = visits.next_if(|visit| visit.after <= index) {
                // The lines of an untraced helper are no part of its caller.
                if let Some((_, line)) =
                    open.last_mut().filter(|(name, _)| holds(*name, visit.line))
                {
                    *line = Some(visit.line);
                }
            }
            match recording.events.get(index).filter(|_| index < before) {
                Some(Event::Call(call)) => {
                    if let Some((_, Some(line))) = open.last() {
                        *calls.made.entry(*line).or_default() += 1;
                    }
                    open.push((&call.function, None));
                }
                Some(Event::Return(_)) => _ = open.pop(),
                _ => {}
            }
        }
        Self { open: open.into_iter().filter_map(|(_, line)| line).collect(), ..calls }
    }
}
