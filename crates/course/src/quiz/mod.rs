//! `cargo course quiz`: read a short recursion, and say what it does.

mod bank;
mod functions;
mod round;

use std::io::{self, BufRead, IsTerminal, Write};

use anyhow::{Context, Result};
use check::Rng;
use check::harness::plain;
use check::harness::report::{BAD, FAINT, GOOD, STRONG, WIDTH, wrap};
use syllabus::say;

use round::Card;

pub fn quiz(topic: Option<&str>, seed: Option<u64>) -> Result<()> {
    let seed = seed.unwrap_or_else(|| Rng::new().u64(..10_000));
    let cards = round::draw(topic, seed)?;
    say!("Work each answer out on paper. Enter alone shows it, and q stops.");

    let (mut answered, mut right) = (0, 0);
    for Card { source, question, calls, lesson } in &cards {
        say!("\n{STRONG}Question {} of {}{STRONG:#}\n", answered + 1, cards.len());
        say!("{}\n{}", indented(source), wrap(&question.text, WIDTH).join("\n"));
        let Some(reply) = read_reply().context("cannot read your answer")? else { break };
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

/// The next line, unless there are no more or it asks to stop.
fn read_reply() -> io::Result<Option<String>> {
    _ = write!(io::stdout(), "> ").and_then(|()| io::stdout().flush());
    let line = io::stdin().lock().split(b'\n').next().transpose()?;
    let reply = line.map(|bytes| String::from_utf8_lossy(&bytes).trim().to_string());
    // A terminal has shown what was typed, and the line's end.
    if reply.is_none() || !io::stdin().is_terminal() {
        say!("{}", plain(reply.as_deref().unwrap_or_default()));
    }
    Ok(reply.filter(|reply| !reply.eq_ignore_ascii_case("q")))
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}
