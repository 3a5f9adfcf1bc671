//! `cargo grade`.

use std::process::ExitCode;

use check::harness::plain;
use clap::Parser;

fn main() -> ExitCode {
    match grade::cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", plain(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}
