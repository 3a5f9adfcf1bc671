//! Two solvers of one puzzle as one recording, so that their stacks stand side by side.

use trace::{Change, Event, Recording, StepKind};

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

    let mut events = Vec::new();
    let mut theirs = companion.events.split_inclusive(|event| shift(event).is_some());
    for ours in run.events.split_inclusive(|event| shift(event).is_some()) {
        let (our_work, our_move) = work_and_move(ours);
        let (their_work, their_move) = work_and_move(theirs.next().unwrap_or_default());
        events.extend(our_work.iter().filter(from_run).cloned());
        if our_move.is_none() && their_move.is_some() || our_move.is_some_and(is_wrong) {
            // The run ends early, and the companion waits where it is.
            events.extend(our_move.cloned());
            theirs.by_ref().for_each(drop);
        } else if our_move.and_then(shift) == their_move.and_then(shift) {
            events.extend(their_work.iter().filter(from_companion).chain(our_move).cloned());
        } else if companion.truncated && their_move.is_none() {
            break;
        } else {
            return None;
        }
    }
    if let (last_returns, None) = work_and_move(theirs.next().unwrap_or_default()) {
        events.extend(last_returns.iter().filter(from_companion).cloned());
    }
    let counts = if explicit { companion.counts } else { run.counts };
    Some(Recording { scene: run.scene.clone(), events, truncated: run.truncated, counts })
}

/// Splits a stretch of events into what leads up to its move, and the move.
fn work_and_move(events: &[Event]) -> (&[Event], Option<&Event>) {
    match events.split_last() {
        Some((last, work)) if shift(last).is_some() => (work, Some(last)),
        _ => (events, None),
    }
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

fn is_wrong(event: &Event) -> bool {
    matches!(event, Event::Step(step) if step.kind == StepKind::Wrong)
}
