//! Runs the solver that was asked for, if it could ever finish.

use program::{Console, Context, Result, bail, ensure};
use trace::StepKind;

use super::commentary::{Commentary, Format};
use super::{Stages, companion};
use crate::Spindle::{Left, Middle, Right};
use crate::referee::{Board, MOST_DISKS, Notation};
use crate::{Event, Move, Peg};

/// Four thousand million moves on three pegs.
const MOST_TO_PRINT: u32 = 32;

const FAILED: &str = "the solver failed (`cargo test -p hanoi` shows where)";

/// Move N disks from the first peg to the last
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Solve {
    /// How many disks: up to 32 on three pegs, and 64 on more
    #[arg(value_name = "N", value_parser = super::disks)]
    disks: u32,
    /// Which of your solvers to run
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    /// How many pegs, from 3 to 26
    #[arg(long, value_name = "K", default_value_t = 3, value_parser = pegs)]
    pegs: usize,
    /// How to print the moves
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

impl Solve {
    pub fn run<T, S: 'static, M: Iterator<Item = Move>>(
        self,
        stages: &Stages<T, S, M>,
        console: &mut Console,
    ) -> Result<()> {
        self.refuse_the_impossible()?;
        let Self { disks, method, pegs, format } = self;
        let notation = if pegs == 3 { Notation::Lecture } else { Notation::Pegs(pegs) };
        let mut board = Board::new(notation, disks, Peg::A);
        // The article counts disks from the largest.
        let renumbered =
            |step: Move<Peg>| Move { disk: (disks + 1).saturating_sub(step.disk), ..step };

        if matches!(method, Method::ThreeStacks | Method::ExplicitStack) {
            board.trace_in_letters();
        }
        if pegs == 3 {
            companion::name(method, disks, stages, console);
        }
        let mut game = Commentary::open(board, format, console);
        let (begin, end, temp) = (Peg::A, Peg::C, Peg::B);
        match method {
            Method::Recursive if pegs > 3 => {
                (stages.many_pegs)(disks, pegs, &mut |step| game.see(step))
            }
            Method::Recursive => {
                let towers = &mut (stages.towers)(disks);
                let report = &mut |step: Move, _: &T| game.see(step.into());
                (stages.recursive)(towers, disks, Left, Right, Middle, report).context(FAILED)?;
            }
            Method::ThreeStacks => {
                let stacks = &mut (stages.stacks)(disks);
                let report = &mut |step| game.see(renumbered(step));
                (stages.three_stacks)(stacks, disks, begin, end, temp, report).context(FAILED)?;
            }
            Method::ExplicitStack => {
                let stacks = &mut (stages.stacks)(disks);
                let report = &mut |event| match event {
                    Event::Moved(step) => game.see(renumbered(step)),
                    frame => frame.trace(StepKind::Made),
                };
                (stages.explicit_stack)(stacks, disks, begin, end, temp, report).context(FAILED)?;
            }
            Method::Iterator => (stages.moves)(disks).for_each(|step| game.see(step.into())),
        }
        game.close()
    }

    fn refuse_the_impossible(&self) -> Result<()> {
        let Self { disks, method, pegs, .. } = *self;
        if pegs > 3 {
            ensure!(
                method == Method::Recursive,
                "that method works only with three pegs; leave out --method"
            );
            ensure!(disks <= MOST_DISKS, "{disks} disks are too many; the most is {MOST_DISKS}");
        } else if disks > MOST_DISKS {
            bail!(
                "{disks} disks need 2^{disks} - 1 moves, and at one a second that is longer than \
                 the life of the Sun; `solve` takes up to {MOST_TO_PRINT} disks, and `nth` up to \
                 {MOST_DISKS}"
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

fn pegs(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|pegs| (3..=26).contains(pegs)).ok_or("give a number from 3 to 26")
}
