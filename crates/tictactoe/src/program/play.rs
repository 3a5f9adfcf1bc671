//! A game against the engine that the student wrote.

use program::{Console, Format, Result};
use serde_json::json;

use super::{Stages, outlook, search};
use crate::{Board, Player, referee};

const HELP: &str = "Type the number of an empty cell, or `undo` or `quit`.";

/// Play against the engine
#[derive(clap::Args)]
pub struct Play {
    /// Your side; X moves first
    #[arg(long = "as", value_name = "X|O", default_value = "X", value_parser = side)]
    side: Player,
    /// Show the score of each move that you can make
    #[arg(long)]
    scores: bool,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Play {
    pub fn run(self, stages: &Stages, console: &mut Console) -> Result<()> {
        let (you, engine) = (self.side, self.side.opponent());
        let mut game = Board::new();
        let mut history = Vec::new();
        let mut message = format!("You are {you}. {HELP}");
        referee::show(&game);

        loop {
            if game.turn() == engine && stages.ending(&game).is_none() {
                let reply = trace::aside(|| stages.choose(&game))?;
                game.play(reply, engine);
                history.push(reply);
                message += &format!(" {engine} takes {reply}.");
            }
            self.draw(&game, &message, stages, console)?;
            if stages.ending(&game).is_some() {
                return Ok(());
            }

            let prompt = if self.format == Format::Json { "" } else { "> " };
            let line = console.ask(prompt)?.unwrap_or("quit".into()).to_lowercase();
            message = match (line.as_str(), line.parse()) {
                ("quit" | "q" | "exit", _) => return Ok(()),
                ("undo" | "u", _) if history.len() < 2 => "There is nothing to undo.".into(),
                ("undo" | "u", _) => {
                    history.drain(history.len() - 2..).rev().for_each(|last| game.undo(last));
                    "Undone.".into()
                }
                (_, Ok(cell @ 0..9)) if game.get(cell).is_some() => {
                    format!("Cell {cell} is taken. {HELP}")
                }
                (_, Ok(cell @ 0..9)) => {
                    game.play(cell, you);
                    history.push(cell);
                    format!("{you} takes {cell}.")
                }
                _ => HELP.into(),
            };
        }
    }

    fn draw(&self, game: &Board, news: &str, stages: &Stages, console: &mut Console) -> Result<()> {
        let ending = stages.ending(game);
        let over = ending.is_some();
        let message = ending.map_or(news.into(), |ending| format!("{news} {ending}"));
        let scores = (self.scores && !over).then(|| trace::aside(|| scores(game, stages)));
        let scores = scores.transpose()?;

        if self.format == Format::Json {
            let turn = json!({
                "message": message,
                "board": format!("{game:?}"),
                "scores": scores,
                "over": over,
                "winner": (stages.winner)(game).map(|side| side.to_string()),
            });
            writeln!(console, "{turn}");
            return Ok(());
        }
        writeln!(console, "{message}\n{game}");
        for (cell, score) in scores.into_iter().flatten().enumerate() {
            if let Some(score) = score {
                writeln!(console, "  cell {cell} scores {score:>2} ({})", outlook(score));
            }
        }
        Ok(())
    }
}

/// For each cell, the score of moving there, if it is empty.
fn scores(game: &Board, stages: &Stages) -> Result<Vec<Option<i32>>> {
    let score = |cell| {
        let mut next = game.clone();
        next.put(cell, game.turn());
        search("minimax", &next, stages.minimax)
    };
    (0..9).map(|cell| game.get(cell).is_none().then(|| score(cell)).transpose()).collect()
}

fn side(text: &str) -> Result<Player, &'static str> {
    match text {
        "X" | "x" => Ok(Player::X),
        "O" | "o" => Ok(Player::O),
        _ => Err("give the letter X or O"),
    }
}
