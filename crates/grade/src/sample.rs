//! Makes up a class from the mistake catalogue, to try the grader on.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use check::Rng;
use marks::without_markers;
use syllabus::catalogue::{self, Expected};
use syllabus::{Course, Stage, disk};

/// The ways in which one stage may be handed in.
struct Answers<'a> {
    stage: &'a Stage,
    starter: String,
    right: Vec<String>,
    wrong: Vec<String>,
}

/// Writes a folder for each student into `out`. The same arguments give the same class.
pub fn write(course: &Course, stages: &[&Stage], students: u32, out: &Path) -> Result<()> {
    let is_empty = fs::read_dir(out).map_or(true, |mut entries| entries.next().is_none());
    ensure!(is_empty, "{} is not empty; choose a new folder", out.display());
    let stages = course.with_prerequisites(stages).into_iter();
    let answers = stages.map(|stage| Answers::new(course, stage)).collect::<Result<Vec<_>>>()?;

    let width = students.to_string().len();
    for number in 1..=students {
        let name = format!("student-{number:0width$}");
        let mut rng = Rng::with_seed(number.into());
        let skill = 1.0 - 0.7 * rng.f64().powi(2);
        for answers in &answers {
            let file = out.join(&name).join(answers.stage.id.file());
            disk::replace(&file, answers.pick(&name, skill, &mut rng).as_bytes())?;
        }
    }
    Ok(())
}

impl<'a> Answers<'a> {
    fn new(course: &Course, stage: &'a Stage) -> Result<Self> {
        let (mut right, mut wrong) = (vec![course.reference(&stage.id)?], Vec::new());
        for entry in catalogue::entries(course, &stage.id)? {
            (if entry.expected == Expected::Right { &mut right } else { &mut wrong })
                .push(entry.source);
        }
        Ok(Self { stage, starter: course.starter(&stage.id)?, right, wrong })
    }

    /// One student's file. `skill` is their chance of getting it right.
    fn pick(&self, name: &str, skill: f64, rng: &mut Rng) -> String {
        let is_right = rng.f64() < skill;
        let answers = if is_right { &self.right } else { &self.wrong };
        let slip = match rng.u8(..10) {
            0 | 1 if !is_right => return self.starter.clone(),
            2 if !is_right => "\nfn unfinished() -> usize {\n    \"soon\"\n}\n",
            _ => "",
        };
        let answer = without_markers(rng.choice(answers).unwrap_or(&self.starter));
        format!("{answer}{slip}\n// Handed in by {name}.\n")
    }
}
