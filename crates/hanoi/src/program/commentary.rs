//! Asks the referee to check each move as it is made, and prints it.

use program::{Console, Result, ensure};

use crate::referee::Board;
use crate::{Move, Peg};

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Each move in words, and the towers after it
    #[default]
    Lecture,
    /// A line `disk from to` for each move
    Moves,
    /// One object, with a list of the moves
    Json,
}

/// Prints one game, move by move.
pub struct Commentary<'a> {
    board: Board,
    format: Format,
    count: u64,
    console: &'a mut Console,
}

impl<'a> Commentary<'a> {
    pub fn open(board: Board, format: Format, console: &'a mut Console) -> Self {
        let (disks, pegs) = (board.disks(), board.pegs().len());
        match format {
            Format::Lecture => writeln!(console, "{board}"),
            Format::Moves => {}
            Format::Json => write!(console, r#"{{"disks":{disks},"pegs":{pegs},"moves":["#),
        }
        Self { board, format, count: 0, console }
    }

    pub fn see(&mut self, step: Move<Peg>) {
        let Self { board, format, count, console } = self;
        *count += 1;
        if let Err(foul) = board.play_to_solve(step) {
            console.stop(format!("move {count} breaks the rules: {foul}"));
        }
        let (disk, from, to) = (step.disk, board.label(step.from), board.label(step.to));
        match format {
            Format::Lecture => writeln!(console, "{}\n{board}", Move { disk, from, to }),
            Format::Moves => writeln!(console, "{disk} {from} {to}"),
            Format::Json => {
                let comma = if *count > 1 { "," } else { "" };
                write!(console, r#"{comma}{{"disk":{disk},"from":"{from}","to":"{to}"}}"#);
            }
        }
    }

    pub fn close(self) -> Result<()> {
        let Self { board, format, count, console, .. } = self;
        let goal = Peg(board.pegs().len() - 1);
        let solved = board.pile(goal).len() == board.disks() as usize;
        ensure!(solved, "the solver stopped after {count} moves, at {board:#}");
        match format {
            Format::Lecture if count > 0 => writeln!(console, "Puzzle complete"),
            Format::Lecture | Format::Moves => {}
            Format::Json => writeln!(console, r#"],"count":"{count}"}}"#),
        }
        Ok(())
    }
}
