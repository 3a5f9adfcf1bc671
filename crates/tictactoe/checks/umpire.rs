//! Watches a search, and names what went wrong with its score.

use std::fmt::Display;

use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Failure};
use tictactoe_kit::referee::{self, Log};
use tictactoe_kit::{Board, Player};
use trace::Counts;

use super::known::Known;

const MISSING_UNDO: Diagnosis = Diagnosis::new(
    "missing undo",
    "All the calls share one board. Take each move back straight after its recursive call, \
     before any `return` or `break`.",
);

const FLIPPED_SIGN: Diagnosis = Diagnosis::new(
    "flipped sign",
    "A score is from X's side, whoever is to move: above 0 if X wins, and below 0 if O does.",
);

const DRAW_BEFORE_WIN: Diagnosis = Diagnosis::new(
    "draw tested before a win",
    "The ninth move can make a line. A full board is a draw only if nobody has won.",
);

const MAX_ON_BOTH_TURNS: Diagnosis = Diagnosis::new(
    "max on both turns",
    "O was given the move that is best for X. On O's turn, keep the smallest score.",
);

const MIN_ON_X_TURN: Diagnosis = Diagnosis::new(
    "min on X's turn",
    "X was given the move that is best for O. On X's turn, keep the largest score.",
);

const BAD_START: Diagnosis = Diagnosis::new(
    "starting score never beaten",
    "No move has this score. Start the best so far below every real score for X, and above \
     every one for O, so that the first move replaces it.",
);

pub const PLAYS_ON: Diagnosis = Diagnosis::new(
    "plays on after the end",
    "A game is over once someone has a line, even with cells to spare. That is a base case.",
);

pub const OUT_OF_TURN: Diagnosis = Diagnosis::new(
    "move out of turn",
    "A player moved twice running. Play the move as `player`, and make the recursive call \
     for `player.opponent()`.",
);

/// What a search did, apart from its answer.
pub struct Search<'a> {
    pub known: &'a Known,
    pub counts: Counts,
    pub log: Log,
}

/// A call as a failure shows it. `more` is any arguments after the player.
pub fn call(function: &str, known: &Known, more: &str) -> String {
    format!("{function}({:?}, {}{more})", known.board, known.board.turn())
}

/// Runs a search in a trial that has begun, and fails if it leaves the board changed.
pub fn watch<'a, T>(
    known: &'a Known,
    run: impl FnOnce(&mut Board, Player) -> T,
) -> (T, Search<'a>) {
    let mut after = known.board.clone();
    referee::show(&after);
    let (answer, log) = referee::watch(|| run(&mut after, known.board.turn()));
    if after != known.board {
        let expected = format!("the board left as {:?}", known.board);
        Failure::new(MISSING_UNDO).expected(expected).got(format!("{after:?}")).raise();
    }
    (answer, Search { known, counts: trace::counts(), log })
}

/// The board, and what each move is `worth`, given its rating.
pub fn picture(known: &Known, worth: fn(i32) -> i32) -> String {
    let moves = known.moves.iter().map(|&(at, rating)| format!("{at} → {}", worth(rating)));
    let moves = moves.collect::<Vec<_>>().join(", ");
    let state = match known.is_over() {
        true => "the game is over".into(),
        false => format!("{} to move (cell → worth): {moves}", known.board.turn()),
    };
    known.board.to_string().replacen('\n', &format!("    {state}\n"), 1)
}

/// Why a finished game got the wrong score, if it is a known way to go wrong.
pub fn misread_ending(known: &Known, got: i32) -> Option<Diagnosis> {
    let has_room = format!("{:?}", known.board).contains('.');
    match (known.score(), got.signum()) {
        (1, -1) | (-1, 1) => Some(FLIPPED_SIGN),
        (1, 0) if !has_room => Some(DRAW_BEFORE_WIN),
        _ => None,
    }
}

impl Search<'_> {
    /// How many moves it tried. One that keeps its own kind of board is measured by its calls.
    pub fn work(&self) -> u64 {
        if self.log.moves > 0 { self.log.moves } else { self.counts.calls.saturating_sub(1) }
    }

    /// Names the mistake behind a wrong score. `worth` turns a rating into such a score.
    pub fn diagnose(&self, got: i32, worth: fn(i32) -> i32) -> Diagnosis {
        let known = self.known;
        if known.is_over() && self.log.moves > 0 {
            return PLAYS_ON;
        } else if known.is_over() {
            return misread_ending(known, got).unwrap_or(WRONG_ANSWER);
        } else if self.log.out_of_turn {
            return OUT_OF_TURN;
        }
        let scores: Vec<i32> = known.moves.iter().map(|&(_, rating)| worth(rating)).collect();
        match known.board.turn() {
            Player::O if scores.iter().max() == Some(&got) => MAX_ON_BOTH_TURNS,
            Player::X if scores.iter().min() == Some(&got) => MIN_ON_X_TURN,
            _ if scores.contains(&got) => WRONG_ANSWER,
            _ if got == -worth(known.rating) => FLIPPED_SIGN,
            _ => BAD_START,
        }
    }

    pub fn fail(
        &self,
        diagnosis: Diagnosis,
        expected: impl Display,
        got: impl Display,
        worth: fn(i32) -> i32,
    ) -> ! {
        let picture = picture(self.known, worth);
        Failure::new(diagnosis).expected(expected).got(got).picture(picture).raise()
    }
}
