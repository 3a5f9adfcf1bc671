//! A recording as an indented tree of calls and steps.

use std::fmt;

use crate::value::short;
use crate::{Event, Recording, StepKind};

/// Deeper lines show their depth as a number.
const DEEPEST_INDENT: usize = 12;

/// Calls and steps, a line each. Printing marks the places where lines were left out.
#[derive(Clone, Debug)]
pub struct Tree {
    lines: Vec<Line>,
}

#[derive(Clone, Debug)]
struct Line {
    /// The index of its event.
    event: usize,
    depth: usize,
    text: String,
    /// A call that never returned.
    open: bool,
    shown: bool,
}

impl Recording {
    /// The whole tree, with each result beside its call.
    pub fn tree(&self) -> Tree {
        let mut lines: Vec<Line> = Vec::new();
        let mut open = Vec::new();
        for (index, event) in self.events.iter().enumerate() {
            let depth = open.len();
            let line = |text, open| Line { event: index, depth, text, open, shown: true };
            match event {
                Event::Call(call) => {
                    open.push(lines.len());
                    lines.push(line(call.to_string(), true));
                }
                Event::Step(step) => {
                    let flag = if step.kind == StepKind::Wrong { "   ← wrong" } else { "" };
                    lines.push(line(format!("{}{flag}", step.text), false));
                }
                Event::Return(result) => {
                    let Some(call) = open.pop() else { continue };
                    lines[call].open = false;
                    if let Some(result) = result {
                        lines[call].text += &format!(" → {}", short(result));
                    }
                }
            }
        }
        Tree { lines }
    }
}

impl Tree {
    /// At most `room` lines from the top: as many whole levels as fit.
    pub fn folded(mut self, room: usize) -> Self {
        let mut by_depth: Vec<&mut Line> = self.lines.iter_mut().collect();
        by_depth.sort_by_key(|line| line.depth);
        let first_hidden_level = by_depth.get(room).map_or(usize::MAX, |line| line.depth.max(2));
        for (rank, line) in by_depth.into_iter().enumerate() {
            line.shown = rank < room && line.depth < first_hidden_level;
        }
        self
    }

    /// At most `room` lines about the end of the run: its last lines, and the
    /// innermost of the calls that were waiting for them.
    pub fn ending(mut self, room: usize) -> Self {
        let mut latest_first: Vec<_> = self.lines.iter_mut().rev().enumerate().collect();
        latest_first.sort_by_key(|(age, line)| !(line.open || *age < room / 2));
        for (rank, (_, line)) in latest_first.into_iter().enumerate() {
            line.shown = rank < room;
        }
        self
    }

    /// At most `room` lines about one call: itself with a `remark`, what it did, and its callers.
    pub fn around(mut self, event: usize, remark: &str, room: usize) -> Self {
        let Some(at) = self.lines.iter().position(|line| line.event == event) else { return self };
        let depth = self.lines[at].depth;
        let inside = (at + 1..self.lines.len()).take_while(|&line| self.lines[line].depth > depth);
        // A call that only hands its work to a helper shows nothing by itself.
        let name = |line: usize| self.lines[line].text.split('(').next();
        let mut own =
            Vec::from_iter(inside.clone().filter(|&line| self.lines[line].depth == depth + 1));
        if own.iter().all(|&line| name(line) != name(at)) {
            own = inside.collect();
            own.sort_by_key(|&line| self.lines[line].depth);
        }
        let caller = |depth| self.lines[..at].iter().rposition(|line| line.depth == depth);
        let callers = (0..depth).rev().filter_map(caller);
        let shown: Vec<usize> = [at].into_iter().chain(own).chain(callers).take(room).collect();
        for (index, line) in self.lines.iter_mut().enumerate() {
            line.shown = shown.contains(&index);
        }
        self.lines[at].text += &format!("   ← {remark}");
        self
    }

    /// Only the calls that never returned, and of those the ones at `depths`.
    pub fn stack(mut self, depths: std::ops::Range<usize>) -> Self {
        self.lines.retain(|line| line.open);
        for line in &mut self.lines {
            line.shown = depths.contains(&line.depth);
        }
        self
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut in_gap = false;
        for Line { depth, text, shown, .. } in &self.lines {
            let indent = match depth {
                ..=DEEPEST_INDENT => "│ ".repeat(*depth),
                _ => format!("{}[{depth}] ", "│ ".repeat(DEEPEST_INDENT)),
            };
            if *shown {
                writeln!(f, "{indent}{text}")?;
            } else if !in_gap {
                writeln!(f, "{indent}…")?;
            }
            in_gap = !shown;
        }
        Ok(())
    }
}
