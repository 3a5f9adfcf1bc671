//! Every move for 25 disks, written to a pipe.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use syllabus::Course;

use crate::{median, time, typed};

/// The reference's solver line for line, and then the least that prints the same moves.
const PEERS: [(&str, &str); 2] = [
    ("the same solver", include_str!("../python/same.py")),
    ("a bare recursion", include_str!("../python/bare.py")),
];

struct Run {
    seconds: f64,
    bytes: usize,
    peak_memory: String,
}

pub fn measure(course: &Course) -> Result<()> {
    time(&mut typed(&course.root, "cargo build --release -p hanoi-solution"), "Finished")?;
    let mut program = Command::new(course.root.join("target/release/hanoi-solution"));
    program.args(["solve", "25", "--format", "moves"]);
    let runs = (0..5).map(|_| drain(&mut program)).collect::<Result<Vec<_>>>()?;
    let ours = median(runs.iter().map(|run| run.seconds).collect());
    println!("Hanoi, 25 disks: {ours:.2} s, in {}", runs[0].peak_memory);

    for (name, source) in PEERS {
        let mut python = Command::new("python3");
        let Run { seconds, bytes, .. } = drain(python.args(["-E", "-c", source]))?;
        ensure!(bytes == runs[0].bytes, "{name} in Python wrote a different amount");
        println!("  {:.0} times as fast as {name} in Python ({seconds:.1} s)", seconds / ours);
    }
    Ok(())
}

fn drain(command: &mut Command) -> Result<Run> {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut pipe = child.stdout.take().context("no pipe")?;
    let (mut buffer, mut bytes, mut peak_memory) = (vec![0; 1 << 16], 0, String::new());
    while let length @ 1.. = pipe.read(&mut buffer)? {
        // Look at its memory once in every 16 MiB.
        if bytes >> 24 != (bytes + length) >> 24 {
            let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
            let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
            peak_memory = peak.map_or(peak_memory, |peak| peak.trim().into());
        }
        bytes += length;
    }
    ensure!(child.wait()?.success(), "{command:?} failed");
    Ok(Run { seconds: start.elapsed().as_secs_f64(), bytes, peak_memory })
}
