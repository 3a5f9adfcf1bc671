//! Runs a solver under the referee's eye, and prints each move as it is made.

use program::{Console, Result, bail, ensure};
use trace::StepKind;

use super::{Stages, companion};
use crate::Spindle::{Left, Middle, Right};
use crate::referee::{Board, MOST_DISKS, Notation};
use crate::{Event, Move, Peg};

/// Four thousand million moves on three pegs.
const MOST_TO_PRINT: u32 = 32;

/// Move N disks from the first peg to the last
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Solve {
    /// How many disks: up to 32 on three pegs, and 64 on more
    #[arg(value_name = "N", value_parser = super::disks)]
    disks: u32,
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    /// How many pegs, from 3 to 26
    #[arg(long, value_name = "K", default_value_t = 3, value_parser = pegs)]
    pegs: usize,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Method {
    #[default]
    Recursive,
    ThreeStacks,
    ExplicitStack,
    Iterator,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    /// Each move in words, and the towers after it
    #[default]
    Lecture,
    /// A line `disk from to` for each move
    Moves,
    Json,
}

/// Checks and prints the moves of one game.
struct Commentary<'a> {
    board: Board,
    format: Format,
    count: u64,
    console: &'a mut Console,
}

impl Solve {
    pub fn run<T, S: 'static, M: Iterator<Item = Move>>(
        self,
        stages: &Stages<T, S, M>,
        console: &mut Console,
    ) -> Result<()> {
        self.refuse_the_impossible()?;
        let Self { disks, method, pegs, format } = self;
        let notation = if pegs == 3 { Notation::Lecture } else { Notation::Pegs(pegs) };
        let mut game =
            Commentary { board: Board::new(notation, disks, Peg::A), format, count: 0, console };
        // The article counts disks from the largest.
        let renumbered =
            |step: Move<Peg>| Move { disk: (disks + 1).saturating_sub(step.disk), ..step };

        if matches!(method, Method::ThreeStacks | Method::ExplicitStack) {
            game.board.trace_in_letters();
        }
        if pegs == 3 {
            companion::name(method, disks, stages, game.console);
        }
        game.open(disks, pegs);
        match method {
            Method::Recursive if pegs > 3 => {
                (stages.many_pegs)(disks, pegs, &mut |step| game.see(step))
            }
            Method::Recursive => {
                let mut towers = (stages.towers)(disks);
                (stages.recursive)(&mut towers, disks, Left, Right, Middle, &mut |step, _| {
                    game.see(step.into())
                })?;
            }
            Method::ThreeStacks => {
                let mut report = |step| game.see(renumbered(step));
                (stages.three_stacks)(
                    &mut (stages.stacks)(disks),
                    disks,
                    Peg::A,
                    Peg::C,
                    Peg::B,
                    &mut report,
                )?;
            }
            Method::ExplicitStack => {
                let mut report = |event| match event {
                    Event::Moved(step) => game.see(renumbered(step)),
                    frame => frame.trace(StepKind::Made),
                };
                (stages.explicit_stack)(
                    &mut (stages.stacks)(disks),
                    disks,
                    Peg::A,
                    Peg::C,
                    Peg::B,
                    &mut report,
                )?;
            }
            Method::Iterator => (stages.moves)(disks).for_each(|step| game.see(step.into())),
        }
        game.close(disks, Peg(pegs - 1))
    }

    fn refuse_the_impossible(&self) -> Result<()> {
        let Self { disks, method, pegs, .. } = *self;
        if pegs > 3 {
            ensure!(
                method == Method::Recursive,
                "that method knows three pegs only; leave out --method"
            );
            ensure!(disks <= MOST_DISKS, "{disks} disks are too many; the most is {MOST_DISKS}");
        } else if disks > MOST_DISKS {
            bail!(
                "{disks} disks need 2^{disks} - 1 moves, which at one a second outlasts the Sun; \
                 `solve` takes up to {MOST_TO_PRINT} disks, and `nth` up to {MOST_DISKS}"
            );
        } else if disks > MOST_TO_PRINT {
            let moves = u64::MAX >> (MOST_DISKS - disks);
            let years = moves / 31_557_600;
            bail!(
                "{disks} disks need {moves} moves, or {years} years at one a second; \
                 `solve` takes up to {MOST_TO_PRINT} disks, but `nth {disks} K` finds any one move"
            );
        }
        Ok(())
    }
}

impl Commentary<'_> {
    fn open(&mut self, disks: u32, pegs: usize) {
        match self.format {
            Format::Lecture => writeln!(self.console, "{}", self.board),
            Format::Moves => {}
            Format::Json => write!(self.console, r#"{{"disks":{disks},"pegs":{pegs},"moves":["#),
        }
    }

    #[inline]
    fn see(&mut self, step: Move<Peg>) {
        self.count += 1;
        if let Err(foul) = self.board.play(step) {
            self.console.stop(format!("move {} breaks the rules: {foul}", self.count));
        }
        let (disk, from, to) = (step.disk, self.board.label(step.from), self.board.label(step.to));
        match self.format {
            Format::Lecture => {
                writeln!(self.console, "{}\n{}", Move { disk, from, to }, self.board)
            }
            // All but one move in 512 is of a one-digit disk, and needs no formatter.
            Format::Moves if disk < 10 => {
                self.console.write_bytes(&[
                    b'0' + disk as u8,
                    b' ',
                    from as u8,
                    b' ',
                    to as u8,
                    b'\n',
                ]);
            }
            Format::Moves => writeln!(self.console, "{disk} {from} {to}"),
            Format::Json => {
                let comma = if self.count > 1 { "," } else { "" };
                write!(self.console, r#"{comma}{{"disk":{disk},"from":"{from}","to":"{to}"}}"#);
            }
        }
    }

    fn close(self, disks: u32, goal: Peg) -> Result<()> {
        let solved = self.board.pile(goal).len() == disks as usize;
        ensure!(solved, "the solver stopped after {} moves, at {:#}", self.count, self.board);
        match self.format {
            Format::Lecture if disks > 0 => writeln!(self.console, "Puzzle complete"),
            Format::Lecture | Format::Moves => {}
            Format::Json => writeln!(self.console, r#"],"count":"{}"}}"#, self.count),
        }
        Ok(())
    }
}

fn pegs(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|pegs| (3..=26).contains(pegs)).ok_or("give a number from 3 to 26")
}
