//! Reads a file of puzzles, and prints a verdict on each as it is reached.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use program::{Console, Context, Result, bail, ensure};
use serde_json::json;

use super::Stages;
use super::verdict::Method;
use crate::read::{self, Puzzle};
use crate::referee;

/// Room for about 200,000 puzzles.
const MOST_MEGABYTES: u64 = 16;

/// Solve each puzzle in a file
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Solve {
    /// Puzzles of one line or nine, with 0 or . for a blank; - is standard input
    file: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    /// Solve only this puzzle of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = positive)]
    puzzle: Option<u64>,
    /// Stop work on a puzzle after writing this many digits
    #[arg(long, value_name = "N", default_value_t = 10_000_000, value_parser = positive)]
    max_tries: u64,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// One line of 81 digits for each puzzle
    #[default]
    Text,
    /// Each solution drawn in its boxes
    Grid,
    /// One line with an object for each puzzle
    Json,
}

impl Solve {
    pub fn run(self, stages: &Stages, console: &mut Console) -> Result<()> {
        let mut puzzles: Vec<(u64, Puzzle)> = (1..).zip(open(&self.file)?).collect();
        if let Some(wanted) = self.puzzle {
            let last = puzzles.len();
            puzzles.retain(|(number, _)| *number == wanted);
            ensure!(!puzzles.is_empty(), "there is no puzzle {wanted}; the last is number {last}");
        }

        let mut unanswered = Vec::new();
        for (done, (number, Puzzle { line, grid })) in puzzles.iter().enumerate() {
            let name = format!("puzzle {number} (line {line})");
            let judge = || self.method.judge(stages, grid, self.max_tries).context(name.clone());
            // A trace has one picture, so it follows the first puzzle only.
            let (verdict, tries) = if done == 0 {
                referee::show(grid);
                judge()?
            } else {
                trace::aside(judge)?
            };

            let (status, answer) = (verdict.status(), verdict.answer());
            if answer.is_err() {
                unanswered.push(name.clone());
            }
            match (self.format, answer) {
                (Format::Text, Ok(solution)) => writeln!(console, "{solution:#}"),
                (Format::Grid, Ok(solution)) => {
                    writeln!(console, "{name} is {status}; digits tried: {tries}\n{solution}");
                }
                (Format::Text | Format::Grid, Err(reason)) => {
                    writeln!(console, "{name} is {status}: {reason}");
                }
                (Format::Json, answer) => {
                    let solutions = verdict.solutions().into_iter().map(|grid| format!("{grid:#}"));
                    let report = json!({
                        "puzzle": number,
                        "line": line,
                        "status": status,
                        "solutions": solutions.collect::<Vec<_>>(),
                        "reason": answer.err(),
                        "tries": tries,
                    });
                    writeln!(console, "{report}");
                }
            }
            console.flush();
        }
        match &unanswered[..] {
            [] => Ok(()),
            [only] => bail!("{only} has no answer"),
            [first, ..] => {
                bail!(
                    "{} of {} puzzles have no answer; the first is {first}",
                    unanswered.len(),
                    puzzles.len()
                )
            }
        }
    }
}

fn open(file: &Path) -> Result<Vec<Puzzle>> {
    let is_piped = file == Path::new("-");
    let name = if is_piped { "standard input".into() } else { file.display().to_string() };
    let advice = || format!("cannot read {name}; name a file of puzzles, or - for standard input");
    let input: Box<dyn Read> = if is_piped {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(file).with_context(advice)?)
    };

    let (most, mut bytes) = (MOST_MEGABYTES << 20, Vec::new());
    let size = input.take(most + 1).read_to_end(&mut bytes).with_context(advice)?;
    ensure!(size as u64 <= most, "{name} is over {MOST_MEGABYTES} MB; split it into smaller files");
    read::puzzles(&encoding_rs::UTF_8.decode(&bytes).0).context(name)
}

fn positive(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("give a whole number, 1 or more")
}
