//! `cargo course check`: one verdict.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use syllabus::{Course, Stage, disk, say};
use viewer::STEP_LIMIT;

use super::page::run;
use crate::homework::{Homework, Purpose, scratch};
use crate::{functions, words};

/// The flags of `cargo course check`.
#[derive(clap::Args, Default)]
pub struct Check {
    /// A topic, a stage, a function or a stage's file
    pub id: Option<String>,
    /// Write a web page that steps through the failing run
    #[arg(long, value_name = "FILE", value_parser = super::named(".html"))]
    pub html: Option<PathBuf>,
    /// Open that page in your browser
    #[arg(long)]
    pub open: bool,
    /// Write Cargo's messages, for an editor
    #[arg(long, value_name = "FORMAT", value_parser = ["json"])]
    pub message_format: Option<String>,
    /// Skip the search for the faulty line, for tests that write many pages
    #[arg(long, hide = true)]
    pub no_search: bool,
}

/// Checks a function, a stage, a topic or everything. It succeeds only if all of that is done.
pub fn check(course: &Course, flags: Check) -> Result<ExitCode> {
    let Check { id, html, open, message_format, no_search } = flags;
    let mut homework = Homework::of_student(course)?;
    if message_format.is_some() {
        return super::editor::messages(course, &mut homework, &id.unwrap_or_default());
    }
    let html = html.or(open.then(|| scratch(course).join("run.html")));
    let (listed, unfinished) = match &id {
        Some(id) => {
            let stages = match course.topic(id) {
                Ok(topic) => topic.stages.iter().collect(),
                Err(_) => vec![homework.named(id)?],
            };
            homework.check(&stages)?;
            let unfinished = stages.iter().copied().find(|stage| !homework.progress.is_done(stage));
            (course.with_prerequisites(&stages), unfinished)
        }
        None => {
            let current = homework.current()?;
            homework.check_all()?;
            say!("{}\n", words::progress_bar(course, &homework.progress));
            let is_near = |stage: &&Stage| current.is_none_or(|now| now.id.topic == stage.id.topic);
            (course.stages().filter(is_near).collect(), current)
        }
    };
    listed.iter().for_each(|stage| say!("{}", words::line(stage, &homework.progress)));

    let Some(stage) = unfinished.map(|stage| homework.progress.obstacle(course, stage)) else {
        let results = listed.iter().filter_map(|stage| homework.progress.of(stage));
        results.clone().flat_map(|it| &it.doubts).for_each(|it| say!("\n{}", words::doubt(it)));
        results.map(words::remarks).filter(|it| !it.is_empty()).max().inspect(|it| say!("{it}"));
        listed.iter().try_for_each(|stage| say_own_tests(&homework, stage))?;
        if html.is_some() {
            say!(
                "\nNo page was written: nothing fails. To see a run, give --html to `cargo course try`."
            );
        }
        return Ok(ExitCode::SUCCESS);
    };
    if let Some(result) = homework.progress.compiled(stage)
        && !homework.focus.is_empty()
        && result.first_miss().is_some_and(|it| ![&*homework.focus, ""].contains(&&*it.function))
        && !verdict::warnings::failing_functions(&stage.id, &homework.sources.text(&stage.id), None)
            .contains(&homework.focus)
    {
        let states = functions::states(course, &stage.id, &homework.sources, result);
        say!("\n{states}No check fails in `{}`.", homework.focus);
        return Ok(ExitCode::SUCCESS);
    }
    // The search takes seconds, so all that stands above its places is said first.
    let advice = homework.advise(stage)?;
    let verdict = |it: &Homework| words::verdict(course, stage, &it.sources, &it.progress);
    format!("\n{}", verdict(&homework)?.0).lines().for_each(|line| say!("{line}"));
    if !no_search {
        homework.search(stage, advice)?;
    }
    verdict(&homework)?.1.lines().for_each(|line| say!("{line}"));
    say_own_tests(&homework, stage)?;
    if let Some(page) = html
        && write_page(&mut homework, stage, &page)?
        && open
    {
        open::that_detached(page).context("no browser could be started; open the page yourself")?;
    }
    Ok(ExitCode::FAILURE)
}

fn say_own_tests(homework: &Homework, stage: &Stage) -> Result<()> {
    homework.own_tests(stage).map(|said| said.lines().for_each(|line| say!("{line}")))
}

fn write_page(homework: &mut Homework, stage: &Stage, page: &Path) -> Result<bool> {
    if let Some(miss) = homework.progress.compiled(stage).and_then(|it| it.first_miss()).cloned() {
        let subject = homework.subject(&stage.id)?;
        let checker = homework.checker(Purpose::Experiments)?;
        let recording = explain::replay(checker, &subject, &miss, STEP_LIMIT)?;
        if !recording.events.is_empty() {
            let title = format!("{}: {}", stage.id, miss.failure.input);
            let run = run(title, &stage.id, &homework.sources, recording, Some(&miss.failure));
            disk::replace(page, run.page().as_bytes())?;
            say!("Wrote {}: open it in a browser.", page.display());
            return Ok(true);
        }
    }
    say!("No page was written: there is no run of your code to step through.");
    Ok(false)
}
