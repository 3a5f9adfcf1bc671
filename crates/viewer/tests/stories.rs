//! Recordings as stories: their trees, their moments, their pages, and two of them woven.

use trace::{Argument, Call, Change, Event, Look, Recording, Scene, Step, StepKind, Tile};
use viewer::{Beat, Kind, STEP_LIMIT, Story, weave};

/// A recording written a character an event: `(` call, `)` return, `+` push, `-` pop,
/// `a` and `b` two different moves, and `!` a wrong move.
fn recording(events: &str) -> Recording {
    let step = |kind, text: char, change| Event::Step(Step::new(kind, text).with(change));
    let event = |(index, letter): (usize, char)| match letter {
        '(' => {
            let arguments = vec![Argument { name: "n".into(), value: index.to_string() }];
            Event::Call(Call { function: "f".into(), arguments })
        }
        ')' => Event::Return(Some("ok".into())),
        '+' => step(StepKind::Made, letter, Change::Push(format!("frame {index}"))),
        '-' => step(StepKind::Made, letter, Change::Pop),
        'a' => step(StepKind::Made, letter, Change::Shift { from: 0, to: 1 }),
        'b' => step(StepKind::Made, letter, Change::Shift { from: 0, to: 2 }),
        _ => step(StepKind::Wrong, letter, Change::Shift { from: 0, to: 1 }),
    };
    let names = ["L", "M", "R"].map(String::from).into();
    Recording {
        scene: Some(Scene::Pegs { names, disks: vec![1, 2, 3], start: 0 }),
        events: events.chars().enumerate().map(event).collect(),
        ..Recording::default()
    }
}

fn story(events: &str) -> Story {
    Story::new("title", &recording(events), None)
}

fn letters(recording: &Recording) -> String {
    let letter = |event: &Event| match event {
        Event::Call(_) => "(".into(),
        Event::Return(_) => ")".into(),
        Event::Step(step) => step.text.clone(),
    };
    recording.events.iter().map(letter).collect()
}

#[test]
fn calls_and_moves_make_a_tree() {
    let story = story("(()a())");
    let root = &story.nodes[1];
    let labels: Vec<&str> = root.children.iter().map(|&child| &*story.nodes[child].label).collect();
    assert_eq!(labels, ["1", "L→M", "4"]);
    assert_eq!((root.start, root.end, root.result.as_deref()), (1, Some(7), Some("ok")));
    assert_eq!(story.signature.as_deref(), Some("f(n)"));
}

#[test]
fn a_moment_holds_the_puzzle_and_both_stacks() {
    let story = story("(+a(+-b))");
    let moment = story.at(7);
    assert_eq!(moment.pegs, [vec![3], vec![1], vec![2]]);
    assert_eq!(moment.frames, ["frame 1"]);
    let calls: Vec<&str> = moment.calls().map(|call| story.call_text(call)).collect();
    assert_eq!(calls, ["f(n=3)", "f(n=0)"]);
}

#[test]
fn a_call_on_a_small_board_keeps_the_board_that_it_found() {
    let empty = Tile { mark: None, look: Look::Empty };
    let cross = Tile { mark: Some('X'), look: Look::Chosen };
    let mut recording = recording("(())");
    recording.scene = Some(Scene::Grid { columns: 3, block: Some(1), tiles: vec![empty; 9] });
    let paint = Step::new(StepKind::Made, "X").with(Change::Paint { index: 4, tile: cross });
    recording.events.insert(1, Event::Step(paint));
    let story = Story::new("title", &recording, None);
    let middle = |node: usize| story.nodes[node].board.as_ref().unwrap().tile(4);
    assert_eq!([middle(1), middle(2)], [empty, cross]);
}

#[test]
fn a_story_ends_at_the_first_wrong_step() {
    let kinds: Vec<Kind> = story("(a!b)").beats.iter().map(|beat| beat.kind).collect();
    assert_eq!(kinds, [Kind::Call, Kind::Step, Kind::Wrong]);
}

#[test]
fn a_stopped_story_ends_where_its_error_began() {
    let mut recording = recording("((()))");
    recording.events[4..].fill(Event::Return(Some("Err(Empty)".into())));
    let last = |stopped| Story::new("title", &recording, stopped).beats.pop().unwrap();
    let Beat { kind, text, .. } = last(Some("empty"));
    assert_eq!((kind, &*text), (Kind::Wrong, "f(n=1) → Err(Empty)"));
    assert_eq!(last(None).text, "f(n=0) → Err(Empty)");
}

#[test]
fn a_stopped_story_opens_at_its_end_and_a_runaway_where_it_repeats() {
    let opening = |recording: &Recording| Story::new("title", recording, Some("why")).opening;
    assert_eq!(opening(&recording(&"(".repeat(20))), 20);
    let mut runaway = recording(&"(".repeat(1000));
    assert_eq!(opening(&runaway), 8);
    runaway.events[30] = runaway.events[20].clone();
    assert_eq!(opening(&runaway), 31);
}

#[test]
fn a_weave_is_cut_off_where_either_solver_is() {
    let cut = |events| Recording { truncated: true, ..recording(events) };
    for (run, companion) in [(cut("((a)"), recording("+a-b")), (recording("((a)b)"), cut("+a-"))] {
        let woven = weave(&run, &companion).unwrap();
        assert_eq!((&*letters(&woven), woven.truncated), ("((+a", true));
    }
}

#[test]
fn a_story_is_cut_off_only_past_the_limit() {
    for (events, truncated) in [(STEP_LIMIT, false), (STEP_LIMIT + 1, true)] {
        let story = story(&"(".repeat(events));
        assert_eq!((story.beats.len(), story.truncated), (STEP_LIMIT, truncated));
    }
}

#[test]
fn impossible_events_change_nothing() {
    let story = story(")-aaaaa");
    assert_eq!(story.at(usize::MAX).pegs, [vec![], vec![1, 2, 3], vec![]]);
}

#[test]
fn text_cannot_leave_its_place_in_the_page() {
    let text = "</script><!-- scripts --><blink>";
    let page = viewer::page(text, &recording("()"), Some(text));
    assert!(!page.contains("<blink>"));
    assert_eq!(Story::from_page(&page), Some(Story::new(text, &recording("()"), Some(text))));
}

#[test]
fn two_solvers_are_woven_move_by_move() {
    for (run, companion, woven) in [
        ("((a)b)", "(+a-b)", Some("((+a)-b)")),
        ("(+a-b)", "((a)b)", Some("+((a-)b)")),
        ("((a))", "+a-b", None),
        ("((a))", "(a)", None),
        ("((a)b)", "+a-a", None),
        ("((a)b)", "+a", None),
    ] {
        let got = weave(&recording(run), &recording(companion));
        assert_eq!(got.as_ref().map(letters).as_deref(), woven, "{run} with {companion}");
    }
}
