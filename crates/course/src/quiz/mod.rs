//! `cargo course quiz`: read a short recursion, and say what it does.

mod bank;
mod functions;
mod round;

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use check::Rng;
use check::harness::plain;
use check::harness::report::{BAD, FAINT, GOOD, STRONG, WIDTH, wrap};
use explain::question::Question;
use syllabus::{disk, say};

use round::Card;

pub fn quiz(topic: Option<String>, seed: Option<u64>, paper: Option<PathBuf>) -> Result<()> {
    let seed = seed.unwrap_or_else(|| Rng::new().u64(..10_000));
    let cards = round::draw(topic.as_deref(), seed)?;
    if let Some(folder) = paper {
        return print(&cards, seed, &folder);
    }
    say!("Work each answer out on paper. Enter alone shows it, and q stops.");

    let (mut answered, mut right) = (0, 0);
    for Card { source, question, calls, lesson } in &cards {
        say!("\n{STRONG}Question {} of {}{STRONG:#}\n", answered + 1, cards.len());
        say!("{}\n{}", indented(source), wrap(&question.text, WIDTH).join("\n"));
        let Some(reply) = read_reply(question).context("cannot read your answer")? else { break };
        answered += 1;
        if question.accepts(&reply) {
            right += 1;
            say!("{GOOD}✓ Right.{GOOD:#}");
        } else {
            say!("{BAD}✗ The answer is {}{BAD:#}\n", question.answer);
            say!("{}\n{}", indented(calls), wrap(lesson, WIDTH).join("\n"));
        }
    }
    let topic = topic.map(|topic| format!(" {topic}")).unwrap_or_default();
    say!("\n{STRONG}{right} of {answered} right.{STRONG:#}");
    say!("{FAINT}For the same questions again: cargo course quiz{topic} --seed {seed}{FAINT:#}");
    Ok(())
}

/// Writes the questions as a page to print, and again with their answers.
fn print(cards: &[Card], seed: u64, folder: &Path) -> Result<()> {
    let escaped = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;");
    for (name, is_key) in [("quiz", false), ("key", true)] {
        let card = |Card { source, question, calls, lesson }: &Card| {
            let (source, text) = (escaped(source), escaped(&question.text));
            let (answer, lesson) = (escaped(&question.answer), escaped(lesson));
            let key = format!("<p><b>{answer}</b> {lesson}<pre>{}</pre>", escaped(calls));
            let below = if is_key { &key } else { "<p class=blank>Answer:" };
            format!("<li><pre>{source}</pre><p>{text}{below}</li>\n")
        };
        let title = format!("Recursion {name}, number {seed}");
        let page = include_str!("paper.html").replace("@TITLE@", &title);
        let page = page.replace("@CARDS@", &String::from_iter(cards.iter().map(card)));
        let file = folder.join(format!("{name}-{seed}.html"));
        disk::replace(&file, page.as_bytes())?;
        say!("Wrote {}.", file.display());
    }
    Ok(())
}

/// The next line that has the form of an answer, unless there are no more or it asks to stop.
fn read_reply(question: &Question) -> io::Result<Option<String>> {
    _ = write!(io::stdout(), "> ").and_then(|()| io::stdout().flush());
    let line = io::stdin().lock().split(b'\n').next().transpose()?;
    let reply = line.map(|bytes| String::from_utf8_lossy(&bytes).trim().to_string());
    // A terminal has shown what was typed, and the line's end.
    if reply.is_none() || !io::stdin().is_terminal() {
        say!("{}", plain(reply.as_deref().unwrap_or_default()));
    }
    let reply = reply.filter(|reply| !reply.eq_ignore_ascii_case("q"));
    let Some(form) = reply.as_ref().and_then(|it| question.objection(it)) else { return Ok(reply) };
    say!("{form}");
    read_reply(question)
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}
