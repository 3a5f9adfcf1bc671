//! `cargo run -p upkeep -- COMMAND`

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use syllabus::catalogue::{self, Expected};
use syllabus::{Course, Stage, disk};
use upkeep::book;
use upkeep::figures::FIGURES;

/// Keep the course's figures and book
#[derive(Parser)]
enum Command {
    /// Redraw the figures in docs/figures/
    Figures,
    /// Act as mdBook's preprocessor
    Book {
        /// `supports RENDERER`, when mdBook is only asking
        question: Vec<String>,
    },
    /// Write each entry of the catalogue as DIR/<kind>/<topic>--<stage>--<number>.rs
    Catalogue { folder: PathBuf },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Figures => redraw(),
        Command::Book { question } if question.is_empty() => book::preprocess(&Course::find(None)?),
        Command::Book { .. } => Ok(()),
        Command::Catalogue { folder } => write_catalogue(&Course::find(None)?, &folder),
    }
}

fn redraw() -> Result<()> {
    for figure in FIGURES {
        disk::replace(&figure.path(), figure.svg()?.as_bytes())?;
        println!("drew {}", figure.path().display());
    }
    Ok(())
}

fn write_catalogue(course: &Course, folder: &Path) -> Result<()> {
    for Stage { id, .. } in course.stages() {
        for (number, entry) in catalogue::entries(course, id)?.into_iter().enumerate() {
            let kind = match entry.expected {
                Expected::Mistake(_) => "mistake",
                Expected::Constant => "constant",
                Expected::Right => "right",
            };
            let file = folder.join(format!("{kind}/{}--{}--{number}.rs", id.topic, id.name));
            disk::replace(&file, entry.source.as_bytes())?;
        }
    }
    Ok(())
}
