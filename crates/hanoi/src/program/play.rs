//! The puzzle by hand, under the rules that the student wrote.

use std::fmt::Display;

use program::{Console, Format, Result, anyhow, ensure};
use serde_json::json;

use crate::referee::{Board, Notation};
use crate::{Illegal, Move, Peg, Spindle};

const MOST_TO_PLAY: u32 = 20;
const HELP: &str = "Type two spindles, such as `L R`, or `undo`, `hint` or `quit`.";

/// Solve the puzzle yourself, with N disks
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Play {
    /// How many disks, from 1 to 20
    #[arg(value_name = "N", value_parser = super::disks)]
    disks: u32,
    /// How to print the answers
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

type MoveDisk<Towers> = fn(&mut Towers, Spindle, Spindle) -> Result<Move, Illegal>;

enum Request {
    Move(Spindle, Spindle),
    Undo,
    Hint,
    Quit,
    Help,
}

impl Play {
    pub fn run<Towers: Display>(
        self,
        new: fn(u32) -> Towers,
        move_disk: MoveDisk<Towers>,
        console: &mut Console,
    ) -> Result<()> {
        let Self { disks, format } = self;
        ensure!(
            (1..=MOST_TO_PLAY).contains(&disks),
            "play with 1 to {MOST_TO_PLAY} disks, not {disks}"
        );
        let (mut towers, mut board) = (new(disks), Board::new(Notation::Lecture, disks, Peg::A));
        let fewest = board.distance(Peg::C);
        let mut history: Vec<Move> = Vec::new();
        let mut message = format!("Bring every disk to R. {HELP}");

        loop {
            let solved = board.distance(Peg::C) == 0;
            if solved {
                message = format!(
                    "Puzzle complete. Moves made: {}. Fewest possible: {fewest}.",
                    history.len()
                );
            }
            if format == Format::Json {
                let piles: Vec<_> = board.pegs().map(|peg| board.pile(peg)).collect();
                let moves = history.len();
                writeln!(
                    console,
                    "{}",
                    json!({ "message": message, "towers": piles, "moves": moves, "solved": solved })
                );
            } else {
                writeln!(console, "{message}\n{towers}");
            }
            if solved {
                return Ok(());
            }

            let line = console.ask(if format == Format::Json { "" } else { "> " })?;
            if line.is_none() && format == Format::Text {
                writeln!(console);
            }
            let mut make = |from, to| -> Result<Result<Move, Illegal>> {
                let made = move_disk(&mut towers, from, to);
                if let Ok(step) = made {
                    board
                        .play(step.into())
                        .map_err(|foul| anyhow!("`move_disk` allowed {foul}"))?;
                }
                Ok(made)
            };
            message = match line.map_or(Request::Quit, |line| Request::parse(&line)) {
                Request::Move(from, to) => {
                    tell(make(from, to)?.inspect(|&step| history.push(step)))
                }
                Request::Undo => match history.pop() {
                    Some(last) => format!("Undone. {}", tell(make(last.to, last.from)?)),
                    None => "There is nothing to undo.".into(),
                },
                Request::Hint => hint(&board, disks),
                Request::Help => HELP.into(),
                Request::Quit => return Ok(()),
            };
        }
    }
}

fn tell(made: Result<Move, Illegal>) -> String {
    made.map_or_else(|rule| rule.to_string(), |step| step.to_string())
}

fn hint(board: &Board, disks: u32) -> String {
    let best = board.best_move(disks, Peg::C).map(|step| board.describe(step)).unwrap_or_default();
    format!("Try {best}. Moves still needed: {}.", board.distance(Peg::C))
}

impl Request {
    fn parse(line: &str) -> Self {
        let line = line.to_lowercase();
        let words = line
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !matches!(*word, "" | "from" | "to"));
        match words.collect::<Vec<_>>()[..] {
            ["undo" | "u"] => Self::Undo,
            ["hint" | "h"] => Self::Hint,
            ["quit" | "q" | "exit"] => Self::Quit,
            [from, to] => Self::of_spindles((from, to)),
            [both] => both.split_at_checked(1).map_or(Self::Help, Self::of_spindles),
            _ => Self::Help,
        }
    }

    fn of_spindles((from, to): (&str, &str)) -> Self {
        let spindle = |word| match word {
            "l" | "left" => Some(Spindle::Left),
            "m" | "middle" => Some(Spindle::Middle),
            "r" | "right" => Some(Spindle::Right),
            _ => None,
        };
        spindle(from).zip(spindle(to)).map_or(Self::Help, |(from, to)| Self::Move(from, to))
    }
}
