//! Finds the first call with a wrong score, and says what its own calls show about it.

use check::Diagnosis;
use check::diagnosis::WRONG_ANSWER;
use tictactoe_kit::Player;
use trace::{Call, Frame};

use super::calls::{self, Finding};
use super::known::Known;
use super::search::PLAYS_ON;

const DOES_NOT_FOLLOW: Diagnosis = Diagnosis::new(
    "score does not follow from the moves",
    "On X's turn a board is worth the largest of its moves' scores, and on O's turn the smallest. \
     The call shown gave something else.",
);

const UNTRIED: Diagnosis = Diagnosis::new(
    "best move never tried",
    "The call shown returned before it had tried every free cell. A cell that it did not try is \
     better for that player than every cell that it tried.",
);

/// A stage's function that gives a board a number.
pub struct Scoring {
    pub function: &'static str,
    /// Turns a rating into that number.
    pub worth: fn(i32) -> i32,
    /// The scores between which a call must be exact.
    pub bounds: fn(&Call) -> Option<(i32, i32)>,
    /// What to say if a finished game gets the wrong number.
    pub ending: Diagnosis,
}

/// The bounds of a function that is always exact.
pub fn unbounded(_: &Call) -> Option<(i32, i32)> {
    Some((i32::MIN, i32::MAX))
}

impl Scoring {
    /// What a call should return, for `Trial::expecting`.
    pub fn expected(&self, call: &Call) -> Option<String> {
        let (known, (low, high)) = self.question(call)?;
        let right = (self.worth)(known.rating);
        (low < right && right < high).then(|| right.to_string())
    }

    /// What the calls show, if one of them is known to be wrong.
    pub fn finding(&self) -> Option<Finding> {
        calls::first(|frame| {
            let (known, (low, high)) = self.question(&frame.call)?;
            let agree = |a: i32, b: i32| a.clamp(low, high) == b.clamp(low, high);
            let got = score(frame).filter(|&got| !agree(got, (self.worth)(known.rating)))?;
            Some(self.explain(frame, &known, got, agree).unwrap_or(WRONG_ANSWER.into()))
        })
    }

    fn question(&self, call: &Call) -> Option<(Known, (i32, i32))> {
        let bounds = (self.bounds)(call).filter(|(low, high)| low < high)?;
        (call.function == self.function).then(|| Some((calls::known(call)?, bounds)))?
    }

    fn explain(
        &self,
        frame: &Frame,
        known: &Known,
        got: i32,
        agree: impl Fn(i32, i32) -> bool,
    ) -> Option<Finding> {
        let finding = |diagnosis, fact: String| {
            Some(Finding { diagnosis, evidence: format!("{} → {got}\n{fact}", frame.call) })
        };
        if known.is_over() {
            let played = calls::moves_played(frame) > 0;
            let fact = format!("that game is over, and is worth {}", (self.worth)(known.rating));
            return finding(if played { PLAYS_ON } else { self.ending.clone() }, fact);
        }

        let replies = calls::replies(frame)?;
        let scores: Vec<i32> = replies.iter().map(|(_, it)| score(it)).collect::<Option<_>>()?;
        let (which, best) = match known.board.turn() {
            Player::X => ("largest", *scores.iter().max()?),
            Player::O => ("smallest", *scores.iter().min()?),
        };
        if !agree(got, best) {
            let fact = format!("its own calls gave {scores:?}, and the {which} is {best}");
            return finding(DOES_NOT_FOLLOW, fact);
        }
        // The call rightly chose among right scores, so the best was not among them.
        let is_right = |(&(cell, _), &score): (&(usize, &Frame), &i32)| {
            known.rating_of(cell).is_some_and(|rating| agree(score, (self.worth)(rating)))
        };
        if !replies.iter().zip(&scores).all(is_right) {
            return None;
        }
        finding(UNTRIED, format!("it {}", calls::cells_tried(&replies, known)))
    }
}

pub fn score(frame: &Frame) -> Option<i32> {
    frame.result.as_ref()?.parse().ok()
}
