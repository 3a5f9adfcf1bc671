//! The command line of `cargo grade`.

use std::num::NonZero;
use std::path::{Path, PathBuf, absolute};

use anyhow::{Result, ensure};
use author::Wanted;
use check::harness::cores;
use clap::{Args, Parser, Subcommand};
use marks::{Address, Decisions, Digest, Grade, Standing};
use syllabus::{Choice, Course, StageId};

use crate::gradebook::{self, Gradebook};
use crate::gradescope::{Autograder, Package};
use crate::intake::Class;
use crate::marking::Scratch;
use crate::results::{CLASS_PAGE, GRADES};
use crate::run::Run;
use crate::terminal::{NAMED, cancel_on_ctrl_c, count, list, say, say_what_is_left_out};
use crate::{
    Plan, Results, Shard, Summary, assignment, confine, desk, merge, policy_copy, publish,
    questions, sample,
};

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
    /// Grade one submission or a class. Run it again to continue, or to regrade what changed
    Run(RunArgs),
    /// Serve a page on which to comment, apply a rubric and settle reviews
    Mark(desk::Request),
    /// Join the results of `run --shard`
    Merge(MergeArgs),
    /// Write each student a page of questions on their own code, and a key
    Questions(questions::Request),
    /// Make up a class from the catalogue of mistakes, to try the grader on
    Sample(sample::Request),
    /// Write an autograder to upload to Gradescope
    Gradescope(Package),
    #[command(subcommand, hide = true)]
    Autograder(Autograder),
}

#[derive(Debug, Args)]
struct RunArgs {
    /// A platform's download, or a folder with a folder or archive a student. It is added
    /// to the class that is in --out
    input: PathBuf,
    /// The folder for the results
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    wanted: Wanted,
    #[command(flatten)]
    gradebook: gradebook::Request,
    /// Show students the inputs of the hidden checks that they fail
    #[arg(long)]
    reveal: bool,
    /// Write the marks, and search for no faulty lines
    #[arg(long)]
    marks_only: bool,
    /// How many students to mark at once [default: one a core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Grade only part I of N, counted from 0
    #[arg(long, value_name = "I/N", conflicts_with = "gradebook")]
    #[arg(value_parser = |text: &str| Shard::try_from(text.to_owned()))]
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

impl Cli {
    /// Does what was asked.
    pub fn run(self) -> Result<()> {
        let course = || Course::find(self.course.as_deref());
        match &self.command {
            Command::Run(arguments) => arguments.run(&course()?),
            Command::Merge(MergeArgs { shards, out, gradebook }) => {
                let (gradebook, results) = (gradebook.open(out)?, Results::open(out)?);
                let _lock = results.wait_for_lock()?;
                let summary = merge::merge(shards, &results, gradebook.as_ref())?;
                let addresses = summary.grades.iter().map(|grade| &grade.address);
                unless_anonymous(gradebook, addresses).map(|it| it.keep_in(out)).transpose()?;
                conclude(&summary, &publish::class(&results, &summary)?, out)
            }
            Command::Mark(request) => request.serve(),
            Command::Gradescope(package) => package.write(&course()?),
            Command::Questions(request) => request.write(&course()?),
            Command::Autograder(step) => step.run(&course()?).map(|log| say(&log)),
            Command::Sample(request) => sample::write(request, &course()?),
        }
    }
}

impl RunArgs {
    fn run(&self, course: &Course) -> Result<()> {
        ensure!(course.has_solutions(), "this is a handout; grade from the full course");
        let cure = format!("put --out outside {}", self.input.display());
        let is_apart = !lies_in(&self.out, &self.input);
        ensure!(is_apart, "the results would be taken for a submission; {cure}");
        let (results, gradebook) = (&Results::open(&self.out)?, self.gradebook.open(&self.out)?);
        let confinement = confine::usual_unless(self.unconfined)?;
        let cancel = cancel_on_ctrl_c()?;
        let _lock = results.wait_for_lock()?;

        // What the flags leave out is as it was in the last run here.
        let earlier = results.plan()?;
        let Wanted { choice, policy: file, assignment: name, problems } = self.wanted.clone();
        let file = file.or(earlier.as_ref().and_then(|it| it.policy.clone()));
        let name = name.or(earlier.as_ref().and_then(|it| it.assignment.name.clone()));
        let policy = &policy_copy::read(results, file.as_deref(), name.as_deref())?;
        let problems = problems.map(absolute).transpose()?.or(policy.problems.clone());
        let problems = problems.or(earlier.as_ref().and_then(|it| it.problems.clone()));
        let last = earlier.iter().flat_map(|it| &it.assignment.stages).map(|it| it.id.to_string());
        let last = Choice { stages: last.collect(), ..Choice::default() };
        let named = if choice.is_empty() && policy.stages.is_none() { &last } else { &choice };
        let wanted =
            Wanted { choice: named.clone(), problems: problems.clone(), ..self.wanted.clone() };
        let course = &wanted.course(course, std::slice::from_ref(policy))?;
        let stages = &policy.choose(course, &choice, &last)?;
        let seed = earlier.as_ref().map(|it| it.assignment.seed);
        let mut assignment = assignment::set(course, stages, policy, confinement, seed)?;
        assignment.reveal = self.reveal;

        let unpacked = Scratch::private_folder()?;
        let users = gradebook.as_ref().map(Gradebook::users).unwrap_or_default();
        let class = &Class::open(&self.input, course, unpacked.path(), &users)?;
        let ids = Digest::of(class.students().iter().map(|student| student.id.as_str()));
        let (shard, file) = (self.shard, file.map(absolute).transpose()?);
        let plan = Plan { assignment, class: ids, shard, students: vec![], policy: file, problems };
        earlier.iter().try_for_each(|earlier| same_assignment(earlier, &plan, &self.out))?;
        say_what_is_left_out(course, stages);
        let misnamed = list(&Vec::from_iter(class.misnamed().map(|student| &student.name)));
        if !misnamed.is_empty() {
            say(&format!(
                "The zip does not tell the encoding of its names, so these may be spelled wrongly: \
                 {misnamed}. If so, unpack it on the computer that made it, and give the folder."
            ));
        }
        let gradebook = unless_anonymous(gradebook, class.students().iter().map(|it| &it.address));
        gradebook.iter().try_for_each(|it| it.keep_in(&self.out))?;

        let run = Run {
            course,
            stages,
            policy,
            plan,
            earlier,
            class,
            input: Digest::of([absolute(&self.input)?.as_os_str().as_encoded_bytes()]),
            gradebook: gradebook.as_ref(),
            results,
            decisions: Decisions::open(&self.out)?.into(),
            jobs: self.jobs.map_or(cores(), NonZero::get),
            explains: !self.marks_only,
            cancel,
        };
        let (summary, said) = run.grade()?;
        conclude(&summary, &said, &self.out)
    }
}

/// Refuses to write one assignment's results over another's.
fn same_assignment(earlier: &Plan, plan: &Plan, out: &Path) -> Result<()> {
    let out = out.display();
    if let Some((theirs, ours)) = earlier.shard.zip(plan.shard) {
        ensure!(theirs == ours, "{out} holds shard {theirs}; give each shard its own --out");
    }
    let ids = |plan: &Plan| Vec::from_iter(plan.assignment.stages.iter().map(|it| it.id.clone()));
    let (old, new, name) = (ids(earlier), ids(plan), &earlier.assignment.name);
    let dropped: Vec<&StageId> = old.iter().filter(|id| !new.contains(id)).collect();
    let is_same = match name {
        Some(_) => *name == plan.assignment.name,
        None => old == new || dropped.len() < old.len() && earlier.policy == plan.policy,
    };
    let name = name.clone().unwrap_or_else(|| list(&old));
    ensure!(is_same, "{out} holds another assignment ({name}); give this one its own --out");
    if !dropped.is_empty() {
        say(&format!("Graded last time, but not now: {}.", list(&dropped)));
    }
    Ok(())
}

/// Canvas hides who anonymous students are, and imports nothing for them.
fn unless_anonymous<'a>(
    gradebook: Option<Gradebook>,
    mut addresses: impl Iterator<Item = &'a Option<Address>>,
) -> Option<Gradebook> {
    let is_anonymous = |it| matches!(it, &Some(Address::Canvas { anonymous: true, .. }));
    if gradebook.is_some() && addresses.any(is_anonymous) {
        say("Canvas cannot import anonymous grades, so no gradebook is filled. Enter them in \
             SpeedGrader from grades.csv; feedback.zip can be uploaded as usual.");
        return None;
    }
    gradebook
}

/// Says who needs a look and where the reports are. Any student left ungraded is an error.
fn conclude(summary: &Summary, uploads: &[String], out: &Path) -> Result<()> {
    let with = |status| summary.grades.iter().filter(move |grade| grade.status == status);
    for status in [Standing::Review, Standing::Error] {
        for Grade { student, concerns, .. } in with(status).take(NAMED) {
            let concern = concerns.first().and_then(|it| it.lines().next()).unwrap_or_default();
            say(&format!("{:>8}  {student}: {concern}", status.to_string()));
        }
    }
    let [graded, review, errors] =
        [Standing::Graded, Standing::Review, Standing::Error].map(|status| with(status).count());
    say(&format!("{graded} graded, {review} to review."));
    say(&format!("Grades:     {}", out.join(GRADES).display()));
    say(&format!("Class page: {}", out.join(CLASS_PAGE).display()));
    say(&format!("To mark:    cargo grade mark \"{}\" --as NAME", out.display()));
    uploads.iter().for_each(|line| say(line));
    ensure!(errors == 0, "there is no total for {}; fix the cause and run it again", count(errors));
    Ok(())
}

/// Whether `path`, which need not exist yet, is inside `folder`.
fn lies_in(path: &Path, folder: &Path) -> bool {
    let path = absolute(path).unwrap_or_default();
    let real = path.ancestors().find_map(|existing| existing.canonicalize().ok());
    real.zip(folder.canonicalize().ok()).is_some_and(|(path, folder)| path.starts_with(folder))
}
