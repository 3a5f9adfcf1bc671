//! After a solver has failed: did a call of `solve` ask for the wrong smaller
//! puzzle?

use trace::{Frame, StepKind};

/// The names of `solve`'s arguments, in the lecture and in the article.
const NAMES: [[&str; 3]; 2] = [["start", "goal", "spare"], ["begin", "end", "temp"]];

/// Marks the earliest such call in the trace, and gives it in words.
pub fn blame_wrong_call() -> Option<String> {
    let calls = trace::recorded().frames();
    let wrong = calls.iter().flat_map(Frame::all).filter_map(wrong_call_of);
    let (caller, callee) = wrong.min_by_key(|(_, callee)| callee.began)?;
    let (_, [start, goal, spare]) = puzzle(caller)?;
    trace::blame(callee.began);
    Some(format!(
        "{}\nmust move the smaller disks from {start} to {spare}, the largest to {goal},\n\
         and the smaller from {spare} to {goal}, but called\n{}",
        caller.call, callee.call
    ))
}

/// Judges only the calls for one disk fewer: there are many right ways to make others.
fn wrong_call_of(caller: &Frame) -> Option<(&Frame, &Frame)> {
    let (disks, [start, goal, spare]) = puzzle(caller).filter(|&(disks, _)| disks > 1)?;
    let moves_itself = caller.steps.iter().any(|step| step.kind == StepKind::Made);
    let smaller = caller.inside.iter().filter_map(|callee| match puzzle(callee)? {
        (fewer, pegs) if fewer == disks - 1 => Some((callee, pegs)),
        _ => None,
    });
    let (_, (callee, _)) = smaller.enumerate().find(|&(earlier, (_, pegs))| {
        let clears = pegs == [start, spare, goal] && earlier == 0;
        let follows = pegs == [spare, goal, start] && (earlier > 0 || moves_itself);
        let moves_largest = pegs[..2] == [start, goal] && earlier == 1 && disks == 2;
        !(clears || follows || moves_largest && !moves_itself)
    })?;
    Some((caller, callee))
}

/// What a call of `solve` was asked for: how many disks, and the start, goal and spare.
fn puzzle(frame: &Frame) -> Option<(u32, [&str; 3])> {
    let value = |name| {
        let argument = frame.call.arguments.iter().find(|argument| argument.name == name)?;
        Some(argument.value.as_str())
    };
    let pegs = NAMES.iter().find_map(|&[a, b, c]| Some([value(a)?, value(b)?, value(c)?]))?;
    (frame.call.function == "solve").then_some((value("disks")?.parse().ok()?, pegs))
}
