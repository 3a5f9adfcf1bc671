//! Reads boards and moves from a search's calls, once it has failed.

use check::Diagnosis;
use tictactoe_kit::Board;
use trace::{Call, Frame, StepKind};

use super::known::{self, Known};

/// A mistake, and the call that shows it.
pub struct Finding {
    pub diagnosis: Diagnosis,
    pub evidence: String,
}

impl From<Diagnosis> for Finding {
    fn from(diagnosis: Diagnosis) -> Self {
        Self { diagnosis, evidence: String::new() }
    }
}

/// What `find` makes of the first call that it makes anything of, innermost first.
pub fn first<T>(find: impl Fn(&Frame) -> Option<T>) -> Option<T> {
    check::calls().iter().flat_map(Frame::all).find_map(find)
}

pub fn argument<'a>(call: &'a Call, name: &str) -> Option<&'a str> {
    Some(&call.arguments.iter().find(|argument| argument.name == name)?.value)
}

pub fn board(call: &Call) -> Option<Board> {
    call.arguments.iter().find_map(|argument| argument.value.parse().ok())
}

/// The answers for a call's board, if the table has them and it is that player's turn.
pub fn known(call: &Call) -> Option<Known> {
    let known = known::find(&board(call)?)?;
    let in_turn = argument(call, "player").is_none_or(|it| it == known.board.turn().to_string());
    (in_turn || known.is_over()).then_some(known)
}

/// How many moves a call played itself.
pub fn moves_played(frame: &Frame) -> usize {
    frame.steps.iter().filter(|step| step.kind == StepKind::Made).count()
}

/// Each cell that a call tried, with the call of itself that it made for it. This is `None` for
/// a search of another shape, such as one that works through a helper or plays to look ahead.
pub fn replies(frame: &Frame) -> Option<Vec<(usize, &Frame)>> {
    let before = board(&frame.call)?;
    let mut replies = Vec::new();
    for inner in &frame.inside {
        if inner.call.function == frame.call.function {
            let after = board(&inner.call)?;
            let changed: Vec<_> = (0..9).filter(|&at| before.get(at) != after.get(at)).collect();
            let [cell] = changed[..] else { return None };
            replies.push((cell, inner));
        } else if inner.all().into_iter().any(|helper| moves_played(helper) > 0) {
            return None;
        }
    }
    (!replies.is_empty() && replies.len() == moves_played(frame)).then_some(replies)
}

/// `tried 1 of its 3 free cells: [5]`
pub fn cells_tried(replies: &[(usize, &Frame)], known: &Known) -> String {
    let mut cells: Vec<_> = replies.iter().map(|&(cell, _)| cell).collect();
    cells.dedup();
    format!("tried {} of its {} free cells: {cells:?}", cells.len(), known.moves.len())
}
