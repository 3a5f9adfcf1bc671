//! Runs the carver, and prints its maze as a file that `solve` reads.

use program::{Console, Format, Result, anyhow};

use crate::site::{Carver, Site};
use crate::{LONGEST_SIDE, Rng};

/// Two rooms, and a wall on each side of each.
const SHORTEST_SIDE: u32 = 5;

/// Print a maze with exactly one way between any two places
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Generate {
    /// The size in cells, walls included, such as 11x31; each side from 5 to 2048
    #[arg(value_name = "ROWSxCOLS", value_parser = size)]
    size: (u32, u32),
    /// The same seed gives the same maze
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = seed)]
    seed: u64,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Generate {
    pub fn run(self, carve: Carver, console: &mut Console) -> Result<()> {
        let (rows, columns) = self.size;
        let mut site = Site::new(rows, columns);
        let (room_rows, room_columns) = site.rooms();
        console.if_too_deep = "split the rooms in two, or keep a stack of your own";
        carve(room_rows, room_columns, &mut Rng::with_seed(self.seed), &mut |one, other| {
            if let Err(flaw) = site.join(one, other) {
                console.stop(format!("the carver breaks the rules: {flaw}"));
            }
        });
        let maze = site.finish().map_err(|flaw| anyhow!("the carver stopped early: {flaw}"))?;

        let text = maze.to_string();
        match self.format {
            Format::Text => writeln!(console, "{text}"),
            Format::Json => {
                let lines: Vec<&str> = text.lines().collect();
                let json = serde_json::json!({ "rows": rows, "columns": columns, "lines": lines });
                writeln!(console, "{json}");
            }
        }
        Ok(())
    }
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| {
        text.trim().parse().ok().filter(|side| (SHORTEST_SIDE..=LONGEST_SIDE).contains(side))
    };
    (text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| side(rows).zip(side(columns))))
        .ok_or(format!(
            "give rows and columns from {SHORTEST_SIDE} to {LONGEST_SIDE}, such as 11x31"
        ))
}

fn seed(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "give a whole number of up to 19 digits, such as 7")
}
