//! The command line of `cargo grade`.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Result, ensure};
use check::harness::{Cancel, plain};
use clap::{Args, Parser, Subcommand, value_parser};
use syllabus::{Choice, Course};

use crate::gradebook::{self, Gradebook, Score};
use crate::gradescope::{Autograder, Package};
use crate::intake::Class;
use crate::marking::Scratch;
use crate::{Confinement, Results, Run, Shard, Status, Summary, replace, sample, shard};

/// How many students the terminal names. The class page has them all.
const NAMED: usize = 10;

/// Grades a class's submissions to Recursion Lab.
#[derive(Debug, Parser)]
#[command(name = "grade", bin_name = "cargo grade", version)]
pub struct Cli {
    /// The course's folder [default: found upward from here]
    #[arg(long, global = true, value_name = "DIR")]
    course: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Grade one submission or a class. Run it again to carry on, or to regrade what changed
    Run(RunArgs),
    /// Join the results of `run --shard`
    Merge(MergeArgs),
    /// Make up a class from the catalogue of mistakes, to try the grader on
    Sample(SampleArgs),
    /// Write an autograder to upload to Gradescope
    Gradescope(Package),
    #[command(subcommand, hide = true)]
    Autograder(Autograder),
}

#[derive(Debug, Args)]
struct RunArgs {
    /// A platform's download, a folder with a folder or archive a student, or one submission
    input: PathBuf,
    /// The folder for the results
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    choice: Choice,
    /// Weights, a late penalty and overrides [default: the one last used with this --out]
    #[arg(long, value_name = "FILE")]
    policy: Option<PathBuf>,
    #[command(flatten)]
    gradebook: gradebook::Request,
    /// How many students to mark at once [default: one a core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Grade only part I of N, counted from 0
    #[arg(long, value_name = "I/N", conflicts_with = "gradebook")]
    shard: Option<Shard>,
    /// Run students' code with all your own rights
    #[arg(long)]
    unconfined: bool,
}

#[derive(Debug, Args)]
struct MergeArgs {
    /// Each shard's results folder
    #[arg(required = true, value_name = "SHARD")]
    shards: Vec<PathBuf>,
    /// The folder for the whole class's results
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    gradebook: gradebook::Request,
}

#[derive(Debug, Args)]
struct SampleArgs {
    /// The size of the class
    #[arg(long, value_name = "N", default_value_t = 30)]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000))]
    students: u32,
    /// A new folder for their submissions
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    choice: Choice,
}

impl Cli {
    /// Does what was asked.
    pub fn run(self) -> Result<()> {
        let course = || Course::find(self.course.as_deref());
        match &self.command {
            Command::Run(arguments) => arguments.run(&course()?),
            Command::Merge(MergeArgs { shards, out, gradebook }) => {
                let gradebook = gradebook.open(out)?;
                conclude(&shard::merge(shards, &Results::open(out)?)?, gradebook, out)
            }
            Command::Gradescope(package) => {
                let (points, out) = (package.write(&course()?)?, package.out.display());
                say(&format!("Wrote {out}, worth {points} points. It holds the solutions."));
                Ok(())
            }
            Command::Autograder(step) => step.run(&course()?).map(|log| say(&log)),
            Command::Sample(SampleArgs { students, out, choice }) => {
                let course = course()?;
                sample::write(&course, &choice.of(&course)?, *students, out)?;
                say(&format!("Wrote {} to {}.", count(*students as usize), out.display()));
                Ok(())
            }
        }
    }
}

impl RunArgs {
    fn run(&self, course: &Course) -> Result<()> {
        let stages = &self.choice.of(course)?;
        let gradebook = self.gradebook.open(&self.out)?;
        let confinement =
            if self.unconfined { Confinement::Unconfined } else { Confinement::landlock()? };
        let cancel = Cancel::default();
        let switch = cancel.clone();
        ctrlc::set_handler(move || switch.cancel())?;

        let unpacked = Scratch::private_folder()?;
        let class = &Class::open(&self.input, course, unpacked.path())?;
        ensure!(
            !lies_in(&self.out, &self.input),
            "the results would be taken for a submission; put --out outside {}",
            self.input.display()
        );
        let results = &Results::open(&self.out)?;
        if let (None, Some(kept)) = (&self.policy, results.kept_policy()) {
            say(&format!("Using the policy {}. Delete it to grade without.", kept.display()));
        }
        let jobs = self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let (policy, shard) = (self.policy.as_deref(), self.shard);
        let run = Run { course, stages, class, results, policy, confinement, jobs, shard, cancel };
        let (summary, marked) = run.grade()?;
        say(&format!("Marked {}; {} unchanged.", count(marked), summary.grades.len() - marked));
        conclude(&summary, gradebook, &self.out)
    }
}

/// Says who needs a look and where the reports are. Any student left ungraded is an error.
fn conclude(summary: &Summary, gradebook: Option<Gradebook>, out: &Path) -> Result<()> {
    let with = |status| summary.grades.iter().filter(move |grade| grade.status == status);
    for status in [Status::Review, Status::Error] {
        for grade in with(status).take(NAMED) {
            let concern = grade.concerns.first().and_then(|concern| concern.lines().next());
            say(&format!("{status:>8}  {}: {}", grade.student, concern.unwrap_or_default()));
        }
    }
    let [graded, review, errors] =
        [Status::Graded, Status::Review, Status::Error].map(|status| with(status).count());
    say(&format!("{graded} graded, {review} to review."));
    say(&format!("Grades:     {}", out.join("grades.csv").display()));
    say(&format!("Class page: {}", out.join("index.html").display()));
    fill(gradebook, summary, &out.join(gradebook::FILE))?;
    ensure!(
        errors == 0,
        "the grader failed on {}, left with no total; mend the cause and run it again",
        count(errors)
    );
    Ok(())
}

/// Writes the gradebook, if there is one, and lists each row that was not filled as usual.
fn fill(gradebook: Option<Gradebook>, summary: &Summary, file: &Path) -> Result<()> {
    if let Some(gradebook) = gradebook {
        let filled = gradebook.fill(&Score::of_class(summary));
        replace(file, filled.csv.as_bytes())?;
        say(&format!("Gradebook:  {}\n{filled}", file.display()));
    } else if file.exists() {
        say(&format!("{} is from an earlier run. Pass --gradebook to renew it.", file.display()));
    }
    Ok(())
}

/// Whether `path`, which need not exist yet, is inside `folder`.
fn lies_in(path: &Path, folder: &Path) -> bool {
    let path = std::path::absolute(path).unwrap_or_default();
    let real = path.ancestors().find_map(|existing| existing.canonicalize().ok());
    real.zip(folder.canonicalize().ok()).is_some_and(|(path, folder)| path.starts_with(folder))
}

fn count(students: usize) -> String {
    format!("{students} student{}", if students == 1 { "" } else { "s" })
}

/// Prints a line in which students' text cannot act on the terminal. A closed pipe is no matter.
fn say(line: &str) {
    _ = writeln!(io::stdout(), "{}", plain(line));
}
