//! `cargo bench -p maze-solution`: the time and the memory that the program takes on large mazes.
//! Every time is the least CPU time of three runs.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use wait4::Wait4;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The exit is walled in, so every search visits every open cell. On open ground the
/// depth-first trail grows to hold nearly all of them, which is its worst case.
fn main() -> Result<()> {
    println!("The whole program, visiting every cell (target: under 200 MB, level ns a cell)");
    println!(
        "{:<8} {:<15} {:>5} {:>8} {:>10} {:>6}",
        "maze", "method", "side", "ms", "ns a cell", "MB"
    );
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("maze.txt");
    for (name, draw) in [("carved", generated as fn(u32) -> Result<String>), ("open", open_ground)]
    {
        for side in [511, 1023, 2047] {
            fs::write(&file, draw(side)?.replace('E', ".") + &"#".repeat(side as usize) + "\nE")?;
            for method in ["explicit-stack", "bfs", "astar"] {
                let (time, bytes) = (0..3)
                    .map(|_| solve(&file, method))
                    .collect::<Result<Vec<_>>>()?
                    .into_iter()
                    .min()
                    .unwrap_or_default();
                let (ms, each) =
                    (time.as_secs_f64() * 1e3, time.as_nanos() / u128::from(side * side));
                let megabytes = bytes / 1_000_000;
                println!("{name:<8} {method:<15} {side:>5} {ms:>8.1} {each:>10} {megabytes:>6}");
            }
        }
    }
    Ok(())
}

/// Two rows short of a square, which leaves room for the walled-in exit.
fn generated(side: u32) -> Result<String> {
    let output = program().args(["generate", &format!("{}x{side}", side - 2)]).output()?;
    Ok(String::from_utf8(output.stdout)?)
}

fn open_ground(side: u32) -> Result<String> {
    let row = ".".repeat(side as usize) + "\n";
    Ok(row.repeat(side as usize - 2).replacen('.', "S", 1))
}

fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_maze-solution"))
}

/// The CPU time and the peak memory of one run.
fn solve(file: &Path, method: &str) -> Result<(Duration, u64)> {
    let mut command = program();
    command.arg("solve").arg(file).args(["--method", method]).stdout(Stdio::null());
    let run = command.spawn()?.wait4()?;
    assert!(run.status.success(), "--method {method} failed");
    Ok((run.rusage.utime + run.rusage.stime, run.rusage.maxrss))
}
