//! The command line of `cargo grade`.

use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Result, ensure};
use check::harness::{Cancel, plain};
use clap::{Args, Parser, Subcommand, value_parser};
use syllabus::{Choice, Course, Stage, StageId};

use crate::gradebook::{self, Gradebook, Score};
use crate::gradescope::{Autograder, Package};
use crate::handback::Handback;
use crate::intake::{Address, Class};
use crate::marking::Scratch;
use crate::{
    Confinement, Policy, Results, Run, Shard, Status, Summary, disk, questions, sample, shard,
};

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
    /// Write each student a page of questions on their own code, and a key
    Questions(questions::Request),
    /// Make up a class from the catalogue of mistakes, to try the grader on
    Sample(SampleArgs),
    /// Write an autograder to upload to Gradescope
    Gradescope(Package),
    #[command(subcommand, hide = true)]
    Autograder(Autograder),
}

#[derive(Debug, Args)]
struct RunArgs {
    /// A platform's download, or a folder with a folder or archive a student. One submission
    /// is added to the class that is in --out
    input: PathBuf,
    /// The folder for the results
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    choice: Choice,
    /// Stages, weights, a late penalty and overrides [default: the one last used with this --out]
    #[arg(long, value_name = "FILE")]
    policy: Option<PathBuf>,
    #[command(flatten)]
    gradebook: gradebook::Request,
    /// Show students the inputs of the hidden checks that they fail
    #[arg(long)]
    reveal: bool,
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
                let results = Results::open(out)?;
                let summary = shard::merge(shards, &results, gradebook.as_ref())?;
                let addresses = summary.grades.iter().map(|grade| &grade.address);
                conclude(&summary, unless_anonymous(gradebook, addresses), out)
            }
            Command::Gradescope(package) => {
                let (points, out) = (package.write(&course()?)?, package.out.display());
                say(&format!("Wrote {out}, worth {points} points. It holds the solutions."));
                Ok(())
            }
            Command::Questions(request) => request.write(&course()?),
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
        ensure!(course.has_solutions(), "this is a handout; grade from the full course");
        self.choice.of(course)?;
        let gradebook = self.gradebook.open(&self.out)?;
        let confinement = Confinement::usual_unless(self.unconfined)?;
        let cancel = Cancel::default();
        let switch = cancel.clone();
        ctrlc::set_handler(move || switch.cancel())?;

        let unpacked = Scratch::private_folder()?;
        let users = gradebook.as_ref().map(Gradebook::users).unwrap_or_default();
        let class = &Class::open(&self.input, course, unpacked.path(), &users)?;
        ensure!(
            !lies_in(&self.out, &self.input),
            "the results would be taken for a submission; put --out outside {}",
            self.input.display()
        );
        let results = &Results::open(&self.out)?;
        let (policy, stages) = &self.assignment(course, results)?;
        let misnamed: Vec<_> = class.misnamed().map(|student| &student.name).collect();
        if !misnamed.is_empty() {
            say(&format!(
                "The zip does not tell the encoding of its names, so these may be misspelt: {}. \
                 If so, unpack it on the computer that made it, and give the folder.",
                list(&misnamed)
            ));
        }
        let gradebook = unless_anonymous(gradebook, class.students().iter().map(|it| &it.address));

        let run = Run {
            course,
            stages,
            policy,
            class,
            gradebook: gradebook.as_ref(),
            results,
            confinement,
            jobs: self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get),
            shard: self.shard,
            reveal: self.reveal,
            cancel,
        };
        let (summary, marked) = run.grade()?;
        say(&format!("Marked {}; {} unchanged.", count(marked), summary.grades.len() - marked));
        conclude(&summary, gradebook, &self.out)
    }

    /// The policy and the stages: those that are given, or else those of the last run here.
    fn assignment<'a>(
        &self,
        course: &'a Course,
        results: &Results,
    ) -> Result<(Policy, Vec<&'a Stage>)> {
        let kept = results.kept_policy();
        if let (None, Some(kept)) = (&self.policy, &kept) {
            say(&format!("Using the policy {}. Delete it to grade without.", kept.display()));
        }
        let tasks = results.plan()?.map(|plan| plan.assignment.stages).unwrap_or_default();
        let last = tasks.iter().map(|task| task.id.to_string()).collect();
        let last = Choice { stages: last, ..Choice::default() };
        let file = self.policy.as_deref().or(kept.as_deref());
        let (policy, stages) = Policy::read(file, course, &self.choice, &last)?;

        let is_left_out = |id: &StageId| stages.iter().all(|stage| stage.id != *id);
        let dropped: Vec<_> =
            tasks.iter().map(|task| &task.id).filter(|id| is_left_out(id)).collect();
        if !dropped.is_empty() {
            say(&format!("Graded last time, but not now: {}.", list(&dropped)));
        }
        say_what_is_left_out(course, &stages);
        Ok((policy, stages))
    }
}

/// A handout holds the stages that these are built on, and students will have written them.
pub(crate) fn say_what_is_left_out(course: &Course, stages: &[&Stage]) {
    let handed_out = course.with_prerequisites(stages).into_iter().map(|stage| &stage.id);
    let left_out: Vec<_> = handed_out.filter(|id| stages.iter().all(|it| it.id != **id)).collect();
    if !left_out.is_empty() {
        say(&format!("In the handout, but not graded unless you name them: {}.", list(&left_out)));
    }
}

/// Canvas hides who anonymous students are, and imports nothing for them.
fn unless_anonymous<'a>(
    gradebook: Option<Gradebook>,
    mut addresses: impl Iterator<Item = &'a Option<Address>>,
) -> Option<Gradebook> {
    if gradebook.is_some()
        && addresses.any(|it| matches!(it, Some(Address::Canvas { anonymous: true, .. })))
    {
        say("Canvas cannot import anonymous grades, so no gradebook is filled. Enter them in \
             SpeedGrader from grades.csv; feedback.zip can be uploaded as usual.");
        return None;
    }
    gradebook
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
    if summary.plan.shard.is_none()
        && let Some(handback) = Handback::write(out, &summary.grades)?
    {
        say(&handback.to_string());
    }
    fill(gradebook, summary, &out.join(gradebook::FILE))?;
    ensure!(
        errors == 0,
        "there is no total for {}; mend the cause and run it again",
        count(errors)
    );
    Ok(())
}

/// Writes the gradebook, if there is one, and lists each row that was not filled as usual.
fn fill(gradebook: Option<Gradebook>, summary: &Summary, file: &Path) -> Result<()> {
    if let Some(gradebook) = gradebook {
        let filled = gradebook.fill(&Score::of_class(summary));
        disk::replace(file, filled.csv.as_bytes())?;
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

pub(crate) fn count(students: usize) -> String {
    format!("{students} student{}", if students == 1 { "" } else { "s" })
}

/// The first few, and how many more there are.
pub(crate) fn list(all: &[impl Display]) -> String {
    let named = all.iter().take(NAMED).map(ToString::to_string).collect::<Vec<_>>().join(", ");
    if all.len() > NAMED { format!("{named} and {} more", all.len() - NAMED) } else { named }
}

/// Prints a line in which students' text cannot act on the terminal. A closed pipe is no matter.
pub(crate) fn say(line: &str) {
    _ = writeln!(io::stdout(), "{}", plain(line));
}
