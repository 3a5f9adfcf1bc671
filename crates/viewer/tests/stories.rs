//! Runs as stories: their beats, their faults, their folding, and two of them woven.

use insta::assert_snapshot;
use pretty_assertions::assert_eq;
use rstest::rstest;
use trace::{Argument, Call, Change, Event, Look, Recording, Scene, Step, StepKind, Tile, Visit};
use viewer::{Culprit, Failure, Run, STEP_LIMIT, Source, Story};

/// Events written a character each: `(` call, `=` the first call again, `)` return, `e` an error
/// returned, `+` push, `-` pop, `a` and `b` two different moves, and `!` a wrong move.
fn events(letters: &str) -> Vec<Event> {
    let step = |kind, text: char, change| Event::Step(Step::new(kind, text).with(change));
    let call = |n| Event::Call(Call { function: "f".into(), arguments: vec![variable("n", n)] });
    let event = |(index, letter): (usize, char)| match letter {
        '(' => call(index),
        '=' => call(0),
        ')' => Event::Return(Some("ok".into())),
        'e' => Event::Return(Some("Err(Empty)".into())),
        '+' => step(StepKind::Made, letter, Change::Push(format!("frame {index}"))),
        '-' => step(StepKind::Made, letter, Change::Pop),
        'a' => step(StepKind::Made, letter, Change::Shift { from: 0, to: 1 }),
        'b' => step(StepKind::Made, letter, Change::Shift { from: 0, to: 2 }),
        _ => step(StepKind::Wrong, letter, Change::Shift { from: 0, to: 1 }),
    };
    letters.chars().enumerate().map(event).collect()
}

fn variable(name: &str, value: usize) -> Argument {
    Argument { name: name.into(), value: value.to_string() }
}

fn run(letters: &str) -> Run {
    let names = ["L", "M", "R"].map(String::from).into();
    let scene = Some(Scene::Pegs { names, disks: vec![1, 2, 3], start: 0 });
    Run {
        recording: Recording { scene, events: events(letters), ..Recording::default() },
        ..Run::default()
    }
}

/// A line for each beat from `first` on, with the puzzle and lists where they change.
fn told(run: &Run, first: usize) -> String {
    let story = Story::new(run);
    let mut text = String::new();
    for (position, beat) in (1..).zip(&story.beats).skip(first) {
        let (moment, call) = (story.at(position), &story.nodes[beat.call]);
        text += &format!("{} {:?} {}", call.depth, beat.kind, beat.text);
        text.extend(beat.line.map(|line| format!(" @{line}")));
        text.extend(beat.redraw.as_ref().map(|redraw| format!("   {}", redraw.words)));
        for list in [moment.stack(), moment.frontier()].iter().filter(|list| !list.is_empty()) {
            text += &format!("   {list:?}");
        }
        text += if story.cut == Some(position) { "\ncut\n" } else { "\n" };
    }
    text
}

#[test]
fn calls_and_moves_make_a_tree() {
    let story = Story::new(&run("(()a())"));
    let root = &story.nodes[1];
    let labels: Vec<&str> = root.children.iter().map(|&child| &*story.nodes[child].label).collect();
    assert_eq!(labels, ["1", "L→M", "4"]);
    assert_eq!((root.start, root.end, root.result.as_deref()), (1, Some(7), Some("ok")));
    assert_eq!(story.signature.as_deref(), Some("f(n)"));
}

#[test]
fn a_moment_holds_the_puzzle_and_both_stacks() {
    assert_snapshot!(told(&run("(+a(+-b))"), 0));
}

#[test]
fn impossible_events_change_nothing() {
    assert_snapshot!(told(&run(")-aaaaa"), 0));
}

fn on_a_grid(block: Option<usize>, steps: &[&[(usize, Tile)]]) -> Run {
    let tiles = vec![Tile { mark: None, look: Look::Empty }; 6];
    let step = |paints: &&[(usize, Tile)]| {
        let changes = paints.iter().map(|&(index, tile)| Change::Paint { index, tile });
        Event::Step(changes.fold(Step::new(StepKind::Made, "paint"), Step::with))
    };
    let mut run = run("(())");
    run.recording.scene = Some(Scene::Grid { columns: 3, block, tiles });
    run.recording.events.splice(1..1, steps.iter().map(step));
    run
}

#[test]
fn a_board_numbers_its_empty_squares_and_labels_its_calls() {
    let cross = Tile { mark: Some('X'), look: Look::Chosen };
    let story = Story::new(&on_a_grid(Some(1), &[&[(4, cross)]]));
    assert_eq!([&story.nodes[1].label, &story.nodes[2].label], ["···\n···", "···\n·X·"]);
    assert_eq!(String::from_iter(story.at(2).shapes().iter().map(|it| &*it.text)), "0123X5");
}

#[test]
fn a_helper_on_the_same_board_is_named_and_counted() {
    let mut run = on_a_grid(Some(1), &[]);
    run.recording.events[1] = Event::Call(Call { function: "helper".into(), arguments: vec![] });
    let Story { nodes, counts, .. } = Story::new(&run);
    assert_eq!([&nodes[1].label, &nodes[2].label], ["···\n···", "helper"]);
    assert_eq!((counts.calls, counts.depth), (2, 2));
}

#[test]
fn a_frontier_is_in_the_order_of_leaving() {
    let (seen, waiting) = (Tile { mark: None, look: Look::Visited }, Tile::WAITING);
    let first = [(0, seen), (1, waiting), (3, waiting), (99, seen)];
    let second = [(3, seen), (4, waiting), (1, waiting)];
    assert_snapshot!(told(&on_a_grid(None, &[&first, &second, &[(4, seen)]]), 0));
}

#[test]
fn a_huge_grid_has_walls_only_where_the_run_comes() {
    let wall = Tile { mark: None, look: Look::Wall };
    let walls = |columns: usize| {
        let mut run = on_a_grid(None, &[&[(40, wall)]]);
        run.recording.scene =
            Some(Scene::Grid { columns, block: None, tiles: vec![wall; columns * 512] });
        let rects = Story::new(&run).picture.unwrap().layers.remove(1).rects;
        (rects.len(), rects[0])
    };
    assert_eq!([walls(512), walls(513)], [(512, [0, 0, 512 * 32, 32]), (32, [1024, 0, 1024, 32])]);
}

#[test]
fn lines_come_between_the_events() {
    let text = "fn f(n: u32) {\r\n    f(n - 1);\r\n    f(n - 2)\r\n}".into();
    let mut run = Run { source: Some(Source { path: "f.rs".into(), text }), ..run("(()())") };
    let visit = |(after, line)| Visit { after, line, locals: vec![variable("n", after)] };
    run.recording.visits = [(0, 2), (1, 2), (3, 3), (5, 0), (5, 9)].map(visit).into();
    assert_snapshot!(told(&run, 0));
}

#[rstest]
#[case::wrong_step(
    "(a!b!)",
    Culprit::Unknown,
    None,
    "3 in f(n=0): This is the first step known to be wrong"
)]
#[case::known_step(
    "(ab)",
    Culprit::Unknown,
    Some(1),
    "2 in f(n=0): This is the first step known to be wrong"
)]
#[case::error(
    "((()ee",
    Culprit::Unknown,
    None,
    "5 in f(n=1): This call is the first to return the error"
)]
#[case::panic("((()", Culprit::Unknown, None, "5 in f(n=1): The run stopped inside this call")]
#[case::repeat(
    "(()(=(",
    Culprit::Runaway,
    None,
    "5 in f(n=0): This call shows the same arguments as one that is waiting for it"
)]
#[case::runaway(
    "((((((((((",
    Culprit::Runaway,
    None,
    "8 in f(n=7): None of these calls ever returns"
)]
#[case::known(
    "(()!)",
    Culprit::Unknown,
    Some(2),
    "3 in f(n=1): This is the first call that is known to be wrong"
)]
#[case::unknown(
    "(())",
    Culprit::Unknown,
    None,
    "5 in : The failure first shows where the run stops"
)]
fn a_failure_opens_where_it_first_shows(
    #[case] letters: &str,
    #[case] culprit: Culprit,
    #[case] first_wrong: Option<usize>,
    #[case] expected: &str,
) {
    let mut run = Run { failure: Some(Failure { culprit, ..Failure::default() }), ..run(letters) };
    run.recording.first_wrong = first_wrong;
    let story = Story::new(&run);
    let call = story.at(story.opening).calls().next().map_or("", |call| story.call_text(call));
    let advice = story.fault.as_ref().unwrap().advice.split('.').next().unwrap();
    assert_eq!(format!("{} in {call}: {advice}", story.opening), expected);
}

#[test]
fn with_no_wrong_step_the_last_call_of_the_source_is_to_blame() {
    let source = Some(Source { path: "f.rs".into(), text: "fn f(n: u32) {}".into() });
    let mut run = Run { source, failure: Some(Failure::default()), ..run("()(())a()") };
    run.recording.visits = [1, 3].map(|after| Visit { after, line: 1, locals: vec![] }).into();
    let story = Story::new(&run);
    assert_eq!(story.at(story.opening).beat().unwrap().text, "f(n=2) → ok");
}

#[test]
fn a_long_run_keeps_the_results_of_its_outer_calls() {
    let start = format!("(({}", "-".repeat(STEP_LIMIT - 2));
    let mut cut_by_the_recorder = run(&start);
    cut_by_the_recorder.recording.truncated = true;
    cut_by_the_recorder.recording.later =
        events(&format!("{start}(()a))(()))")).split_off(STEP_LIMIT);
    let whole = told(&run(&format!("{start}(()a))(()))")), STEP_LIMIT - 1);
    assert_eq!(told(&cut_by_the_recorder, STEP_LIMIT - 1), whole);
    assert_snapshot!(whole);
    assert_eq!(Story::new(&run(&start)).cut, None);
}

#[test]
fn text_cannot_leave_its_place_in_the_page() {
    let tags = |text: &str| {
        let source = Some(Source { path: text.into(), text: text.into() });
        let failure = Some(Failure { text: text.into(), ..Failure::default() });
        Run { title: text.into(), source, failure, ..run("()") }.page().matches('<').count()
    };
    assert_eq!(tags("</script><!-- scripts --><blink>"), tags("plain"));
}

#[rstest]
#[case("((a)b)", "(+a-b)", "((+a)-b)")]
#[case("(+a-b)", "((a)b)", "+((a-)b)")]
#[case::other_moves("((a)b)", "+a-a", "((a)b)")]
#[case::more_moves("((a))", "+a-b", "((a))")]
#[case::fewer_moves("((a)b)", "+a", "((a)b)")]
#[case::no_other_stack("((a))", "(a)", "((a))")]
#[case::ours_is_cut("((a)…", "+a-b", "((+a…")]
#[case::theirs_is_cut("((a)b)", "+a-…", "((+a…")]
fn two_solvers_are_woven_move_by_move(
    #[case] ours: &str,
    #[case] theirs: &str,
    #[case] expected: &str,
) {
    let recording = |letters: &str| Recording {
        truncated: letters.ends_with('…'),
        ..run(letters.trim_end_matches('…')).recording
    };
    let (recording, companion) = (recording(ours), Some(recording(theirs)));
    let story = Story::new(&Run { recording, companion, ..Run::default() });
    let letters = story.beats.iter().map(|beat| match beat.kind {
        viewer::Kind::Call => "(",
        viewer::Kind::Return => ")",
        _ => &beat.text,
    });
    assert_eq!(String::from_iter(letters.chain(story.cut.map(|_| "…"))), expected);
    assert_eq!(story.paired, expected != ours);
}
