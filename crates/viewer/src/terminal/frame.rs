//! One screenful: the puzzle beside the stacks, with the story's words around them.

use super::line::{Ink, Line};
use super::puzzle::picture;
use crate::{Kind, Moment};

pub fn frame(moment: &Moment, playing: bool, width: usize, height: usize) -> Vec<Line> {
    let Moment { story, position, .. } = *moment;
    let progress = format!("   step {position} of {}", story.beats.len());
    let blank = Line::default;
    let head = [
        Line::new(Ink::Strong, &story.title).then(Ink::Faint, progress),
        blank(),
        beat(moment),
        blank(),
    ];

    let space = if playing { "pause" } else { "play" };
    let keys = format!("space {space} · ← → step · + - speed · home end jump · q quit");
    let mut foot = ending(moment, width);
    foot.extend([blank(), Line::new(Ink::Faint, keys)]);

    let room = height.saturating_sub(head.len() + foot.len());
    let (puzzle, stacks) = (picture(moment, width / 2, room), stacks(moment, room));
    let indent = puzzle.iter().map(|line| line.width() + 3).max().unwrap_or(0);
    let line = |lines: &[Line], row: usize| lines.get(row).cloned().unwrap_or_default();
    let body = (0..room).map(|row| line(&puzzle, row).beside(indent, line(&stacks, row)));
    head.into_iter().chain(body).chain(foot).collect()
}

fn beat(moment: &Moment) -> Line {
    let Some(beat) = moment.beat() else { return Line::new(Ink::Faint, "start") };
    let (ink, word) = match beat.kind {
        Kind::Call => (Ink::Chosen, "call"),
        Kind::Return => (Ink::Faint, "return"),
        Kind::Step => (Ink::Latest, "step"),
        Kind::Undo => (Ink::Latest, "undo"),
        Kind::Prune => (Ink::Latest, "prune"),
        Kind::Wrong => (Ink::Wrong, "wrong"),
    };
    Line::new(ink, format!("{word:8}")).then(Ink::Plain, &beat.text)
}

/// At the last beat, why it is the last.
fn ending(moment: &Moment, width: usize) -> Vec<Line> {
    let story = moment.story;
    let (ink, text) = match &story.stopped {
        _ if moment.position < story.beats.len() => (Ink::Plain, " ".into()),
        Some(reason) => (Ink::Wrong, format!("Stopped: {reason}")),
        None if story.truncated => {
            (Ink::Latest, "The run went on, but only this much is kept.".into())
        }
        None => (Ink::Strong, "The end.".into()),
    };
    let characters: Vec<char> = text.chars().collect();
    let rows = characters.chunks(width.max(2) - 1).take(3);
    rows.map(|row| Line::new(ink, String::from_iter(row))).collect()
}

/// The stacks that the story has, one over the other, sharing `room` lines.
fn stacks(moment: &Moment, room: usize) -> Vec<Line> {
    let story = moment.story;
    let calls: Vec<&str> = moment.calls().map(|call| story.call_text(call)).collect();
    let frames: Vec<&str> = moment.frames.iter().rev().copied().collect();
    let has_calls = story.beats.iter().any(|beat| beat.kind == Kind::Call);
    let both = has_calls && story.has_frames();
    let height = if both { room / 2 } else { room };

    let mut lines = Vec::new();
    if has_calls {
        lines.extend(stack("Call stack", &calls, height.min(story.counts.depth + 2)));
    }
    if story.has_frames() {
        let height = if both { lines.len() } else { height };
        lines.extend(stack("Explicit stack", &frames, height));
    }
    lines
}

/// Exactly `height` lines, in which `frames`, newest first, stand on the floor and grow upward.
fn stack(name: &str, frames: &[&str], height: usize) -> Vec<Line> {
    let room = height.saturating_sub(2);
    let shown = if frames.len() > room { room.saturating_sub(1) } else { frames.len() };
    let mut lines =
        vec![Line::new(Ink::Strong, name).then(Ink::Faint, format!("  {} deep", frames.len()))];
    lines.resize(1 + room.saturating_sub(frames.len()), Line::default());
    lines.extend(frames[..shown].iter().enumerate().map(|(age, frame)| match age {
        0 => Line::new(Ink::Chosen, format!("▶ {frame}")),
        _ => Line::new(Ink::Plain, format!("  {frame}")),
    }));
    if shown < frames.len() {
        lines.push(Line::new(Ink::Faint, format!("  ⋮ {} more", frames.len() - shown)));
    }
    lines.push(Line::default());
    lines
}
