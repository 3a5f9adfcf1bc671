//! Turns the way that a check stopped into a failure, with the calls that matter.

use trace::{Panic, Recording, Stop};

use super::compare::failed_assertion;
use super::facts;
use super::trial::{Running, Trial};
use crate::diagnosis::{
    BELOW_ZERO, DOES_NOT_COMPILE, EARLY_EXIT, EXCUSED, EXPONENTIAL, NOT_WRITTEN, PANIC,
    PANIC_ELSEWHERE, REPEATS, TOO_DEEP,
};
use crate::{Failure, StageId};

/// How many lines of the call tree a failure shows.
const ROOM: usize = 7;

pub(super) fn explain(stop: Stop, running: &Running, recording: &mut Recording) -> Failure {
    let Running { setting, trial, raised, .. } = running;
    let mut failure = match stop {
        Stop::Halted => {
            let place = Panic::caught().map(|panic| panic.place);
            let place = place.filter(|place| StageId::owning(&place.file).is_some());
            Failure { place, ..raised.clone().unwrap_or(Failure::new(EARLY_EXIT)) }
        }
        Stop::Panicked(panic) if panic.is_todo() => return unwritten(panic, &setting.stage),
        Stop::Panicked(panic) => panicked(panic),
        Stop::TooDeep => return too_deep(trial, recording),
        Stop::TooManyCalls => {
            let failure = Failure::new(trial.if_slow.clone().unwrap_or(EXPONENTIAL))
                .expected(format!("at most {} calls", recording.counts.calls.saturating_sub(1)))
                .got("more, so it was stopped");
            Failure { facts: facts::repeated_work(recording).into_iter().collect(), ..failure }
        }
    };

    let frames = recording.frames();
    let wrong = trial.expecting.and_then(|answer| facts::first_wrong(&frames, answer));
    failure.calls = match &wrong {
        Some(wrong) => recording.tree().around(wrong.began, &wrong.remark, ROOM).to_string(),
        None => calls_at_the_end(recording),
    };
    recording.first_wrong = wrong.as_ref().map(|wrong| wrong.ended).or(recording.first_wrong);
    let facts =
        [wrong.and_then(|it| it.fact), facts::same_again(&frames), facts::relent(recording)];
    failure.facts.extend(facts.into_iter().flatten());
    failure
}

fn unwritten(panic: Panic, stage: &StageId) -> Failure {
    let owner = StageId::owning(&panic.place.file);
    let place = owner.is_some().then_some(panic.place);
    let blame = owner.filter(|owner| owner != stage);
    // The tools put this in place of a function's body, so as to check the rest of its file.
    if panic.message.ends_with(&*DOES_NOT_COMPILE.name) {
        return Failure { place, blame, ..Failure::new(DOES_NOT_COMPILE) };
    }
    let got = panic.message.replacen("not yet implemented", "todo!()", 1);
    Failure { place, blame, ..Failure::new(NOT_WRITTEN).got(got) }
}

fn panicked(Panic { message, place }: Panic) -> Failure {
    if StageId::owning(&place.file).is_none() {
        let otherwise = || Failure::new(PANIC_ELSEWHERE).got(format!("a panic: {message}"));
        return failed_assertion(&message).unwrap_or_else(otherwise);
    }
    let diagnosis = if message.contains("subtract with overflow") { BELOW_ZERO } else { PANIC };
    let failure = Failure::new(diagnosis).got(format!("a panic at {place}: {message}"));
    Failure { place: Some(place), ..failure }
}

fn too_deep(trial: &Trial, recording: &mut Recording) -> Failure {
    let frames = recording.frames();
    let got = format!("{} calls deep, and still going", recording.counts.depth);
    let (diagnosis, calls, fact) = match facts::first_repeat(&frames) {
        Some(repeat) => {
            recording.first_wrong = Some(repeat.began);
            let mut so_far = recording.clone();
            so_far.events.truncate(repeat.began + 1);
            (REPEATS, so_far.tree().around(repeat.began, "the same again", ROOM), None)
        }
        None => (TOO_DEEP, recording.tree().stack(0..ROOM - 2), facts::deepest(recording)),
    };
    let own = trial.if_deep.clone().filter(|own| *own != EXCUSED || diagnosis != REPEATS);
    let failure = Failure::new(own.unwrap_or(diagnosis)).got(got);
    let facts = fact.into_iter().chain(facts::relent(recording)).collect();
    Failure { calls: calls.to_string(), facts, ..failure }
}

/// The calls around the wrong step or, where all have returned, the top of the tree.
fn calls_at_the_end(recording: &Recording) -> String {
    if recording.truncated || recording.counts.calls == 0 {
        String::new()
    } else if recording.open_calls().is_empty() {
        recording.tree().folded(ROOM).to_string()
    } else {
        recording.tree().ending(ROOM).to_string()
    }
}
