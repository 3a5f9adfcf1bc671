//! Two solvers of one puzzle as one recording, so that their stacks stand side by side.

use trace::{Change, Event, Recording};

/// Adds to `run` the stack that only `companion` has, explicit or of calls, keeping the two
/// in step move by move. `None` if they do not make the same moves.
pub fn weave(run: &Recording, companion: &Recording) -> Option<Recording> {
    // An explicit solver may be traced too, but its one call belongs in no tree.
    let explicit = run.events.iter().any(touches_frames);
    let from_run = |event: &&Event| !explicit || matches!(event, Event::Step(_));
    let from_companion = |event: &&Event| match event {
        Event::Step(_) => !explicit && touches_frames(event),
        Event::Call(_) | Event::Return(_) => explicit,
    };

    let (mut ours, mut theirs) = (turns(run), turns(companion));
    let mut events = Vec::new();
    let truncated = loop {
        let (our_work, our_move) = ours.next().unwrap_or_default();
        let (their_work, their_move) = theirs.next().unwrap_or_default();
        if our_move.is_none() && run.truncated || their_move.is_none() && companion.truncated {
            break true;
        }
        if our_move.and_then(shift) != their_move.and_then(shift) {
            return None;
        }
        events.extend(our_work.iter().filter(from_run).cloned());
        events.extend(their_work.iter().filter(from_companion).chain(our_move).cloned());
        if our_move.is_none() {
            break false;
        }
    };
    let counts = if explicit { companion.counts } else { run.counts };
    let adds_a_stack = companion.events.iter().any(|event| from_companion(&event));
    let scene = run.scene.clone();
    adds_a_stack.then(|| Recording { scene, events, truncated, counts, ..Recording::default() })
}

/// Each move with the work that leads up to it, and then any work after the last move.
fn turns(run: &Recording) -> impl Iterator<Item = (&[Event], Option<&Event>)> {
    let stretches = run.events.split_inclusive(|event| shift(event).is_some());
    stretches.map(|events| match events.split_last() {
        Some((last, work)) if shift(last).is_some() => (work, Some(last)),
        _ => (events, None),
    })
}

fn changes(event: &Event) -> &[Change] {
    if let Event::Step(step) = event { &step.changes } else { &[] }
}

fn shift(event: &Event) -> Option<&Change> {
    changes(event).iter().find(|change| matches!(change, Change::Shift { .. }))
}

fn touches_frames(event: &Event) -> bool {
    changes(event).iter().any(|change| matches!(change, Change::Push(_) | Change::Pop))
}
