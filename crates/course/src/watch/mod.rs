//! `cargo course`: checks the current stage each time that it is saved.
//!
//! Saves are noticed by reading the files again. Unlike a system's file events, that
//! works with every editor and on every kind of drive.

mod background;
mod screen;
mod view;

use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, io, iter, mem, thread};

use anyhow::Result;
use background::{Job, Reason};
use check::harness::Cancel;
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use screen::Screen;
use syllabus::{Course, Sources, Stage, StageId};
use view::{Page, View};

use crate::student::uncover_hint;

/// How often the files are read.
const TICK: Duration = Duration::from_millis(50);

const OPENING: &str = "If your code fails on an input, its run will open in your browser, from\ntarget/course/run.html.\n\n";

struct Watcher<'a> {
    view: View<'a>,
    jobs: mpsc::Sender<Job<'a>>,
    /// Ends the job that was sent last.
    cancel: Cancel,
}

pub fn watch(course: &Course, is_plain: bool) -> Result<()> {
    let view = View::new(course, Sources::of_student(course)?);
    let ((jobs, queue), (reporter, reports)) = (mpsc::channel(), mpsc::channel());
    thread::scope(|scope| {
        scope.spawn(|| background::work(course, queue, reporter));
        let mut watcher = Watcher { view, jobs, cancel: Cancel::default() };
        let mut screen = Screen::open(is_plain || env::var("TERM").is_ok_and(|it| it == "dumb"))?;
        let keys = keys(screen.is_plain);
        watcher.check(Reason::Saved);
        let mut has_news = true;
        loop {
            has_news |= watcher.notice_saves();
            if mem::take(&mut has_news) && !(screen.is_plain && watcher.view.busy) {
                screen.draw(&watcher.view.frame()?)?;
            }
            if let Ok(report) = reports.recv_timeout(TICK)
                && report.cancel.check().is_ok()
            {
                watcher.view.take(report);
                has_news = true;
            }
            for key in keys.try_iter() {
                if quits(key) {
                    return Ok(());
                }
                watcher.press(key.code, &mut screen)?;
                has_news = true;
            }
        }
    })
}

/// In plain mode, keys come a line at a time, and need no terminal. A new size comes as no key.
fn keys(is_plain: bool) -> mpsc::Receiver<KeyEvent> {
    let (sender, keys) = mpsc::channel();
    thread::spawn(move || {
        if is_plain {
            let letters =
                io::stdin().lines().map_while(Result::ok).flat_map(|it| it.chars().next());
            letters.map(|it| KeyCode::Char(it).into()).try_for_each(|key| sender.send(key))
        } else {
            let key = |it: event::Event| it.as_key_press_event().unwrap_or(KeyCode::Null.into());
            iter::from_fn(|| event::read().ok()).map(key).try_for_each(|key| sender.send(key))
        }
    });
    keys
}

fn quits(key: KeyEvent) -> bool {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    key.code == KeyCode::Char('q') || control && matches!(key.code, KeyCode::Char('c' | 'd'))
}

impl<'a> Watcher<'a> {
    fn notice_saves(&mut self) -> bool {
        // In the middle of a save a file may be gone or locked. The next tick will find it.
        let sources = Sources::of_student(self.view.course).ok();
        let Some(sources) = sources.filter(|it| *it != self.view.sources) else { return false };
        let old: Vec<_> = self.view.sources.files().collect();
        let changed = sources.files().filter(|file| !old.contains(file));
        let changed: Vec<StageId> = changed.filter_map(|(path, _)| StageId::owning(path)).collect();
        // Saving several files at once does not take the student away from the current one.
        let mut stages = self.view.stage.into_iter().chain(self.view.course.stages());
        let saved = stages.find(|stage| changed.contains(&stage.id));
        self.view.sources = sources;
        self.go_to(saved.or(self.view.stage));
        true
    }

    fn press(&mut self, key: KeyCode, screen: &mut Screen) -> Result<()> {
        let stages: Vec<&Stage> = self.view.course.stages().collect();
        let (here, last) = (self.view.position(), stages.len().saturating_sub(1));
        match (&self.view.page, key) {
            (&Page::List(at), KeyCode::Up) => self.view.page = Page::List(at.saturating_sub(1)),
            (&Page::List(at), KeyCode::Down) if at < last => self.view.page = Page::List(at + 1),
            (&Page::List(at), KeyCode::Enter) => self.go_to(stages.get(at).copied()),
            (Page::List(_), KeyCode::Char('l')) | (_, KeyCode::Esc) => self.view.page = Page::Stage,
            (_, KeyCode::Char('l')) => self.view.page = Page::List(here),
            (_, KeyCode::Char('n')) => {
                let mut onward = stages[here..].iter().skip(1).chain(&stages[..here]).copied();
                let next = onward.find(|stage| !self.view.progress.is_done(stage));
                self.go_to(next.or(self.view.stage));
            }
            (_, KeyCode::Char('h')) => {
                let Some(stage) = self.view.shown() else { return Ok(()) };
                let View { course, sources, progress, .. } = &self.view;
                let hints = uncover_hint(course, stage, "", sources, progress)?;
                self.view.page = Page::Hints(hints.text);
            }
            (_, KeyCode::Char('o')) => {
                let Some(id) = self.view.shown().map(|it| it.id.to_string()) else { return Ok(()) };
                let mut check = Command::new(env::current_exe()?);
                check.args(["check", &id, "--open"]).current_dir(&self.view.course.root);
                check.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
                thread::spawn(move || check.status());
                self.view.page = Page::Hints(OPENING.into());
            }
            (_, KeyCode::Char('r')) => self.check(Reason::Rerun),
            (_, key) => screen.scroll(key),
        }
        Ok(())
    }

    fn go_to(&mut self, stage: Option<&'a Stage>) {
        self.view.stage = stage;
        self.check(Reason::Saved);
    }

    fn check(&mut self, reason: Reason) {
        self.cancel.cancel();
        self.cancel = Cancel::default();
        (self.view.page, self.view.busy) = (Page::Stage, true);
        let (sources, cancel) = (self.view.sources.clone(), self.cancel.clone());
        _ = self.jobs.send(Job { sources, stage: self.view.stage, reason, cancel });
    }
}

impl Drop for Watcher<'_> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
