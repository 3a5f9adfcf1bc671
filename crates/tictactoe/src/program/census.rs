//! How many games and positions there are.

use std::collections::HashSet;

use program::{Console, Format, Result};
use serde_json::json;

use super::{Stages, search};
use crate::{Board, Tally, referee};

/// Count the games and positions that can follow from a board
#[derive(clap::Args)]
pub struct Census {
    /// Nine cells of X, O or . in reading order
    #[arg(default_value = ".../.../...", allow_hyphen_values = true)]
    board: Board,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Census {
    pub fn run(self, stages: &Stages, console: &mut Console) -> Result<()> {
        referee::show(&self.board);
        let tally = search("games", &self.board, stages.games)?;
        let boards = trace::aside(|| search("positions", &self.board, stages.positions))?;
        let unlike: HashSet<_> = boards.iter().map(referee::representative).collect();

        let Tally { x_wins, o_wins, draws } = tally;
        let figures = [
            ("Games", "games", tally.total()),
            ("  won by X", "x_wins", x_wins),
            ("  won by O", "o_wins", o_wins),
            ("  drawn", "draws", draws),
            ("Positions", "positions", boards.len() as u64),
            ("  up to symmetry", "up_to_symmetry", unlike.len() as u64),
        ];
        if self.format == Format::Json {
            let fields = figures.map(|(_, field, count)| (field, json!(count)));
            writeln!(console, "{}", serde_json::Value::from_iter(fields));
        } else {
            figures.iter().for_each(|(label, _, count)| writeln!(console, "{label:<17}{count:>7}"));
        }
        Ok(())
    }
}
