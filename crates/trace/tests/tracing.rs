use pretty_assertions::assert_eq;
use trace::{Limits, Step, StepKind, Stop, record, traced};

#[traced]
fn leaves(n: u32) -> u32 {
    if n == 0 {
        return 1;
    }
    leaves(n - 1) + leaves(n - 1)
}

#[traced]
fn climb(n: u64) -> u64 {
    climb(n + 1) + 1
}

struct Opaque(Vec<u8>);

impl Opaque {
    #[traced]
    fn first(&mut self, text: &str) -> Option<&mut u8> {
        let index: usize = text.parse().ok()?;
        self.0.get_mut(index)
    }
}

#[traced(limit)]
fn evens(from: u32, limit: u32) -> impl Iterator<Item = u32> {
    (from..limit).step_by(2)
}

#[test]
fn nothing_is_recorded_when_off() {
    assert_eq!(leaves(3), 8);
    assert_eq!(trace::counts().calls, 0);
}

#[test]
fn counts_go_on_after_the_last_event_kept() {
    let (result, recording) = record(Limits { events: 4, ..Limits::default() }, || leaves(5));
    assert_eq!(result, Ok(32));
    assert_eq!((recording.events.len(), recording.truncated), (4, true));
    assert_eq!((recording.counts.calls, recording.counts.depth), (63, 6));
}

#[test]
fn a_runaway_is_stopped_by_depth_or_by_stack_whichever_comes_first() {
    for limits in [Limits::default(), Limits { depth: usize::MAX, ..Limits::default() }] {
        let (result, recording) = record(limits, || climb(0));
        assert_eq!(result, Err(Stop::TooDeep));
        assert_eq!(recording.tree().stack(0..2).to_string(), "climb(n=0)\n│ climb(n=1)\n│ │ …\n");
    }
}

#[test]
fn a_budget_of_calls_is_exact() {
    let within = |calls| record(Limits { calls, ..Limits::default() }, || leaves(2)).0;
    assert_eq!((within(7), within(6)), (Ok(4), Err(Stop::TooManyCalls)));
}

#[test]
fn a_panic_is_caught_with_its_place() {
    let (result, _) = record(Limits::default(), || -> () { todo!("this") });
    let Err(Stop::Panicked(panic)) = result else { panic!("no panic in {result:?}") };
    assert!(panic.is_todo());
    assert_eq!(panic.place.file, "crates/trace/tests/tracing.rs");
}

#[test]
fn any_function_can_be_traced_and_shows_what_it_can() {
    let (_, recording) = record(Limits::default(), || {
        Opaque(vec![7]).first("0");
        Opaque(vec![7]).first(&"x".repeat(100));
        evens(0, 3).count()
    });
    let tree = recording.tree().to_string();
    let lines: Vec<&str> = tree.lines().collect();
    assert_eq!(lines[0], r#"first(text="0") → Some(7)"#);
    assert_eq!(lines[1], format!("first(text=\"{}…) → None", "x".repeat(47)));
    assert!(lines[2].starts_with("evens(limit=3)"));
}

#[test]
fn a_large_tree_folds_to_whole_levels() {
    let (_, recording) = record(Limits::default(), || leaves(4));
    let folded = "leaves(n=4) → 16\n│ leaves(n=3) → 8\n│ │ …\n│ leaves(n=3) → 8\n│ │ …\n";
    assert_eq!(recording.tree().folded(5).to_string(), folded);
}

#[test]
fn the_ending_keeps_the_calls_that_were_waiting() {
    #[traced]
    fn stumble() {
        _ = leaves(3);
        trace::step(|| Step::new(StepKind::Wrong, "trip"));
        trace::halt();
    }
    let (_, recording) = record(Limits::default(), stumble);
    let ending = "stumble()\n│ …\n│ │ │ │ leaves(n=0) → 1\n│ trip   ← wrong\n";
    assert_eq!(recording.tree().ending(3).to_string(), ending);
}

#[test]
fn work_set_aside_is_left_out_but_still_guarded() {
    let (result, recording) = record(Limits::default(), || trace::aside(|| leaves(5)) + leaves(0));
    assert_eq!(result.ok(), Some(33));
    assert_eq!(recording.tree().to_string(), "leaves(n=0) → 1\n");
    assert_eq!(recording.counts.calls, 1);

    let (result, _) = record(Limits::default(), || trace::aside(|| climb(0)));
    assert!(matches!(result, Err(Stop::TooDeep)));
}

#[test]
fn a_page_keeps_long_values_while_there_is_room_and_a_tree_shows_them_short() {
    #[traced]
    fn echo(text: &str) -> &str {
        text
    }
    let text = "x".repeat(3_000);
    let run = |events| {
        let limits = Limits { events, ..Limits::default() };
        record(limits, || (0..3_000).for_each(|_| _ = echo(&text))).1
    };
    let (page, check) = (run(trace::Recording::PAGE), run(6_000));
    let ends = |recording: &trace::Recording| {
        [0, 2_999].map(|at| recording.frames()[at].call.arguments[0].value.chars().count())
    };
    assert_eq!((ends(&page), ends(&check)), ([2_001, 49], [49, 49]));
    assert_eq!(page.tree().to_string(), check.tree().to_string());
}
