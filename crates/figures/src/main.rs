//! `cargo run -p figures` redraws `docs/figures/`. mdBook runs `figures book`.

use std::{fs, io};

use anyhow::{Context, Result};
use clap::Parser;
use figures::{FIGURES, enliven};
use serde_json::Value;

/// Redraw the figures in docs/figures/
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Act as mdBook's preprocessor
    Book {
        /// `supports RENDERER`, when mdBook is only asking
        question: Vec<String>,
    },
}

fn main() -> Result<()> {
    match Arguments::parse().command {
        None => redraw(),
        Some(Command::Book { question }) if question.is_empty() => preprocess(),
        Some(Command::Book { .. }) => Ok(()),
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

fn preprocess() -> Result<()> {
    let (_context, mut book): (Value, Value) = serde_json::from_reader(io::stdin().lock())?;
    enliven_all(&mut book["items"])?;
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}

fn enliven_all(items: &mut Value) -> Result<()> {
    let items = items.as_array_mut().context("the book needs mdBook 0.5 or later")?;
    for chapter in items.iter_mut().filter_map(|item| item.get_mut("Chapter")) {
        if let (Some(path), Some(text)) = (chapter["path"].as_str(), chapter["content"].as_str()) {
            chapter["content"] = enliven(path.as_ref(), text)?.into();
        }
        enliven_all(&mut chapter["sub_items"])?;
    }
    Ok(())
}
