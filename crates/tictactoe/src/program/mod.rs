//! `cargo tictactoe`: analyse a board, count the games, or play one.

mod analyse;
mod census;
mod play;

use std::collections::HashSet;
use std::process::ExitCode;

use program::{Result, ensure};

use crate::{Board, Player, Tally};

type Search<T> = fn(&mut Board, Player) -> T;

/// The functions of the stages, whether a student's or the reference's.
pub struct Stages {
    pub winner: fn(&Board) -> Option<Player>,
    pub is_full: fn(&Board) -> bool,
    pub minimax: Search<i32>,
    pub best_move: Search<Option<usize>>,
    pub alpha_beta: fn(&mut Board, Player, i32, i32) -> i32,
    pub games: Search<Tally>,
    pub positions: Search<HashSet<Board>>,
}

/// Tic-tac-toe, played perfectly
#[derive(clap::Parser)]
#[command(name = "tictactoe")]
enum Command {
    Analyse(analyse::Analyse),
    Census(census::Census),
    Play(play::Play),
}

impl Stages {
    pub fn main(&self) -> ExitCode {
        program::main(|command, console| {
            console.if_too_deep = "make sure that each call is made on a board with one more mark";
            match command {
                Command::Analyse(analyse) => analyse.run(self, console),
                Command::Census(census) => census.run(self, console),
                Command::Play(play) => play.run(self, console),
            }
        })
    }

    /// How the game ended, in words, if it has.
    fn ending(&self, board: &Board) -> Option<String> {
        let won = (self.winner)(board).map(|side| format!("{side} has won."));
        won.or_else(|| (self.is_full)(board).then(|| "It is a draw.".into()))
    }

    /// The engine's move in an unfinished game.
    fn choose(&self, board: &Board) -> Result<usize> {
        let choice = search("best_move", board, self.best_move)?;
        let free = choice.filter(|&cell| cell < 9 && board.get(cell).is_none());
        free.ok_or_else(|| program::anyhow!("`best_move` gave {choice:?} for {board:?}"))
    }
}

/// Runs a stage's search for the player whose turn it is, and checks that it undoes its moves.
fn search<T>(name: &str, board: &Board, run: impl FnOnce(&mut Board, Player) -> T) -> Result<T> {
    let mut copy = board.clone();
    let result = run(&mut copy, board.turn());
    ensure!(copy == *board, "`{name}` was given {board:?} and left {copy:?}: undo every move");
    Ok(result)
}

/// A score in words.
fn outlook(score: i32) -> &'static str {
    match score {
        1.. => "X wins",
        0 => "a draw",
        ..0 => "O wins",
    }
}
