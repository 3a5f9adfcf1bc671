//! What the calls of any recursion can show. Each sentence says what was seen, and no more.

use std::collections::HashMap;

use trace::{Call, Event, Frame, Recording};

/// A call whose answer is wrong for its own arguments, with no such call inside it.
pub struct Wrong {
    pub began: usize,
    pub ended: usize,
    pub remark: String,
    pub fact: Option<String>,
}

pub fn first_wrong(frames: &[Frame], answer: fn(&Call) -> Option<String>) -> Option<Wrong> {
    let is_right = |frame: &Frame| {
        let (got, expected) = (frame.result.as_ref()?, answer(&frame.call)?);
        // A long result is cut short, and then only a difference is sure.
        match got.strip_suffix('…') {
            Some(start) => (!expected.starts_with(start)).then_some(false),
            None => Some(*got == expected),
        }
    };
    let wrong = frames.iter().flat_map(Frame::all).find(|frame| is_right(frame) == Some(false))?;
    let rests_on_right = wrong.inside.iter().all(|frame| is_right(frame) == Some(true));
    let fact = match wrong.inside.len() {
        0 => Some("It made no traced call of its own."),
        _ if !rests_on_right => None,
        1 => Some("The call that it made gave the right answer for its own arguments."),
        _ => Some("The calls that it made gave the right answers for their own arguments."),
    };
    let (call, began, ended) = (&wrong.call, wrong.began, wrong.ended?);
    let fact = fact.map(|fact| format!("`{call}` is the first call to answer wrongly. {fact}"));
    let remark = format!("should be {}", answer(call)?);
    Some(Wrong { began, ended, remark, fact })
}

/// Among the calls that never returned, the first that is made again inside itself.
pub fn first_repeat(frames: &[Frame]) -> Option<&Frame> {
    let open = std::iter::successors(frames.last(), |frame| frame.inside.last());
    let mut open = open.filter(|frame| frame.ended.is_none() && frame.call.is_whole());
    let mut seen = HashMap::new();
    open.find(|frame| seen.insert(&frame.call, ()).is_some())
}

/// A call with the arguments of its caller.
pub fn same_again(frames: &[Frame]) -> Option<String> {
    let repeats = |frame: &&Frame| frame.inside.iter().any(|inner| inner.call == frame.call);
    let all = frames.iter().flat_map(Frame::all).filter(|frame| frame.call.is_whole());
    let Frame { call, .. } = all.filter(repeats).min_by_key(|frame| frame.began)?;
    let names: Vec<String> = call.arguments.iter().map(|it| format!("`{}`", it.name)).collect();
    Some(format!("`{call}` calls itself with the same {}.", names.join(" and ")))
}

/// A change that the caller cannot have seen.
pub fn relent(recording: &Recording) -> Option<String> {
    let (function, name) = recording.relent?;
    Some(format!(
        "An inner call of `{function}` is lent another `{name}` than the outer call has, \
         so what it changes, it changes in that other one."
    ))
}

/// The call that was made most often, if that is often.
pub fn repeated_work(recording: &Recording) -> Option<String> {
    let mut times: HashMap<&Call, usize> = HashMap::new();
    let calls = recording.events.iter().filter_map(|event| match event {
        Event::Call(call) if call.is_whole() => Some(call),
        _ => None,
    });
    let calls: Vec<&Call> = calls.inspect(|call| *times.entry(call).or_default() += 1).collect();
    let call = calls.into_iter().max_by_key(|call| times[call])?;
    (times[call] > 3).then(|| format!("`{call}` was called at least {} times.", times[call]))
}

/// Where a runaway had got to.
pub fn deepest(recording: &Recording) -> Option<String> {
    let call = recording.open_calls().pop().filter(|_| !recording.truncated)?;
    Some(format!("It was stopped at `{call}`."))
}
