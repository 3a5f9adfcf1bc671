//! Picks out the compiler's warnings that matter for a failure.

use check::Failure;
use check::harness::{StageResult, Verdict};
use syllabus::StageId;
use syllabus::code::{Item, Outline, lines_of};

use crate::Message;

/// Each warning's place and text, and then what the compiler says of it.
pub fn for_student(id: &StageId, text: &str, all: &[Message]) -> Vec<String> {
    let show = |(line, warning): (u32, &Message)| {
        let code = text.lines().nth(line as usize - 1).unwrap_or_default();
        format!("{}:{line}: {}\n{line:>5} | {code}", id.file(), warning.message)
    };
    bearing_on(id, text, all, None).into_iter().map(show).collect()
}

/// Each such warning, after its line.
pub fn bearing_on<'a>(
    id: &StageId,
    text: &str,
    all: &'a [Message],
    failure: Option<&Failure>,
) -> Vec<(u32, &'a Message)> {
    let mut placed: Vec<_> = all.iter().filter_map(|it| Some((it.place_in(id)?, it))).collect();
    if let Some(outline) = (!placed.is_empty()).then(|| Outline::of(text)).flatten() {
        let named = failure.map_or(Vec::new(), |failure| named_by(id, text, &outline, failure));
        let involved = outline.reached_from(named.iter().map(|function| &function.name));
        placed.retain(|(span, _)| match outline.function_at(span.byte_start as usize) {
            Some(it) => it.is_written() && (named.is_empty() || involved.contains(&it.name)),
            None => named.is_empty(),
        });
    }
    placed.into_iter().map(|(span, warning)| (span.line_start as u32, warning)).collect()
}

/// The names of the functions that a failure points at, the likeliest first.
/// With no failure, those that are not written yet.
pub fn failing_functions(id: &StageId, text: &str, failure: Option<&Failure>) -> Vec<String> {
    let Some(outline) = Outline::of(text) else { return Vec::new() };
    let functions = match failure {
        Some(failure) => named_by(id, text, &outline, failure),
        None => outline.functions().filter(|it| !it.is_written()).collect(),
    };
    functions.iter().map(|it| it.name.clone()).collect()
}

/// Says of each failure which of the functions that are left to the student it is about.
pub fn name_functions(id: &StageId, starter: &str, text: &str, result: &mut StageResult) {
    let Some(given) = result.first_miss().and_then(|_| Outline::of(starter)) else { return };
    let asked: Vec<&String> =
        given.functions().filter(|it| !it.is_written()).map(|it| &it.name).collect();
    for own in &mut result.checks {
        if let Verdict::Failed(miss) = &mut own.verdict {
            let mut named = failing_functions(id, text, Some(&miss.failure));
            named.push(own.check.title().replace(' ', "_"));
            let reached = given.reached_from(&named).into_iter();
            let only = asked.iter().copied().filter(|_| asked.len() == 1);
            let found = named.iter().chain(reached).chain(only).find(|name| asked.contains(name));
            miss.function = found.cloned().unwrap_or_default();
        }
    }
}

fn named_by<'a>(id: &StageId, text: &str, file: &'a Outline, failure: &Failure) -> Vec<&'a Item> {
    let places = failure.suspects.iter().take(1).map(|it| &it.place).chain(&failure.place);
    let lines = places.filter(|place| place.file == id.file()).map(|place| place.line);
    let holder = |line| file.functions().find(|it| lines_of(text, &it.bytes).contains(&line));
    // Of the calls that an input lists, the last is the one that failed.
    // One that is told in words begins with its function.
    let told = format!("{} {}", failure.calls, failure.input.replacen(' ', "( ", 1));
    let told = told.replace("to_string(", "fmt(");
    let is_sign = |c: char| c != '_' && !c.is_alphanumeric();
    let names = told.rsplit('(').skip(1).filter_map(|before| before.rsplit(is_sign).next());
    let called = names.flat_map(|name| file.functions().filter(move |it| it.name == name));
    lines.filter_map(holder).chain(called).collect()
}
