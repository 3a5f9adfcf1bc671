//! Times the program on a file of puzzles: it solves each, and proves that solution the only one.
//!
//! `cargo bench -p sudoku-solution -- [FILE]`, with a relative FILE taken from the top of the
//! repository. The target is under 2 s for the 95 hard puzzles known as top95.

use std::env;
use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const RUNS: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    let name = env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let name = name.unwrap_or("solutions/sudoku/benches/hard.txt".into());
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(&name);

    let (mut seconds, mut reports) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        let mut program = Command::new(env!("CARGO_BIN_EXE_sudoku-solution"));
        let start = Instant::now();
        let output = program.args(["solve", "--format", "json"]).arg(&file).output()?;
        seconds.push(start.elapsed().as_secs_f64());
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).trim().into());
        }
        let lines = serde_json::Deserializer::from_slice(&output.stdout);
        reports = lines.into_iter::<serde_json::Value>().collect::<Result<_, _>>()?;
    }
    seconds.sort_by(f64::total_cmp);

    let tries = || reports.iter().filter_map(|report| report["tries"].as_u64());
    println!("{name}: {} puzzles, each with one solution", reports.len());
    println!(
        "digits tried: {}, at most {} a puzzle",
        tries().sum::<u64>(),
        tries().max().unwrap_or(0)
    );
    let (best, median) = (seconds[0], seconds[RUNS / 2]);
    println!("time: {median:.3} s (median of {RUNS} runs; the best took {best:.3} s)");
    Ok(())
}
