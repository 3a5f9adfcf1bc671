//! One move of a puzzle far too long to play through.

use program::{Console, Context, Format, Result, ensure};
use serde_json::json;

use crate::Move;
use crate::referee::MOST_DISKS;

/// Print move number K of the solution for N disks, as `disk from to`
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Nth {
    /// How many disks, up to 64
    #[arg(value_name = "N", value_parser = super::disks)]
    disks: u32,
    /// Which move, from 1
    #[arg(value_name = "K", value_parser = move_number)]
    number: u128,
    /// How to print the answer
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Nth {
    pub fn run(self, nth_move: fn(u32, u64) -> Option<Move>, console: &mut Console) -> Result<()> {
        let Self { disks, number, format } = self;
        ensure!(
            (1..=MOST_DISKS).contains(&disks),
            "`nth` needs from 1 to {MOST_DISKS} disks, not {disks}"
        );
        let last = (1_u128 << disks) - 1;
        ensure!(
            (1..=last).contains(&number),
            "there is no move {number}: choose one from 1 to {last}"
        );

        let found = nth_move(disks, number.try_into()?);
        let Move { disk, from, to } = found
            .context("`nth_move` found no move; check it with `cargo test -p hanoi legend`")?;
        match format {
            Format::Text => writeln!(console, "{disk} {from} {to}"),
            Format::Json => {
                let [number, from, to] = [number.to_string(), from.to_string(), to.to_string()];
                writeln!(
                    console,
                    "{}",
                    json!({ "disks": disks, "number": number, "disk": disk, "from": from, "to": to })
                );
            }
        }
        Ok(())
    }
}

fn move_number(text: &str) -> Result<u128, &'static str> {
    text.parse().map_err(|_| "give the number of a move in plain digits, from 1")
}
