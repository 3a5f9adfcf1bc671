//! The notes' three questions, answered from a run in which each inner call gets its right answer.

use std::collections::HashSet;

use trace::{Frame, Limits, Stop};

use super::{LOOP_ALLOWED, MOST_CALLS, Row, Rows, Table, known};
use crate::diagnosis::WRONG_ANSWER;
use crate::judge::trial;
use crate::{Failure, Questions};

/// The widest cell, and how many rows are shown.
const CELL: usize = 24;
const SHOWN: usize = 4;

/// What the code made of one row.
struct Tried {
    row: Row<'static>,
    /// Its own calls of the function, each with its result.
    calls: Vec<(String, String)>,
    /// The rows that it needed, at any depth.
    needs: Vec<String>,
    /// Whether the table answered all its own calls.
    is_trusted: bool,
    is_endless: bool,
    gave: String,
    is_right: bool,
}

/// Runs in place of a check, and ends in a failure that holds the answers.
pub fn ask() {
    let (stage, function) = (trial::stage().name, trial::trusted());
    let Some(table) = Table::find(&stage, &function) else {
        let lesson = format!(
            "The checks have no table of answers for `{function}`, so they cannot judge its base \
             case and its step apart. Solve this input on paper, and then follow your code."
        );
        return end(inventory::iter::<Table>()
            .find(|it| !it.text.contains(LOOP_ALLOWED))
            .map(|_| Questions { lesson, ..Questions::default() }));
    };
    let rows = table.rows("");
    if rows.remarks.contains(&LOOP_ALLOWED) {
        return end(None);
    }
    trace::probe::trust(known);
    let tried: Vec<Tried> = rows.all.iter().flat_map(|row| Tried::new(table, &rows, row)).collect();
    end(Some(answers(&function, &tried)));
}

fn end(questions: Option<Questions>) {
    Failure { questions, ..Failure::new(WRONG_ANSWER) }.raise()
}

impl Tried {
    /// `None` if it needs too many calls to tell anything.
    fn new(table: &Table, rows: &Rows, &row: &Row<'static>) -> Option<Self> {
        let limits = Limits { calls: MOST_CALLS / 10, ..Limits::default() };
        let (result, recording) = trace::record(limits, || table.answer(row.call));
        let frames = recording.frames();
        let is_own = |frame: &&Frame| frame.call.function == table.function;
        let (mut own, mut waiting) =
            (Vec::new(), Vec::from_iter(frames.iter().flat_map(|it| &it.inside)));
        while let Some(frame) = waiting.pop() {
            if is_own(&frame) { own.insert(0, frame) } else { waiting.extend(&frame.inside) }
        }
        let inner = own.iter().flat_map(|frame| frame.all()).filter(is_own);
        let shown = |it: &&Frame| (it.call.typed(), it.result.clone().unwrap_or_default());
        Some(Self {
            row,
            calls: own.iter().map(shown).collect(),
            needs: inner.filter(|it| known(&it.call).is_some()).map(|it| it.call.typed()).collect(),
            is_trusted: own.iter().all(|it| known(&it.call).is_some() && it.inside.is_empty()),
            is_endless: result == Err(Stop::TooDeep),
            is_right: result.as_ref().is_ok_and(|got| rows.agree(row.answer, got)),
            gave: match result {
                Ok(got) => got,
                Err(Stop::TooManyCalls) => return None,
                Err(Stop::Panicked(panic)) if panic.is_todo() => "todo!()".into(),
                Err(Stop::TooDeep) => "no end".into(),
                Err(_) => "a panic".into(),
            },
        })
    }

    fn repeats(&self) -> bool {
        self.calls.iter().any(|call| call.0 == self.row.call)
    }

    fn cells(&self) -> [String; 5] {
        let inside = |call: &str| call[call.find('(').unwrap_or(0) + 1..call.len() - 1].to_owned();
        let list =
            |all: Vec<String>| if all.is_empty() { "none".into() } else { all.join(" and ") };
        let calls = list(self.calls.iter().map(|it| inside(&it.0)).collect());
        let results = self.calls.iter().map(|it| it.1.clone()).collect::<Vec<_>>().join(" and ");
        [inside(self.row.call), calls, results, self.gave.clone(), self.row.answer.into()]
    }
}

fn answers(function: &str, tried: &[Tried]) -> Questions {
    let (direct, stepping): (Vec<&Tried>, Vec<_>) =
        tried.iter().partition(|it| it.calls.is_empty());
    if stepping.is_empty() {
        let lesson = format!(
            "No call of `{function}` from inside itself was seen, so its base case and its step \
             cannot be judged apart. If a helper recurses, the checks do not know what it \
             should give. Read the calls: which is the first that does not do what you meant?"
        );
        return Questions { lesson, ..Questions::default() };
    }
    let steps = Vec::from_iter(stepping.into_iter().filter(|it| it.is_trusted && !it.repeats()));
    let wrong = |all: &[&Tried]| all.iter().filter(|it| !it.is_right).count();
    let base = match (wrong(&direct), direct.len()) {
        (_, 0) => ('✗', "no input is answered without a call".into()),
        (1, 1) => ('✗', "wrong on the 1 input that it answers with no call".into()),
        (0, all) => ('✓', format!("right on the {} that it answers with no call", inputs(all))),
        (bad, all) => {
            ('✗', format!("wrong on {bad} of the {} that it answers with no call", inputs(all)))
        }
    };
    let stuck = endless(tried);
    let progress = match stuck {
        None => ('✓', "the calls always lead to an input that needs no call".into()),
        Some(it) if it.repeats() => {
            ('✗', format!("{} calls itself with the same input", it.row.call))
        }
        Some(it) if it.is_endless => ('✗', format!("the calls from {} go too deep", it.row.call)),
        Some(it) => ('✗', format!("the calls from {} go round in a circle", it.row.call)),
    };
    let step = match (wrong(&steps), steps.len()) {
        (_, 0) => ('·', "not judged: no call is on another input of the checks".into()),
        (0, all) => ('✓', format!("right on {}, given right answers from its calls", inputs(all))),
        (bad, all) => {
            ('✗', format!("wrong on {bad} of {}, given right answers from its calls", inputs(all)))
        }
    };

    let judged = Vec::from_iter(tried.iter().filter(|it| it.is_trusted && !it.is_endless));
    let is_explained = tried.iter().all(|it| it.is_right || it.calls.is_empty());
    let first = judged.iter().copied().find(|it| !it.is_right);
    let same_results = |one: &Tried, other: &Tried| {
        !one.calls.is_empty()
            && one.calls.iter().map(|it| &it.1).eq(other.calls.iter().map(|it| &it.1))
    };
    let mut right =
        Vec::from_iter(judged.iter().copied().filter(|it| it.is_right && !it.repeats()).take(60));
    right.sort_by_key(|it| {
        first.map(|bad| {
            (!same_results(bad, it), it.calls.len() != bad.calls.len(), it.gave != bad.gave)
        })
    });
    let lesson = match (base.0, progress.0, step.0, first) {
        ('✗', '✓', '✓', Some(bad)) if is_explained && wrong(&direct) == 1 => {
            format!("Your step is right; only {} is left.", bad.row.call)
        }
        ('✗', '✓', '✓', _) => {
            "Your step is right on those inputs. Look at the marked rows, where it makes no call."
                .into()
        }
        (_, '✗', ..) => "Which inputs need no call? Does each call come nearer to one?".into(),
        (.., Some(bad)) if bad.calls.is_empty() => {
            "Start with the first marked row. Does it need a call, or another answer?".into()
        }
        (.., Some(bad)) => match right
            .iter()
            .find(|it| same_results(bad, it) && it.gave == bad.gave)
        {
            Some(_) => {
                "Your code gives the same for two of these, yet they need different answers. What \
                        else must your step look at, or what more must the calls tell it?"
                    .into()
            }
            None => "In a marked row, how can the wanted answer be made from what the calls give?"
                .into(),
        },
        _ => "So the fault needs other inputs than those, such as the one above.".into(),
    };
    let wrongs = judged.iter().copied().filter(|it| !it.is_right).take(SHOWN / 2);
    let mut shown = Vec::from_iter(wrongs.chain(stuck.filter(|it| it.is_right && it.repeats())));
    shown.extend(right.into_iter().take(if shown.is_empty() { 0 } else { SHOWN - shown.len() }));
    shown.sort_by_key(|it| tried.iter().position(|other| other.row.call == it.row.call));
    let lines = [("base", base), ("progress", progress), ("step", step)];
    let lines = lines.map(|(name, (mark, words))| format!("{mark} {name:<9} {words}\n"));
    Questions { lines: lines.concat(), table: drawn(&shown), lesson }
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

fn drawn(shown: &[&Tried]) -> String {
    let heads = ["input", "its calls", "which give", "you gave", "wanted"].map(String::from);
    let mut rows = Vec::from_iter(
        shown.iter().map(|it| (it.cells(), if it.is_right && !it.repeats() { "" } else { "←" })),
    );
    rows.retain(|(cells, _)| cells.iter().all(|cell| cell.len() <= CELL));
    rows.splice(..0, (!rows.is_empty()).then_some((heads, "")));
    let width = |at: usize| rows.iter().map(|row| row.0[at].chars().count() + 2).max().unwrap_or(0);
    let line = |(cells, mark): &([String; 5], &str)| {
        let cells: String = (0..5).map(|at| format!("{:1$}", cells[at], width(at))).collect();
        format!("{}\n", (cells + mark).trim_end())
    };
    rows.iter().map(line).collect()
}

fn inputs(count: usize) -> String {
    format!("{count} input{}", if count == 1 { "" } else { "s" })
}
