//! Has the referee check each move as it is made, and prints it.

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

/// The telling of one game.
pub struct Commentary<'a> {
    board: Board,
    format: Format,
    /// A game makes the same few moves over and over, so each is spelt out only once.
    /// They are in the order of their `from`, then their `to`, then their `disk`.
    spelt: Vec<String>,
    count: u64,
    console: &'a mut Console,
}

impl Format {
    fn spell(self, step @ Move { disk, from, to }: Move<char>) -> String {
        match self {
            Self::Lecture => format!("{step}\n"),
            Self::Moves => format!("{disk} {from} {to}\n"),
            Self::Json => format!(r#"{{"disk":{disk},"from":"{from}","to":"{to}"}}"#),
        }
    }
}

impl<'a> Commentary<'a> {
    pub fn open(board: Board, format: Format, console: &'a mut Console) -> Self {
        let (disks, pegs) = (board.disks(), board.pegs().len());
        match format {
            Format::Lecture => writeln!(console, "{board}"),
            Format::Moves => {}
            Format::Json => write!(console, r#"{{"disks":{disks},"pegs":{pegs},"moves":["#),
        }
        let mut spelt = Vec::new();
        for from in board.pegs().map(|peg| board.label(peg)) {
            for to in board.pegs().map(|peg| board.label(peg)) {
                spelt.extend((1..=disks).map(|disk| format.spell(Move { disk, from, to })));
            }
        }
        Self { board, format, spelt, count: 0, console }
    }

    #[inline(always)]
    pub fn see(&mut self, step: Move<Peg>) {
        let Self { board, format, spelt, count, console } = self;
        *count += 1;
        if let Err(foul) = board.play(step) {
            console.stop(format!("move {count} breaks the rules: {foul}"));
        }
        if *format == Format::Json && *count > 1 {
            console.write_bytes(b",");
        }
        let route = step.from.0 * board.pegs().len() + step.to.0;
        let place = route * board.disks() as usize + step.disk as usize - 1;
        console.write_bytes(spelt[place].as_bytes());
        if *format == Format::Lecture {
            writeln!(console, "{board}");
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
