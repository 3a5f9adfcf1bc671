//! A program whose solvers go wrong on purpose, for the tests of the three views.

use std::process::ExitCode;

use program::{Console, Format};
use trace::{Change, Scene, Step, StepKind, traced};

#[derive(clap::Parser)]
#[command(name = "specimen")]
enum Command {
    /// Count the leaves of a binary tree
    Leaves {
        height: u32,
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Recurse on a text, a character at a time
    Length { text: String },
    /// Recurse with no base case
    Runaway,
    /// Loop for ever
    Endless,
    /// Panic three calls down
    Panic,
    /// Put a large disk on a small one
    Wrong,
    /// Fail before anything is traced
    Refuse,
}

fn main() -> ExitCode {
    program::main(|command, console| {
        match command {
            Command::Leaves { height, .. } => writeln!(console, "{}", leaves(height)),
            Command::Length { text } => writeln!(console, "{}", length(&text)),
            Command::Runaway => _ = fall(0, None),
            Command::Panic => _ = fall(0, Some(2)),
            Command::Endless => loop {
                trace::step(|| Step::new(StepKind::Made, "again"));
            },
            Command::Wrong => {
                console.companion(|| todo!());
                trace::scene(|| Scene::Pegs {
                    names: vec!["L".into(), "R".into()],
                    disks: vec![1, 2],
                    start: 0,
                });
                shift(2, console);
            }
            Command::Refuse => program::bail!("no such input"),
        }
        Ok(())
    })
}

#[traced]
fn leaves(height: u32) -> u64 {
    if height == 0 { 1 } else { leaves(height - 1) + leaves(height - 1) }
}

#[traced]
fn length(text: &str) -> usize {
    let mut rest = text.chars();
    if rest.next().is_none() { 0 } else { 1 + length(rest.as_str()) }
}

#[traced(n)]
fn fall(n: u32, floor: Option<u32>) -> u32 {
    assert!(Some(n) != floor, "hit the floor");
    if n == u32::MAX { 0 } else { 1 + fall(n + 1, floor) }
}

#[traced(n)]
fn shift(n: u32, console: &mut Console) {
    let (kind, text) =
        if n == 2 { (StepKind::Made, "disk 1") } else { (StepKind::Wrong, "disk 2") };
    trace::step(|| Step::new(kind, text).with(Change::Shift { from: 0, to: 1 }));
    if kind == StepKind::Wrong {
        console.stop("disk 2 cannot go on disk 1");
    }
    shift(n - 1, console);
}
