//! One screenful: the puzzle beside the stacks, with the story's words around them.

use super::line::{Ink, Line};
use super::picture::picture;
use crate::story::moment::Moment;
use crate::story::parts::Kind;

pub fn frame(moment: Moment, playing: bool, width: usize, height: usize) -> Vec<Line> {
    let Moment { story, position } = moment;
    let progress = format!("   step {position} of {}", story.beats.len());
    let title = Line::new(Ink::Strong, &story.title).then(Ink::Faint, progress);
    let head = [title, Line::default(), beat(moment), locals(moment)];

    let space = if playing { "pause" } else { "play" };
    let keys = format!("space {space} · ← → step · + - speed · home end jump · q quit");
    let mut foot = ending(moment, width);
    foot.extend([Line::default(), Line::new(Ink::Faint, keys)]);

    let room = height.saturating_sub(head.len() + foot.len());
    let puzzle = picture(moment, width / 2, room);
    let indent = puzzle.iter().map(|line| line.0.len() + 3).max().unwrap_or(0);
    let stacks = stacks(moment, width.saturating_sub(indent), room);
    let line = |lines: &[Line], row: usize| lines.get(row).cloned().unwrap_or_default();
    let body = (0..room).map(|row| line(&puzzle, row).beside(indent, line(&stacks, row)));
    head.into_iter().chain(body).chain(foot).collect()
}

fn beat(moment: Moment) -> Line {
    let Some(beat) = moment.beat() else { return Line::new(Ink::Faint, "start") };
    let (ink, word) = match beat.kind {
        Kind::Call => (Ink::Chosen, "call"),
        Kind::Line => (Ink::Faint, &*format!("line {}", beat.line.unwrap_or(0))),
        Kind::Return => (Ink::Faint, "return"),
        Kind::Step => (Ink::Latest, "step"),
        Kind::Undo => (Ink::Latest, "undo"),
        Kind::Prune => (Ink::Latest, "prune"),
        Kind::Wrong => (Ink::Wrong, "wrong"),
    };
    Line::new(ink, format!("{word:7} ")).then(Ink::Plain, &beat.text)
}

/// The variables of the running line, as in `n = 3, total = 0`.
fn locals(moment: Moment) -> Line {
    let locals = moment.beat().into_iter().flat_map(|beat| &beat.locals);
    let locals = locals.map(|local| format!("{} = {}", local.name, local.short_value()));
    Line::new(Ink::Faint, format!("{:8}{}", "", Vec::from_iter(locals).join(", ")))
}

/// What there is to say of the run as a whole, at this point of it.
fn ending(Moment { story, position }: Moment, width: usize) -> Vec<Line> {
    let (ink, text) = match &story.failure {
        Some(failure) if position >= story.opening => (Ink::Wrong, &*failure.text),
        _ if story.cut.is_some_and(|cut| position >= cut) => {
            (Ink::Latest, "The run is too long: from here on, only its outer calls are kept.")
        }
        _ if position == story.beats.len() => (Ink::Strong, "The end."),
        _ => (Ink::Plain, ""),
    };
    wrapped(text, width).iter().take(3).map(|row| Line::new(ink, row)).collect()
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
fn stacks(moment: Moment, width: usize, room: usize) -> Vec<Line> {
    let story = moment.story;
    let calls: Vec<&str> = moment.calls().map(|call| story.call_text(call)).collect();
    let mut lists = vec![
        ("Call stack", calls, story.beats.iter().any(|beat| beat.kind == Kind::Call)),
        ("Explicit stack", moment.stack(), !story.stack.is_empty()),
        ("Frontier", moment.frontier(), !story.frontier.is_empty()),
    ];
    lists.retain(|&(.., is_used)| is_used);
    let follows_depth = story.frontier.is_empty() && story.counts.depth > 1;
    let tallest = if follows_depth { story.counts.depth + 2 } else { room };
    let height = tallest.min(room / lists.len().max(1));
    lists.iter().flat_map(|(name, frames, _)| stack(name, frames, width, height)).collect()
}

/// Exactly `height` lines, in which `frames`, newest first, stand on the floor and grow upward.
fn stack(name: &str, frames: &[&str], width: usize, height: usize) -> Vec<Line> {
    // The bottom frame decides for all, because it stays the longest.
    let cramped = frames.last().is_some_and(|frame| frame.chars().count() + 6 > width);
    let fitted = |frame: &&str| if cramped { without_names(frame) } else { frame.to_string() };
    let room = height.saturating_sub(2);
    let shown = if frames.len() > room { room.saturating_sub(1) } else { frames.len() };
    let mut lines =
        vec![Line::new(Ink::Strong, name).then(Ink::Faint, format!("  {}", frames.len()))];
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
    use insta::assert_snapshot;
    use trace::{Change, Limits, Look, Scene, Step, StepKind, Tile, traced};

    use crate::run::Run;
    use crate::story::parts::Story;

    #[traced(disks, start, goal)]
    fn carry(disks: u32, start: char, goal: char, step: &Step) {
        trace::step(|| step.clone());
    }

    fn screen(scene: &Scene, changes: &[Change], width: usize, height: usize) -> String {
        let step = Step { text: "move".into(), kind: StepKind::Made, changes: changes.into() };
        let (_, recording) = trace::record(Limits::default(), || {
            trace::scene(|| scene.clone());
            carry(2, 'L', 'R', &step);
        });
        let story = Story::new(&Run { title: "title".into(), recording, ..Run::default() });
        let lines = super::frame(story.at(2), true, width, height);
        lines.iter().map(|line| line.render(width, false).trim_end().to_owned() + "\n").collect()
    }

    fn pegs(width: usize, height: usize) -> String {
        let names = vec!["L".into(), "R".into()];
        let scene = Scene::Pegs { names, disks: vec![1, 2, 3, 4], start: 0 };
        screen(&scene, &[Change::Shift { from: 0, to: 1 }], width, height)
    }

    fn grid(width: usize, height: usize) -> String {
        let tile = |look| Tile { mark: None, look };
        let mut tiles = vec![tile(Look::Empty); 16];
        (tiles[2], tiles[15].mark) = (tile(Look::Wall), Some('E'));
        let paint = |index, tile| Change::Paint { index, tile };
        let changes = [paint(0, tile(Look::Visited)), paint(4, Tile::WAITING)];
        screen(&Scene::Grid { columns: 4, block: Some(2), tiles }, &changes, width, height)
    }

    #[test]
    fn a_puzzle_stands_beside_its_stacks() {
        assert_snapshot!(pegs(80, 14) + &grid(80, 15));
    }

    #[test]
    fn a_narrow_screen_keeps_the_values_and_drops_their_names() {
        assert_snapshot!(pegs(56, 14));
    }

    #[test]
    fn any_size_of_screen_will_do() {
        for (width, height) in (0..30).flat_map(|width| (0..14).map(move |height| (width, height)))
        {
            let screens = pegs(width, height) + &grid(width, height);
            assert!(screens.lines().all(|line| line.chars().count() <= width));
        }
    }
}
