//! The command line of `cargo grade`.

/// Grades a class's submissions to Recursion Lab.
#[derive(Debug, clap::Parser)]
#[command(name = "cargo grade", version)]
pub struct Cli {}
