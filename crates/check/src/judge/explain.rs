//! Turns the way that a check stopped into a failure, with the calls that matter.

use trace::{Panic, Recording, Stop};

use super::compare::failed_assertion;
use super::runaway;
use super::trial::Trial;
use crate::diagnosis::{EARLY_EXIT, EXPONENTIAL, NOT_WRITTEN, PANIC, PANIC_ELSEWHERE};
use crate::{Failure, StageId};

/// How many lines of the call tree a failure shows.
const ROOM: usize = 7;

pub fn explain(
    stop: Stop,
    raised: Option<Failure>,
    trial: &Trial,
    stage: &StageId,
    recording: &Recording,
) -> Failure {
    match stop {
        Stop::Halted => {
            let failure = raised.unwrap_or(Failure::new(EARLY_EXIT));
            Failure { calls: calls_at_the_end(recording), ..failure }
        }
        Stop::Panicked(panic) => panicked(panic, trial, stage, recording),
        Stop::TooDeep => {
            let (diagnosis, from) = runaway::too_deep(trial, recording);
            let calls = recording.tree().stack(from..from + ROOM - 2).to_string();
            let got = format!("{} calls deep, and still going", recording.counts.depth);
            Failure { calls, ..Failure::new(diagnosis).got(got) }
        }
        Stop::TooManyCalls => {
            let failure = Failure::new(trial.if_slow.clone().unwrap_or(EXPONENTIAL))
                .expected(format!("at most {} calls", recording.counts.calls - 1))
                .got("more, so it was stopped");
            Failure { calls: recording.tree().ending(ROOM).to_string(), ..failure }
        }
    }
}

fn panicked(panic: Panic, trial: &Trial, stage: &StageId, recording: &Recording) -> Failure {
    let owner = StageId::owning(&panic.place.file);
    let place = owner.is_some().then(|| panic.place.clone());
    if panic.is_todo() {
        let blame = owner.filter(|owner| owner != stage);
        let got = panic.message.replacen("not yet implemented", "todo!()", 1);
        return Failure { place, blame, ..Failure::new(NOT_WRITTEN).got(got) };
    }
    if let Some(failure) = failed_assertion(&panic.message).filter(|_| place.is_none()) {
        return Failure { calls: calls_at_the_end(recording), ..failure };
    }
    let otherwise = if place.is_some() { PANIC } else { PANIC_ELSEWHERE };
    let diagnosis = runaway::below_zero(&panic, trial, recording).unwrap_or(otherwise);
    let at = place.as_ref().map(|place| format!(" at {place}")).unwrap_or_default();
    let failure = Failure::new(diagnosis).got(format!("a panic{at}: {}", panic.message));
    Failure { place, calls: calls_at_the_end(recording), ..failure }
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
