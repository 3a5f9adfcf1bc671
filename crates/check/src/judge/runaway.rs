//! Tells the kinds of runaway recursion apart, from the arguments of the open calls.

use std::collections::HashMap;

use trace::{Call, Event, Panic, Recording};

use super::trial::Trial;
use crate::Diagnosis;
use crate::diagnosis::{NO_BASE_CASE, NOT_SHRINKING, SKIPPED_BASE_CASE, TOO_DEEP};

/// Why the stack filled up, and the depth from which the calls show it best.
pub fn too_deep(trial: &Trial, recording: &Recording) -> (Diagnosis, usize) {
    let mut open = recording.open_calls();
    let repeat = first_repeat(&open);
    let from = repeat.map_or(0, |depth| depth.saturating_sub(2));
    if let Some(diagnosis) = &trial.if_deep {
        return (diagnosis.clone(), from);
    }

    let innermost = open.last().map(|call| &call.function).cloned();
    open.retain(|call| Some(&call.function) == innermost.as_ref());
    let (Some(first), Some(last)) = (open.first(), open.last()) else { return (TOO_DEEP, 0) };
    let sizes: Vec<(i128, i128)> =
        (sizes(first).zip(sizes(last))).filter_map(|(first, last)| Some((first?, last?))).collect();

    let ran_out = sizes.iter().any(|&(first, last)| last <= 0 && last < first);
    let began_empty = !sizes.is_empty() && sizes.iter().all(|&sizes| sizes == (0, 0));
    let shrinking = repeat.is_none() && sizes.iter().any(|(first, last)| last < first);
    let diagnosis = if ran_out || began_empty {
        past_the_bottom(trial, recording, &last.function)
    } else if shrinking {
        TOO_DEEP
    } else {
        NOT_SHRINKING
    };
    (diagnosis, from)
}

/// An unsigned argument cannot run away below zero as Python's does: `0 - 1` panics.
pub fn below_zero(panic: &Panic, trial: &Trial, recording: &Recording) -> Option<Diagnosis> {
    let open = recording.open_calls();
    let (last, outer) = open.split_last()?;
    let recursing =
        trial.neighbour.is_some() || outer.iter().any(|call| call.function == last.function);
    let at_the_bottom = sizes(last).flatten().any(|size| size <= 1);
    (panic.message.contains("subtract with overflow") && recursing && at_the_bottom)
        .then(|| past_the_bottom(trial, recording, &last.function))
}

/// A function that ever returns has a base case.
fn past_the_bottom(trial: &Trial, recording: &Recording, function: &str) -> Diagnosis {
    let is_call = |event: &&Event| matches!(event, Event::Call(call) if call.function == function);
    let open = recording.open_calls().iter().filter(|call| call.function == function).count();
    let returned = recording.events.iter().filter(is_call).count() > open;
    let neighbour_stops = |run| trace::record(trace::Limits::default(), run).0.is_ok();
    if returned || trial.neighbour.is_some_and(neighbour_stops) {
        SKIPPED_BASE_CASE
    } else {
        NO_BASE_CASE
    }
}

/// The depth of the first call that is made again, unchanged, inside itself.
fn first_repeat(open: &[&Call]) -> Option<usize> {
    let mut seen = HashMap::new();
    open.iter().enumerate().find_map(|(depth, call)| seen.insert(call, depth))
}

/// How big each argument is: a number's value, or roughly a list's or a text's length.
fn sizes(call: &Call) -> impl Iterator<Item = Option<i128>> {
    call.arguments.iter().map(|argument| match argument.value.as_str() {
        "[]" | "\"\"" => Some(0),
        list if list.starts_with(['[', '"']) => Some(list.len() as i128),
        number => number.parse().ok(),
    })
}
