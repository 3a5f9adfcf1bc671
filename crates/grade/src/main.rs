//! `cargo grade`.

use clap::Parser;

fn main() {
    grade::cli::Cli::parse();
}
