//! `cargo hanoi`: solve the puzzle, look up one move, or play it.

mod commentary;
mod companion;
mod nth;
mod play;
mod solve;

use std::fmt::Display;
use std::num::{IntErrorKind, ParseIntError};
use std::process::ExitCode;

use crate::smaller_puzzles::blame_wrong_call;
use crate::{EmptyPeg, Event, Illegal, Move, Peg, Spindle};

type Lecture<Towers> = fn(
    &mut Towers,
    u32,
    Spindle,
    Spindle,
    Spindle,
    &mut dyn FnMut(Move, &Towers),
) -> Result<(), Illegal>;
type Article<Stacks, Report> =
    fn(&mut Stacks, u32, Peg, Peg, Peg, &mut dyn FnMut(Report)) -> Result<(), EmptyPeg>;
type ManyPegs = fn(u32, usize, &mut dyn FnMut(Move<Peg>));

/// The functions of the stages, whether a student's or the reference's.
pub struct Stages<Towers, Stacks, Moves> {
    pub towers: fn(u32) -> Towers,
    pub move_disk: fn(&mut Towers, Spindle, Spindle) -> Result<Move, Illegal>,
    pub recursive: Lecture<Towers>,
    pub stacks: fn(u32) -> Stacks,
    pub three_stacks: Article<Stacks, Move<Peg>>,
    pub explicit_stack: Article<Stacks, Event>,
    pub nth_move: fn(u32, u64) -> Option<Move>,
    pub moves: fn(u32) -> Moves,
    pub many_pegs: ManyPegs,
}

/// The Tower of Hanoi
#[derive(clap::Parser)]
#[command(name = "hanoi", bin_name = "cargo hanoi")]
enum Command {
    Solve(solve::Solve),
    Nth(nth::Nth),
    Play(play::Play),
}

impl<Towers: Display, Stacks: 'static, Moves: Iterator<Item = Move>> Stages<Towers, Stacks, Moves> {
    pub fn main(&self) -> ExitCode {
        program::main(|command, console| match command {
            Command::Solve(solve) => {
                solve.run(self, console).inspect_err(|_| _ = blame_wrong_call())
            }
            Command::Nth(nth) => nth.run(self.nth_move, console),
            Command::Play(play) => play.run(self.towers, self.move_disk, console),
        })
    }
}

fn disks(text: &str) -> Result<u32, &'static str> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "that is far too many disks; the most is 64",
        _ => "give a whole number of disks, such as 3",
    })
}
