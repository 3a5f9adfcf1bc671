//! Makes up a class from the mistake catalogue, to try the grader on.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use check::Rng;
use marks::without_markers;
use syllabus::catalogue::{self, Expected};
use syllabus::{Course, Stage, disk};

use crate::terminal::{count, say};

/// A function that does not compile.
const UNFINISHED: &str = "\nfn unfinished() -> usize {\n    \"soon\"\n}\n";

#[derive(Debug, clap::Args)]
pub struct Request {
    /// The size of the class
    #[arg(long, value_name = "N", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000))]
    students: u32,
    /// A new folder for their submissions
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    wanted: author::Wanted,
}

/// Writes a folder for each student. The same arguments give the same class.
pub fn write(Request { students, out, wanted }: &Request, course: &Course) -> Result<()> {
    let policy = wanted.policy()?;
    let course = &wanted.course(course, std::slice::from_ref(&policy))?;
    let stages = &policy.choose(course, &wanted.choice, &wanted.choice)?;
    let is_empty = fs::read_dir(out).map_or(true, |mut entries| entries.next().is_none());
    ensure!(is_empty, "{} is not empty; choose a new folder", out.display());
    let width = students.to_string().len();
    // A student's skill is their chance of getting a stage right.
    let student = |number: u32| {
        let mut rng = Rng::with_seed(number.into());
        (format!("student-{number:0width$}"), 1.0 - 0.7 * rng.f64().powi(2), rng)
    };
    let mut class: Vec<_> = (1..=*students).map(student).collect();

    for Stage { id, .. } in course.with_prerequisites(stages) {
        let starter = course.starter(id)?;
        let (mut right, mut wrong) = (vec![course.reference(id)?], Vec::new());
        for entry in catalogue::entries(course, id)? {
            let answers = if entry.expected == Expected::Right { &mut right } else { &mut wrong };
            answers.push(entry.source);
        }
        for (name, skill, rng) in &mut class {
            let is_right = rng.f64() < *skill;
            let (answers, luck) = (if is_right { &right } else { &wrong }, rng.u8(..10));
            let text = if !is_right && luck < 2 {
                starter.clone()
            } else {
                let answer = without_markers(rng.choice(answers).unwrap_or(&starter));
                let error = if !is_right && luck == 2 { UNFINISHED } else { "" };
                format!("{answer}{error}\n// Handed in by {name}.\n")
            };
            disk::replace(&out.join(name).join(id.file()), text.as_bytes())?;
        }
    }
    say(&format!("Wrote {} to {}.", count(class.len()), out.display()));
    Ok(())
}
