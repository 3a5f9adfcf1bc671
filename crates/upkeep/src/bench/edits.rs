//! From an edit to its verdict, here and in Rustlings, taking turns.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use syllabus::{Course, Sources, Stage, read};

use super::{median, report, time, typed};

const INSTALL: &str = "cargo install rustlings --version 6.5.0 --locked --root peer";

/// One of the peer's smallest exercises that has tests.
const PEERS_EXERCISE: &str = "rustlings/exercises/03_if/if1.rs";

/// `lab` is a new handout, and the peer is installed in `scratch`.
pub fn measure(course: &Course, lab: &Path, scratch: &Path, rounds: usize) -> Result<()> {
    println!("{:<44}{:>10}{:>10}", "", "ours", "Rustlings");
    let install = time(&mut typed(scratch, INSTALL), "Installed")?;
    let cold = time(&mut typed(lab, "cargo test -p hanoi"), "not written yet")?;
    report("Cold first check, cargo test -p hanoi", cold, install);

    time(&mut typed(scratch, "echo | peer/bin/rustlings init"), "Initialization done")?;
    let exercise = read(&scratch.join(PEERS_EXERCISE))?;
    let peer = |round: usize| {
        let solved = format!("-> i32 {{ let _ = {round}; a.max(b)");
        fs::write(scratch.join(PEERS_EXERCISE), exercise.replacen("-> i32 {", &solved, 1))?;
        time(
            &mut typed(&scratch.join("rustlings"), "../peer/bin/rustlings run if1"),
            "Successfully",
        )
    };
    // Round 0 warms both up.
    let race = |what: &str, ours: &mut dyn FnMut(usize) -> Result<f64>| -> Result<()> {
        let laps = (0..=rounds).map(|round| Ok((ours(round)?, peer(round)?)));
        let (ours, peer): (Vec<f64>, Vec<f64>) = laps.collect::<Result<_>>()?;
        report(what, median(ours[1..].into()), median(peer[1..].into()));
        Ok(())
    };

    Sources::of_reference(course)?.write(lab)?;
    for topic in &course.topics {
        let (stage, line) =
            (&topic.stages[topic.stages.len() / 3], format!("cargo test -p {}", topic.name));
        race(&format!("Edit to verdict, {line}"), &mut |round| {
            edit(course, lab, stage, round)?;
            time(&mut typed(lab, &line), "test result: ok")
        })?;
    }

    let stage = course.stage("hanoi/recursive")?;
    let mut watcher = typed(lab, "script -qfec 'stty cols 100 rows 40; cargo course' /dev/null");
    let mut watcher = watcher.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut screen = BufReader::new(watcher.stdout.take().context("no screen")?).lines();
    let mut wait_for = |words: &str| {
        let found = screen.any(|line| line.is_ok_and(|line| line.trim_end().ends_with(words)));
        ensure!(found, "cargo course ended without saying {words:?}");
        Ok(())
    };
    let all_done = format!("{0} of {0} stages done", course.stages().count());
    wait_for(&all_done)?;
    race("Save to verdict, cargo course, hanoi", &mut |round| {
        let start = Instant::now();
        edit(course, lab, stage, rounds + 1 + round)?;
        wait_for("checking…")?;
        wait_for(&all_done)?;
        let seconds = start.elapsed().as_secs_f64();
        // The topic's other stages are checked next, and must not slow the peer.
        thread::sleep(Duration::from_secs(1));
        Ok(seconds)
    })?;
    watcher.stdin.take().context("no keyboard")?.write_all(b"q")?;
    watcher.wait()?;
    Ok(())
}

/// Adds a statement to the first body of a solved stage.
fn edit(course: &Course, lab: &Path, stage: &Stage, round: usize) -> Result<()> {
    let statement = format!("    let _ = {round};\n");
    let source = course.reference(&stage.id)?.replacen("    // BEGIN SOLUTION\n", &statement, 1);
    Ok(fs::write(lab.join(stage.id.file()), source)?)
}
