//! `cargo course handout`: which stages and answers go out, and where to.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use marks::Policy;
use syllabus::contents::{self, ANSWERS, Assignment, Contents};
use syllabus::disk::{self, Files};
use syllabus::stub::DIRECTIVE;
use syllabus::{Choice, Course, Stage, say};

use crate::Wanted;
use crate::edition::Edition;
use crate::templates::{EDITOR, templates};

/// The folder inside a zip.
const FOLDER: &str = "recursion-lab";

/// What to hand out, and where to put it.
#[derive(clap::Args)]
pub struct Order {
    /// A new folder, or a name that ends in .zip
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    #[command(flatten)]
    wanted: Wanted,
    /// After the deadline: add the chosen stages' references, in answers/
    #[arg(long)]
    solutions: bool,
}

pub fn write(course: &Course, Order { out, wanted, solutions }: &Order) -> Result<()> {
    let is_empty = fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(!out.exists() || is_empty, "{} exists already; give a new name", out.display());
    let Wanted { choice, policy, assignment, .. } = wanted;
    let term = Policy::read_up_to(policy.as_deref(), assignment.as_deref())?;
    let course = &wanted.course(course, &term)?;
    let (current, earlier) = term.split_last().expect("a policy is an assignment at least");
    let graded = current.choose(course, choice, choice)?;
    ensure!(
        policy.is_none() || current.stages.is_some() || !choice.is_empty(),
        "the policy names no stage; add a line such as `stages = [\"topic/stage\"]`"
    );
    let asked = if policy.is_some() { graded.clone() } else { choice.or_all(course)? };
    let mut answered = if *solutions || current.answers { asked.clone() } else { Vec::new() };
    let mut chosen = asked.clone();
    let set_by = |policy: &Policy| policy.choose(course, &Choice::default(), &Choice::default());
    for policy in earlier {
        let stages = set_by(policy)?;
        // A stage that is set again keeps its answer back.
        let is_over = |it: &&&Stage| policy.answers && asked.iter().all(|own| own.id != it.id);
        answered.extend(stages.iter().filter(is_over));
        chosen.extend(stages);
    }
    let stages = course.with_prerequisites(&chosen);

    let mut handout = Edition::of(course, &stages)?;
    for Stage { id, .. } in &answered {
        let solved = course.reference(id)?;
        let code = solved.split_inclusive('\n').filter(|it| !it.trim().starts_with(DIRECTIVE));
        handout.add(&format!("{ANSWERS}{id}.rs"), code.collect());
    }
    if current.name.is_some() {
        let assignment = |policy: &Policy| {
            let stages = set_by(policy)?.iter().map(|stage| stage.id.clone()).collect();
            Ok(Assignment { name: policy.name.clone().unwrap_or_default(), stages })
        };
        let term: Vec<_> = term.iter().map(assignment).collect::<Result<_>>()?;
        handout.add(contents::TERM, serde_json::to_string_pretty(&term)?);
    }
    let contents = serde_json::to_string_pretty(&Contents::of(&handout.files))?;
    handout.add(contents::FILE, contents);
    // These are the student's from the start, so no update writes over them.
    templates(EDITOR).for_each(|(path, text)| handout.add(path, text.into()));
    if out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        let files = handout.files.into_iter().map(|(path, it)| (format!("{FOLDER}/{path}"), it));
        disk::replace(out, &disk::zip(&files.collect(), "")?)?;
    } else {
        write_folder(out, &handout.files)?;
    }

    let minutes: u32 = stages.iter().map(|stage| stage.minutes).sum();
    let count = say::count(stages.len(), "stage");
    say!("Wrote {}: {count}, about {minutes} minutes of work.", out.display());
    name("Handed out as prerequisites, and not graded", &stages, &chosen);
    name("Elective, and graded only when named", &asked, &graded);
    name(&format!("Its folder {ANSWERS} gives away"), &answered, &[]);
    Ok(())
}

/// Writes a new folder whole or not at all.
fn write_folder(out: &Path, files: &Files) -> Result<()> {
    let out = std::path::absolute(out)?;
    let parent = out.parent().unwrap_or(&out);
    let draft = fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent));
    let draft = draft.with_context(|| format!("cannot write in {}", parent.display()))?;
    disk::write_all(&draft.path().join(FOLDER), files)?;
    _ = fs::remove_dir(&out);
    Ok(fs::rename(draft.path().join(FOLDER), out)?)
}

/// Names the stages that are not among `others`, if there are any.
fn name(heading: &str, stages: &[&Stage], others: &[&Stage]) {
    let rest = stages.iter().filter(|stage| others.iter().all(|other| other.id != stage.id));
    let ids: Vec<String> = rest.map(|stage| stage.id.to_string()).collect();
    if !ids.is_empty() {
        say!("{heading}: {}.", ids.join(", "));
    }
}
