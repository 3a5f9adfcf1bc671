//! Draws a round of questions from a seed, and runs the code to learn the answers.

use anyhow::{Context, Result};
use check::Rng;
use explain::question::{Ask, Question};
use trace::{Event, Limits, Recording};

use super::bank::{BANK, Entry};
use super::functions::K;

const QUESTIONS: usize = 5;

/// How many of a runaway's calls are shown.
const RUNAWAY_CALLS: usize = 8;

/// A question, with what is shown before it and after a wrong answer.
pub struct Card {
    pub source: String,
    pub question: Question,
    pub calls: String,
    pub lesson: &'static str,
}

pub fn draw(topic: Option<&str>, seed: u64) -> Result<Vec<Card>> {
    let mut entries = topic.map_or(Ok(BANK.to_vec()), entries_for)?;
    let mut rng = Rng::with_seed(seed);
    rng.shuffle(&mut entries);

    let (mut cards, mut asked) = (Vec::new(), Vec::<Ask>::new());
    for (name, asks, call) in entries.into_iter().take(QUESTIONS) {
        let mut asks = asks.to_vec();
        rng.shuffle(&mut asks);
        let ask = *asks.iter().find(|ask| !asked.contains(ask)).unwrap_or(&asks[0]);
        asked.push(ask);

        K.set(rng.i32(2..=4));
        let (_, recording) = trace::record(Limits::default(), || call(&mut rng));
        let question = ask.about(&recording).expect("the bank asks what its runs show");
        let (lesson, source) = text_of(name).expect("the bank names real functions");
        cards.push(Card { source, question, calls: calls(recording), lesson });
    }
    Ok(cards)
}

fn entries_for(topic: &str) -> Result<Vec<Entry>> {
    let topics: toml::Table = include_str!("topics.toml").parse()?;
    let names = topics.get(topic).and_then(|names| names.as_array()).with_context(|| {
        let known: Vec<&str> = topics.keys().map(String::as_str).collect();
        format!("there is no quiz on {topic:?}; name no topic, or one of {}", known.join(", "))
    })?;
    let suits = |entry: &Entry| names.iter().any(|name| name.as_str() == Some(entry.0));
    Ok(BANK.iter().copied().filter(suits).collect())
}

/// The comment on a function, and its source as it just ran.
fn text_of(name: &str) -> Option<(&'static str, String)> {
    let lines: Vec<&str> = include_str!("functions.rs").lines().collect();
    let start = lines.iter().position(|line| line.starts_with(&format!("pub fn {name}(")))?;
    let end = start + lines[start..].iter().position(|&line| line == "}")?;
    let source = lines[start..=end].join("\n").replace("K.get()", &K.get().to_string());
    Some((lines[start - 2].strip_prefix("/// ")?, source.strip_prefix("pub ")?.into()))
}

fn calls(mut recording: Recording) -> String {
    for event in &mut recording.events {
        if let Event::Step(step) = event {
            step.text.insert_str(0, "prints ");
        }
    }
    let (tree, has_ended) = (recording.tree(), recording.open_calls().is_empty());
    if has_ended { tree.to_string() } else { tree.stack(0..RUNAWAY_CALLS).to_string() }
}
