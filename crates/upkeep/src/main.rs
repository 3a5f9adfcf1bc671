//! `cargo run -p upkeep -- COMMAND`

use std::fs;

use anyhow::{Context, Result};
use clap::Parser;
use syllabus::Course;
use upkeep::figures::FIGURES;
use upkeep::{bench, book};

/// Keep the course's figures, book and benchmarks
#[derive(Parser)]
enum Command {
    /// Redraw the figures in docs/figures/
    Figures,
    /// Act as mdBook's preprocessor
    Book {
        /// `supports RENDERER`, when mdBook is only asking
        question: Vec<String>,
    },
    /// Time the first check and each later one beside Rustlings, and then `try` and the search
    Bench {
        /// How many edits each median is taken over
        #[arg(long, default_value = "21")]
        rounds: usize,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Figures => redraw(),
        Command::Book { question } if question.is_empty() => book::preprocess(&Course::find(None)?),
        Command::Book { .. } => Ok(()),
        Command::Bench { rounds } => bench::measure(&Course::find(None)?, rounds.max(1)),
    }
}

fn redraw() -> Result<()> {
    for figure in FIGURES {
        let path = figure.path();
        fs::write(&path, figure.svg()?).with_context(|| format!("cannot write {path:?}"))?;
        println!("drew {}", path.display());
    }
    Ok(())
}
