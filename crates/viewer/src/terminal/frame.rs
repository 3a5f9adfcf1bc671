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
    let puzzle = picture(moment, width / 2, room);
    let indent = puzzle.iter().map(|line| line.width() + 3).max().unwrap_or(0);
    let stacks = stacks(moment, width.saturating_sub(indent), room);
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

/// Why the last beat is the last. A runaway says so at once, for nobody would wait.
fn ending(moment: &Moment, width: usize) -> Vec<Line> {
    let story = moment.story;
    let at_end = moment.position == story.beats.len();
    let (ink, text) = match &story.stopped {
        Some(reason) if at_end || story.ran_away() => (Ink::Wrong, format!("Stopped: {reason}")),
        _ if !at_end => (Ink::Plain, String::new()),
        _ if story.truncated => {
            (Ink::Latest, "The run went on, but only this much is kept.".into())
        }
        _ => (Ink::Strong, "The end.".into()),
    };
    wrapped(&text, width).iter().take(3).map(|row| Line::new(ink, row)).collect()
}

/// At least one row, each narrower than `width` if its words allow.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let (mut rows, mut row) = (Vec::new(), String::new());
    for word in text.split_inclusive(' ') {
        if row.chars().count() + word.chars().count() >= width && !row.is_empty() {
            rows.push(std::mem::take(&mut row));
        }
        row += word;
    }
    rows.push(row);
    rows
}

/// The stacks that the story has, one over the other, sharing `room` lines.
fn stacks(moment: &Moment, width: usize, room: usize) -> Vec<Line> {
    let story = moment.story;
    let calls: Vec<&str> = moment.calls().map(|call| story.call_text(call)).collect();
    let frames: Vec<&str> = moment.frames.iter().rev().copied().collect();
    let has_calls = story.beats.iter().any(|beat| beat.kind == Kind::Call);
    let both = has_calls && story.has_frames();
    let height = if both { room / 2 } else { room };

    let mut lines = Vec::new();
    if has_calls {
        lines.extend(stack("Call stack", &calls, width, height.min(story.counts.depth + 2)));
    }
    if story.has_frames() {
        let height = if both { lines.len() } else { height };
        lines.extend(stack("Explicit stack", &frames, width, height));
    }
    lines
}

/// Exactly `height` lines, in which `frames`, newest first, stand on the floor and grow upward.
fn stack(name: &str, frames: &[&str], width: usize, height: usize) -> Vec<Line> {
    // The bottom frame decides for all, because it stays the longest.
    let cramped = frames.last().is_some_and(|frame| frame.chars().count() + 6 > width);
    let fitted = |frame: &&str| if cramped { without_names(frame) } else { frame.to_string() };
    let room = height.saturating_sub(2);
    let shown = if frames.len() > room { room.saturating_sub(1) } else { frames.len() };
    let mut lines =
        vec![Line::new(Ink::Strong, name).then(Ink::Faint, format!("  {} deep", frames.len()))];
    lines.resize(1 + room.saturating_sub(frames.len()), Line::default());
    lines.extend(frames[..shown].iter().map(fitted).enumerate().map(|(age, frame)| match age {
        0 => Line::new(Ink::Chosen, format!("▶ {frame}")),
        _ => Line::new(Ink::Plain, format!("  {frame}")),
    }));
    if shown < frames.len() {
        lines.push(Line::new(Ink::Faint, format!("  ⋮ {} more", frames.len() - shown)));
    }
    lines.push(Line::default());
    lines
}

/// `solve(3, Left)` for `solve(disks=3, start=Left)`.
fn without_names(frame: &str) -> String {
    let is_name = |text: &str| text.chars().all(|c| c.is_alphanumeric() || c == '_');
    (frame.split_inclusive([' ', '(']))
        .map(|word| word.split_once('=').filter(|(name, _)| is_name(name)).map_or(word, |it| it.1))
        .collect()
}

#[cfg(test)]
mod tests {
    use trace::{Change, Limits, Scene, Step, StepKind, traced};

    use crate::Story;

    #[traced]
    fn carry(disks: u32, start: char, goal: char) {
        trace::step(|| Step::new(StepKind::Made, "move").with(Change::Shift { from: 0, to: 1 }));
    }

    fn screen(width: usize, height: usize) -> Vec<String> {
        let limits = Limits { depth: 9, stack_bytes: 1 << 20, calls: 9, steps: 9, events: 9 };
        let (_, recording) = trace::record(limits, || {
            trace::scene(|| Scene::Pegs {
                names: vec!["L".into(), "R".into()],
                disks: vec![1, 2],
                start: 0,
            });
            carry(2, 'L', 'R');
        });
        let story = Story::new("title", &recording, None);
        let lines = super::frame(&story.at(2), true, width, height);
        lines.iter().map(|line| line.render(width, false).trim_end().into()).collect()
    }

    #[test]
    fn a_narrow_screen_keeps_the_values_and_drops_their_names() {
        assert_eq!(screen(80, 12)[5], "  │     │      ▶ carry(disks=2, start='L', goal='R')");
        assert_eq!(screen(40, 12)[5], "  │     │      ▶ carry(2, 'L', 'R')");
        assert_eq!(screen(40, 12)[6], "██2██  █1█");
    }

    #[test]
    fn any_size_of_screen_will_do() {
        for (width, height) in (0..30).flat_map(|width| (0..14).map(move |height| (width, height)))
        {
            assert!(screen(width, height).iter().all(|line| line.chars().count() <= width));
        }
    }
}
