//! What the code made of one row, when each inner call got its right answer.

use trace::{Frame, Limits, Stop};

use super::{MOST_CALLS, Row, Rows, Table, known};
use crate::harness::report::WIDTH;

pub struct Tried {
    pub row: Row<'static>,
    /// Its own calls of the function, and what each gave.
    pub calls: Vec<String>,
    pub results: Vec<String>,
    /// The rows that it needed, at any depth.
    pub needs: Vec<String>,
    /// Whether the table answered all its own calls.
    pub is_trusted: bool,
    pub is_endless: bool,
    pub gave: String,
    pub is_right: bool,
}

impl Tried {
    /// `None` if it needs too many calls to tell anything.
    pub fn new(table: &Table, rows: &Rows, &row: &Row<'static>) -> Option<Self> {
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
        Some(Self {
            row,
            calls: own.iter().map(|it| it.call.typed()).collect(),
            results: own.iter().map(|it| it.result.clone().unwrap_or_default()).collect(),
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

    pub fn repeats(&self) -> bool {
        self.calls.iter().any(|call| call == self.row.call)
    }

    /// Whether both were told the same by their calls.
    pub fn heard_as(&self, other: &Self) -> bool {
        !self.calls.is_empty() && self.results == other.results
    }

    fn cells(&self) -> [String; 6] {
        let inside = |call: &str| call[call.find('(').unwrap_or(0) + 1..call.len() - 1].to_owned();
        let calls = Vec::from_iter(self.calls.iter().map(|it| inside(it))).join(" and ");
        let calls = if self.calls.is_empty() { "none".into() } else { calls };
        let mark = if self.is_right && !self.repeats() { "" } else { "←" };
        let (input, results) = (inside(self.row.call), self.results.join(" and "));
        [input, calls, results, self.gave.clone(), self.row.answer.into(), mark.into()]
    }
}

/// A table of these rows. The widest are left out until it fits the screen.
pub fn drawn(shown: &[&Tried]) -> String {
    let heads = ["input", "its calls", "which give", "you gave", "wanted", ""].map(String::from);
    let rows = Vec::from_iter([heads].into_iter().chain(shown.iter().map(|it| it.cells())));
    let width = |at: usize| rows.iter().map(|row| row[at].chars().count() + 2).max().unwrap_or(0);
    let line = |cells: &[String; 6]| {
        let cells: String = (0..6).map(|at| format!("{:1$}", cells[at], width(at))).collect();
        format!("{}\n", cells.trim_end())
    };
    match (0..shown.len()).max_by_key(|&at| shown[at].cells().concat().len()) {
        _ if shown.iter().all(|it| it.is_right && !it.repeats()) => String::new(),
        Some(at) if (0..6).map(width).sum::<usize>() > WIDTH => {
            drawn(&[&shown[..at], &shown[at + 1..]].concat())
        }
        _ => rows.iter().map(line).collect(),
    }
}
