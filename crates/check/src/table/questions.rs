//! The notes' three questions, answered from a run in which each inner call gets its right answer.

use std::collections::HashSet;

use super::tried::{Tried, drawn};
use super::{LOOP_ALLOWED, Table, known};
use crate::diagnosis::WRONG_ANSWER;
use crate::judge::trial;
use crate::{Failure, Questions};

/// How many rows are shown.
const SHOWN: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Yes,
    No,
    NotJudged,
}

use Answer::{No, NotJudged, Yes};

/// Runs in place of a check, and ends in a failure that holds the answers.
pub fn ask() {
    Failure { questions: questions(&trial::trusted()), ..Failure::new(WRONG_ANSWER) }.raise()
}

/// `None` where recursion is not asked for.
fn questions(function: &str) -> Option<Questions> {
    let only = |lesson| Questions { lesson, ..Questions::default() };
    let Some(table) = Table::find(&trial::stage().name, function) else {
        inventory::iter::<Table>().find(|it| !it.text.contains(LOOP_ALLOWED))?;
        return Some(only(format!(
            "The checks have no table of answers for `{function}`, so they cannot judge its base \
             case and its step apart. Solve this input on paper, and then follow your code."
        )));
    };
    let rows = Some(table.rows("")).filter(|it| !it.remarks.contains(&LOOP_ALLOWED))?;
    trace::probe::trust(known);
    let tried: Vec<Tried> = rows.all.iter().flat_map(|row| Tried::new(table, &rows, row)).collect();
    if tried.iter().all(|it| it.calls.is_empty()) {
        return Some(only(format!(
            "No call of `{function}` from inside itself was seen, so its base case and its step \
             cannot be judged apart. If a helper recurses, the checks do not know what it \
             should give. Read the calls: which is the first that does not do what you meant?"
        )));
    }
    let stuck = endless(&tried);
    let answers = [("base", base(&tried)), ("progress", progress(stuck)), ("step", step(&tried))];
    let line = |(name, (answer, words)): &(&str, (Answer, String))| {
        format!("{} {name:<9} {words}\n", ['✓', '✗', '·'][*answer as usize])
    };
    let shown = telling(&tried, stuck);
    Some(Questions {
        lines: answers.iter().map(line).collect(),
        table: drawn(&shown),
        lesson: lesson(answers.map(|it| it.1.0), &tried, &shown),
    })
}

fn base(tried: &[Tried]) -> (Answer, String) {
    let bases = tried.iter().filter(|it| it.calls.is_empty());
    let otherwise = (No, "no input is answered without a call".into());
    score(bases.collect(), "that it answers with no call").unwrap_or(otherwise)
}

fn progress(stuck: Option<&Tried>) -> (Answer, String) {
    let fault = match stuck {
        None => return (Yes, "the calls always lead to an input that needs no call".into()),
        Some(it) if it.repeats() => format!("{} calls itself with the same input", it.row.call),
        Some(it) if it.is_endless => format!("the calls from {} go too deep", it.row.call),
        Some(it) => format!("the calls from {} go round in a circle", it.row.call),
    };
    (No, fault)
}

fn step(tried: &[Tried]) -> (Answer, String) {
    let steps = tried.iter().filter(|it| !it.calls.is_empty() && it.is_trusted && !it.repeats());
    let otherwise = (NotJudged, "not judged: no call is on another input of the checks".into());
    score(steps.collect(), "tried, when its calls are right").unwrap_or(otherwise)
}

/// `None` if there are no rows to judge by.
fn score(rows: Vec<&Tried>, which: &str) -> Option<(Answer, String)> {
    match (rows.iter().filter(|it| !it.is_right).count(), rows.len()) {
        (_, 0) => None,
        (0, 1) => Some((Yes, format!("right on the 1 input {which}"))),
        (_, 1) => Some((No, format!("wrong on the 1 input {which}"))),
        (0, all) => Some((Yes, format!("right on the {all} inputs {which}"))),
        (wrong, all) => Some((No, format!("wrong on {wrong} of the {all} inputs {which}"))),
    }
}

/// The smallest wrong rows, and the right ones that are most like the first, in the table's order.
fn telling<'a>(tried: &'a [Tried], stuck: Option<&'a Tried>) -> Vec<&'a Tried> {
    let judged = || tried.iter().filter(|it| it.is_trusted && !it.is_endless);
    let mut shown = Vec::from_iter(judged().filter(|it| !it.is_right).take(SHOWN / 2));
    let mut right = Vec::from_iter(judged().filter(|it| it.is_right && !it.repeats()).take(60));
    if let Some(bad) = shown.first() {
        right.sort_by_key(|it| {
            (!bad.heard_as(it), it.calls.len() != bad.calls.len(), it.gave != bad.gave)
        });
    }
    shown.extend(stuck.filter(|it| it.is_right && it.repeats()));
    shown.extend(right.into_iter().take(SHOWN - shown.len()));
    shown.sort_by_key(|it| tried.iter().position(|other| other.row.call == it.row.call));
    shown
}

fn lesson(answers: [Answer; 3], tried: &[Tried], shown: &[&Tried]) -> String {
    let is_twin = |it: &Tried, bad: &Tried| it.is_right && bad.heard_as(it) && it.gave == bad.gave;
    let words = match (answers, shown.iter().find(|it| !it.is_right)) {
        ([No, Yes, Yes], Some(bad)) if tried.iter().filter(|it| !it.is_right).count() == 1 => {
            return format!("Your step is right; only {} is left.", bad.row.call);
        }
        ([No, Yes, Yes], _) => {
            "Your step is right on those inputs. Look at where it makes no call."
        }
        ([_, No, _], _) => "Which inputs need no call? Does each call come nearer to one?",
        (_, None) => "So the fault needs other inputs than those, such as the one above.",
        (_, Some(_)) if drawn(shown).is_empty() => {
            "How can an answer be made from what the calls give?"
        }
        (_, Some(bad)) if bad.calls.is_empty() => {
            "Start with the first marked row. Does it need a call, or another answer?"
        }
        (_, Some(bad)) if shown.iter().any(|it| is_twin(it, bad)) => {
            "Your code gives the same for two of these, yet they need different answers. What else \
             must your step look at, or what more must the calls tell it?"
        }
        _ => "In a marked row, how can the wanted answer be made from what the calls give?",
    };
    words.into()
}

/// The smallest row from which the calls never reach an answer.
fn endless(tried: &[Tried]) -> Option<&Tried> {
    let mut open: HashSet<&str> = tried.iter().map(|it| it.row.call).collect();
    loop {
        let ends =
            |it: &&Tried| !it.is_endless && it.needs.iter().all(|need| !open.contains(&**need));
        let ending =
            Vec::from_iter(tried.iter().filter(|it| open.contains(it.row.call)).filter(ends));
        if ending.is_empty() {
            return tried.iter().find(|it| open.contains(it.row.call));
        }
        ending.into_iter().for_each(|it| _ = open.remove(it.row.call));
    }
}
