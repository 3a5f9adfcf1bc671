//! Finds where a failure first shows.

use std::collections::HashSet;

use super::parts::{Beat, Fault, Kind, Node, Story};
use crate::run::Culprit;

/// A runaway that never repeats itself opens this many calls down, enough to show a pattern.
const PATTERN: usize = 8;

const WRONG_CALL: &str = "This is the first call that is known to be wrong.";
const WRONG_STEP: &str = "This is the first step known to be wrong. Go back to see what led to it.";
const REPEAT: &str = "This call shows the same arguments as one that is waiting for it. \
                      Look at what should have changed on the way down.";
const RUNAWAY: &str = "None of these calls ever returns. Step forward, and see whether \
                       the arguments come nearer to a base case, or pass it.";
const ERROR: &str = "This call is the first to return the error. Go back to see what led to it.";
const RESULT: &str = "The failure first shows when this call returns. \
                      Compare what it did with what was expected, and go back to see why.";
const END: &str = "The failure first shows where the run stops. Go back to see what led to it.";
const STOP: &str = "The run stopped inside this call. Go back to see how it got its values.";

impl Story {
    /// If no beat is to blame, the story gains a last one, which says that the run stops.
    pub(super) fn blame(&mut self, culprit: Culprit, first_wrong: Option<usize>) -> Fault {
        let at = |advice| move |position| Fault { position, advice };
        let unfinished = self.nodes.iter().rposition(|node| node.end.is_none()).unwrap_or(0);
        let wrong_step = self.beats.iter().position(|beat| beat.kind == Kind::Wrong);
        let wrong_step = wrong_step.map(|index| index + 1).map(at(WRONG_STEP));
        let runaway = if culprit == Culprit::Runaway { self.runaway() } else { None };
        let faults = [wrong_step, runaway, first_wrong.map(at(WRONG_CALL))];
        let first = faults.into_iter().flatten().min_by_key(|fault| fault.position);
        let returned = self.first_error().map(at(ERROR)).or(self.last_return().map(at(RESULT)));
        if let Some(fault) = first.or(returned.filter(|_| unfinished == 0)) {
            return fault;
        }
        let text = "the run stops here".into();
        self.beats.push(Beat { kind: Kind::Wrong, text, call: unfinished, ..Beat::default() });
        at(if unfinished == 0 { END } else { STOP })(self.beats.len())
    }

    fn runaway(&self) -> Option<Fault> {
        let open: Vec<&Node> = self.nodes[1..].iter().filter(|node| node.end.is_none()).collect();
        let mut seen = HashSet::new();
        let repeats = |node: &&&Node| {
            // Values that are left out or cut off may differ.
            let call = self.call_text(node);
            !seen.insert(call) && !call.ends_with("()") && !call.contains('…')
        };
        let (node, advice) = match open.iter().find(repeats) {
            Some(node) => (node, REPEAT),
            None => (open.get(PATTERN - 1)?, RUNAWAY),
        };
        Some(Fault { position: node.start, advice })
    }

    /// If the run ends with an error being passed up from call to call, where that began.
    fn first_error(&self) -> Option<usize> {
        let is_error = |node: &&Node| node.result.as_ref().is_some_and(|it| it.starts_with("Err("));
        let last_inside = |node: &&Node| node.children.last().map(|&child| &self.nodes[child]);
        let last_calls = std::iter::successors(Some(&self.nodes[0]), last_inside);
        last_calls.skip(1).take_while(is_error).last()?.end
    }

    /// Where the code in the source last gave its answer. With no source, the failure may
    /// come from code that is not traced.
    fn last_return(&self) -> Option<usize> {
        let mut outermost = self.nodes[0].children.iter().map(|&child| &self.nodes[child]);
        outermost.rfind(|node| self.beats[node.start - 1].line.is_some())?.end
    }
}
