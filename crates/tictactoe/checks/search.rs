//! Runs a search on a known board, and fails with a picture of that board.

use std::fmt::Display;

use check::{Diagnosis, Failure};
use tictactoe_kit::referee::{self, Log};
use tictactoe_kit::{Board, Player};
use trace::Counts;

use super::calls::Finding;
use super::known::Known;

const BOARD_CHANGED: Diagnosis = Diagnosis::new(
    "board left changed",
    "All the calls share one board, so each call must leave the board as it was. There must be a \
     `board.undo(cell)` for every `board.play(cell, player)`.",
);

pub const PLAYS_ON: Diagnosis = Diagnosis::new(
    "plays on after the end",
    "A game is over once someone has a line, even if some cells are still empty. No move comes \
     after that.",
);

const OUT_OF_TURN: Diagnosis = Diagnosis::new(
    "move out of turn",
    "X and O take turns, but a mark was played on a board where it was the other player's turn.",
);

/// What a search did, apart from its answer.
pub struct Search<'a> {
    pub known: &'a Known,
    pub counts: Counts,
    log: Log,
}

/// A call as a failure shows it. `more` is any arguments after the player.
pub fn call(function: &str, known: &Known, more: &str) -> String {
    format!("{function}({:?}, {}{more})", known.board, known.board.turn())
}

/// Runs a stage's function on an example, for the player whose turn it is.
pub fn example<T>(function: &str, run: fn(&mut Board, Player) -> T, board: &str) -> T {
    let mut board: Board = board.parse().expect("a game can reach the example");
    let player = board.turn();
    check::trying(format!("{function}({board:?}, {player})"));
    referee::show(&board);
    run(&mut board, player)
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
        Failure::new(BOARD_CHANGED).expected(expected).got(format!("{after:?}")).raise();
    }
    (answer, Search { known, counts: trace::counts(), log })
}

/// The board, and what each move is `worth`, given its rating.
pub fn picture(known: &Known, worth: fn(i32) -> i32) -> String {
    let moves = known.moves.iter().map(|&(at, rating)| format!("{at} → {}", worth(rating)));
    let moves = moves.collect::<Vec<_>>().join(", ");
    let state = match (known.is_over(), known.winner()) {
        (true, Some(winner)) => format!("{winner} has a line"),
        (true, None) => "the board is full, with no line".into(),
        (false, _) => format!("{} to move (cell → worth): {moves}", known.board.turn()),
    };
    known.board.to_string().replacen('\n', &format!("    {state}\n"), 1)
}

impl Search<'_> {
    /// How many moves it tried. One that keeps its own kind of board is measured by its calls.
    pub fn work(&self) -> u64 {
        if self.log.moves > 0 { self.log.moves } else { self.counts.calls.saturating_sub(1) }
    }

    /// Fails with a rule of the game that was broken, or else with the `finding`.
    pub fn fail(
        &self,
        finding: Finding,
        expected: impl Display,
        got: impl Display,
        picture: impl Display,
    ) -> ! {
        let Finding { diagnosis, evidence } = if self.known.is_over() && self.log.moves > 0 {
            PLAYS_ON.into()
        } else if self.log.out_of_turn {
            OUT_OF_TURN.into()
        } else {
            finding
        };
        let picture = format!("{picture}\n{evidence}");
        Failure::new(diagnosis).expected(expected).got(got).picture(picture.trim_end()).raise()
    }
}
