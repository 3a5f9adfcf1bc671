//! `cargo grade questions`: for each student, a page of questions on their own code.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use check::Rng;
use check::harness::{Work, cores, in_parallel};
use clap::Args;
use explain::Subject;
use explain::interview::{Interview, interview};
use itertools::Itertools;
use marks::{Assignment, Digest, Grade, Record};
use syllabus::extras::drawn;
use syllabus::{Course, Stage, disk};

use crate::marking::Marker;
use crate::terminal::{count, say};
use crate::{Plan, Results, confine, report};

/// How many calls are tried on one student's code.
const TRIES: usize = 12;

#[derive(Debug, Args)]
pub(crate) struct Request {
    /// The folder that `run` filled
    results: PathBuf,
    /// The folder for the pages and the key
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Run students' code with all your own rights
    #[arg(long)]
    unconfined: bool,
}

impl Request {
    pub fn write(&self, course: &Course) -> Result<()> {
        let results = Results::open(&self.results)?;
        let summary = results.finished()?;
        let Plan { assignment, problems, .. } = summary.plan;
        let names = assignment.stages.iter().map(|it| it.id.to_string()).collect_vec();
        let course = &author::with_problems(course, problems.as_deref(), &names)?;
        let confinement = confine::usual_unless(self.unconfined)?;
        let has_questions = |stage: &&Stage| !course.extras_of(&stage.id).questions.is_empty();
        let mut stages: Vec<&Stage> = course.stages().filter(has_questions).collect();
        let cure = format!("grade one of {}", stages.iter().map(|it| &it.id).join(", "));
        stages.retain(|stage| assignment.has_stage(&stage.id));
        ensure!(!stages.is_empty(), "no stage that was graded there has questions; {cure}");

        let marker = Marker::new(course, &stages, Assignment { confinement, ..assignment })?;
        let interviews = in_parallel(cores(), &summary.grades, |job, Grade { student, .. }| {
            let record = results.record(student)?.filter(|record| !record.history.seen.is_empty());
            let record = record.context("no files are stored; run `grade run` on the download");
            anyhow::Ok(record.and_then(|record| ask(&marker, job, &stages, &record)))
        })?;

        let (pages, mut asked) = (self.out.join("students"), Vec::new());
        for (grade, interview) in summary.grades.iter().zip(interviews) {
            let file = pages.join(format!("{}.html", grade.student));
            match interview {
                Ok(interview) => {
                    disk::replace(&file, report::questions(grade, &interview).as_bytes())?;
                    asked.push((grade, interview));
                }
                Err(reason) => {
                    // A page from before would have no answers in this key.
                    _ = fs::remove_file(file);
                    say(&format!("left out  {}: {reason:#}", grade.student));
                }
            }
        }
        let key = self.out.join("key.html");
        disk::replace(&key, report::key(&asked).as_bytes())?;
        say(&format!("Pages for {}: {}", count(asked.len()), pages.display()));
        say(&format!("Key, for you alone: {}", key.display()));
        Ok(())
    }
}

/// Finished stages are tried first. The student's id and the class's seed decide the rest.
fn ask(marker: &Marker, job: usize, stages: &[&Stage], record: &Record) -> Result<Interview> {
    let seed = format!("{:?} {}", marker.assignment.seed, record.grade.student);
    let mut rng = Rng::with_seed(Digest::of([seed]).number());
    let mut calls = Vec::new();
    for Stage { id, .. } in stages {
        let result = record.marks.get(id).filter(|result| result.work == Work::Compiles);
        let Some(result) = result else { continue };
        for pattern in marker.scratch.course.extras_of(id).questions {
            calls.push((result.is_complete(), id, drawn(&pattern, &mut rng)?));
        }
    }
    ensure!(!calls.is_empty(), "no stage that has questions is begun and compiles");
    rng.shuffle(&mut calls);
    calls.sort_by_key(|(is_complete, ..)| !is_complete);

    let sources = record.sources()?;
    marker.with_checker(job, |checker| {
        for (_, id, call) in calls.iter().take(TRIES) {
            let subject = Subject::new(checker, id, &sources)?;
            if let Some(interview) = interview(checker, &subject, call, &mut rng)? {
                return Ok(interview);
            }
        }
        bail!("no call that was tried is a recursion that ends within a few calls")
    })
}
