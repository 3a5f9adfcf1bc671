//! What the tools do with a changed copy: `try`, and the search for a mistake's line.

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Context, Result};
use syllabus::catalogue::{self, Expected};
use syllabus::{Course, Sources};

use super::{median, report, time, typed};

/// One in so many of the catalogue's mistakes is timed.
const SAMPLE: usize = 6;

/// `lab` is a handout.
pub fn measure(course: &Course, lab: &Path, rounds: usize) -> Result<()> {
    let solved = Sources::of_reference(course)?;
    solved.write(lab)?;
    println!("\n{:<44}{:>10}{:>10}", "", "try", "check");
    for (what, view) in [("try", ""), ("try, with a page", "--html run.html")] {
        let line = format!("cargo course try numbers 'gcd(18, 12)' {view}");
        let lap = |_| {
            let tried = time(&mut typed(lab, &line), "6\n")?;
            Ok((tried, time(&mut typed(lab, "cargo course check numbers"), "done")?))
        };
        let (tried, checked) = (0..rounds).map(lap).collect::<Result<_>>()?;
        report(what, median(tried), median(checked));
    }

    let mut mistakes = Vec::new();
    for stage in course.stages() {
        mistakes.extend(catalogue::entries(course, &stage.id)?);
    }
    mistakes.retain(|entry| matches!(entry.expected, Expected::Mistake(_)));
    let (mut seconds, mut warm) = (Vec::new(), None);
    for entry in mistakes.iter().step_by(SAMPLE) {
        let (id, file) = (&entry.stage, lab.join(entry.stage.file()));
        fs::write(&file, &entry.source)?;
        let line = format!("cargo course check {id}");
        // Watch mode compiles a topic's checks ahead of need.
        if warm.replace(&id.topic) != Some(&id.topic) {
            after_first_line(lab, &line)?;
        }
        seconds.push(after_first_line(lab, &line)?);
        fs::write(file, solved.text(id))?;
    }
    let (count, most) = (seconds.len(), seconds.iter().copied().fold(0.0, f64::max));
    let median = median(seconds);
    println!("\nVerdict to places, {count} mistakes: median {median:.2} s, at most {most:.2} s");
    Ok(())
}

/// How many seconds a command runs on for, once it has printed a line.
fn after_first_line(lab: &Path, line: &str) -> Result<f64> {
    let mut child = typed(lab, line).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut output = BufReader::new(child.stdout.take().context("no output")?);
    output.read_line(&mut String::new())?;
    let start = Instant::now();
    io::copy(&mut output, &mut io::sink())?;
    child.wait()?;
    Ok(start.elapsed().as_secs_f64())
}
