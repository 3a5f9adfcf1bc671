//! One board: who has won, who will, and what to play.

use program::{Console, Format, Result};
use serde_json::json;

use super::{Stages, outlook, search};
use crate::{Board, referee};

/// Score a board, and find its best move
#[derive(clap::Args)]
pub struct Analyse {
    /// Nine cells of X, O or . in reading order, such as XO./.X./...
    #[arg(allow_hyphen_values = true)]
    board: Board,
    /// The search that finds the score
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Method {
    #[default]
    Minimax,
    AlphaBeta,
}

impl Analyse {
    pub fn run(self, stages: &Stages, console: &mut Console) -> Result<()> {
        let Self { board, method, format } = self;
        let ending = stages.ending(&board);
        referee::show(&board);
        let (score, log) = referee::watch(|| match method {
            Method::Minimax => search("minimax", &board, stages.minimax),
            Method::AlphaBeta => {
                search("alpha_beta", &board, |copy, side| (stages.alpha_beta)(copy, side, -2, 2))
            }
        });
        let (score, searched) = (score?, log.moves + 1);

        // The score goes out first, for a student who has not yet written `best_move`.
        if format == Format::Text {
            let state = ending.clone().unwrap_or(format!("{} to move.", board.turn()));
            writeln!(console, "{board}\n{state}");
            writeln!(console, "Score: {score} ({})", outlook(score));
            writeln!(console, "Boards searched: {searched}");
        }
        let goes_on = ending.is_none();
        let choice = goes_on.then(|| trace::aside(|| stages.choose(&board))).transpose()?;
        match (format, choice) {
            (Format::Text, Some(cell)) => writeln!(console, "Best move: {cell}"),
            (Format::Text, None) => {}
            (Format::Json, _) => {
                let analysis = json!({
                    "board": format!("{board:?}"),
                    "winner": (stages.winner)(&board).map(|side| side.to_string()),
                    "turn": goes_on.then(|| board.turn().to_string()),
                    "score": score,
                    "best_move": choice,
                    "searched": searched,
                });
                writeln!(console, "{analysis}");
            }
        }
        Ok(())
    }
}
