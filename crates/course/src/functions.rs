//! Where each function of a stage stands, as far as the checks tell.

use anstyle::Style;
use check::diagnosis::NOT_WRITTEN;
use check::harness::report::{BAD, FAINT, GOOD, WIDTH, paragraph, passing, wrap};
use check::harness::{Miss, StageResult};
use syllabus::code::Outline;
use syllabus::{Course, Sources, StageId};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Done,
    Unjudged,
    Failing,
    Involved,
    Unwritten,
}

const SHOWN: [(State, Style, &str); 5] = [
    (State::Done, GOOD, "✓ done"),
    (State::Unjudged, GOOD, "✓ no fault found"),
    (State::Failing, BAD, "✗ failing"),
    (State::Involved, BAD, "✗ used by a failing check"),
    (State::Unwritten, FAINT, "· not written"),
];

/// The functions by state or, where the checks do not tell them apart, how many checks pass.
pub fn states(course: &Course, id: &StageId, sources: &Sources, result: &StageResult) -> String {
    let names = course.functions(id);
    let is_known = names.len() > 1 && misses(result).all(|it| !it.function.is_empty());
    let Some(outline) = Outline::of(&sources.text(id)).filter(|_| is_known) else {
        return passing(result);
    };
    let mut lines = vec![String::new()];
    for (state, style, words) in SHOWN {
        let own = names.iter().filter(|name| state_of(name, &names, &outline, result) == state);
        let own = Vec::from_iter(own.cloned()).join(", ");
        let group = format!("{style}{words}:{style:#} {own}   ");
        let fits = |line: &str| wrap(&format!("{line}{group}"), WIDTH).len() == 1;
        match lines.last_mut() {
            _ if own.is_empty() => {}
            Some(last) if last.is_empty() || fits(last) => *last += &group,
            _ => lines.push(group),
        }
    }
    lines.iter().map(|line| paragraph(line.trim_end())).collect::<String>() + "\n"
}

pub fn misses(result: &StageResult) -> impl Iterator<Item = &Miss> {
    result.checks.iter().filter_map(|it| it.verdict.miss())
}

fn state_of(name: &String, all: &[String], outline: &Outline, result: &StageResult) -> State {
    let failures = || misses(result).filter(|it| *it.diagnosis() != NOT_WRITTEN);
    let passed = result.checks.iter().filter(|it| it.verdict.is_pass());
    let passed = Vec::from_iter(passed.map(|it| it.check.title().replace(' ', "_")));
    let own = || outline.functions().filter(|it| it.name == *name);
    let uses = |it: &Miss, name: &String| {
        outline.reached_from([&it.function]).contains(name)
            || it.failure.input.contains(&format!("{name}("))
    };
    // A check that uses several functions does not tell which is wrong. A method never runs alone.
    let is_sure = |it: &Miss| {
        let is_alone = all.iter().filter(|name| uses(it, name)).count() == 1;
        it.case.title().replace(' ', "_") == *name
            || is_alone && own().all(|it| it.owner.is_empty())
    };
    if result.is_complete() || passed.contains(name) {
        State::Done
    } else if failures().any(|it| it.function == *name && is_sure(it)) {
        State::Failing
    } else if own().any(|it| !it.is_written()) {
        State::Unwritten
    } else if failures().any(|it| uses(it, name)) {
        State::Involved
    } else if outline.reached_from(&passed).contains(name) {
        State::Done
    } else {
        State::Unjudged
    }
}
