//! Compile errors, with our help, and with a suggestion of the compiler's only if it works.

mod help;

use std::collections::HashSet;

use anyhow::Result;
use check::harness::report::paragraph;
use rustfix::{CodeFix, Filter, Replacement, get_suggestions_from_json};
use syllabus::StageId;
use verdict::{Checker, Goal, Message};

use crate::Subject;
use crate::difference::difference;

/// These make an error go away, and leave the idea as wrong as it was.
const DETOURS: [&str; 5] = ["clone", "Clone", "unwrap", "expect(", "todo!"];

/// How many errors get a suggestion. Each costs a run of the compiler.
const SUGGESTED: usize = 2;

/// An error, in the words that a student is shown.
#[derive(Clone)]
pub struct Helped {
    pub error: Message,
    /// In the stage's file.
    pub line: u32,
    /// The file and the line to open.
    place: String,
    pub help: String,
}

pub fn helped(checker: &mut Checker, subject: &Subject) -> Result<Vec<Helped>> {
    let (Subject { id, written, errors, .. }, course) = (subject, checker.builder.course);
    let (text, mut all) = (written.text(id), Vec::new());
    for (index, error) in errors.iter().enumerate() {
        let help::Said { mut paragraphs, section, knows_better } = help::help(id, &text, error);
        let mut line = error.place_in(id).map_or(1, |span| span.line_start as u32);
        if own_place(id, error).is_none() && !error.spans.is_empty() {
            line = verdict::changed_line(&text, &course.starter(id)?).unwrap_or(line);
            paragraphs = vec![verdict::CHANGED.into()];
        }
        let mut help: String = paragraphs.iter().map(|it| paragraph(it)).collect();
        if index < SUGGESTED && !knows_better {
            help.extend(suggestion(checker, subject, error)?);
        }
        let page = if course.has_solutions() { "md" } else { "html" };
        help += &format!("Notes: docs/notes/compiler.{page}#{section}\n");
        let place = own_place(id, error).unwrap_or(format!("{}:{line}", id.file()));
        all.push(Helped { error: error.clone(), line, place, help });
    }
    Ok(all)
}

/// An error elsewhere comes from a signature that is not as it was handed out.
fn own_place(id: &StageId, error: &Message) -> Option<String> {
    let span = error.place().filter(|it| StageId::owning(&it.file_name).as_ref() == Some(id))?;
    Some(format!("{}:{}", Message::file(span), span.line_start))
}

impl Helped {
    /// The error's head, the student's own lines that it points at, and the help.
    pub fn text(&self) -> String {
        let Self { error, place, help, .. } = self;
        let mut spans = error.labels();
        spans.retain(|it| place.starts_with(&Message::file(it.0)));
        spans.sort_by_key(|it| it.0.byte_start);
        let head = error.text().lines().next().unwrap_or_default();
        let (mut text, mut last) = (format!("{head}\n --> {place}\n"), 0);
        for (span, label) in spans {
            let Some(code) = span.text.first() else { continue };
            if std::mem::replace(&mut last, span.line_start) != span.line_start {
                text += &format!("{:>5} | {}\n", span.line_start, code.text.replace('\t', " "));
            }
            let marks = if span.is_primary { "^" } else { "-" }
                .repeat(code.highlight_end.saturating_sub(code.highlight_start).max(1));
            text += &format!("      |{:1$}{marks} {label}\n", "", code.highlight_start);
        }
        text + help + "\n"
    }
}

/// The lines that a suggestion gives, if the file then loses this error and gains none.
fn suggestion(checker: &mut Checker, subject: &Subject, error: &Message) -> Result<Option<String>> {
    let Subject { id, written, topic, errors, .. } = subject;
    let Some(changed) = as_suggested(subject, std::slice::from_ref(error)) else { return Ok(None) };
    let Some(fix) = difference(&written.text(id), &changed) else { return Ok(None) };
    let lines = fix.line as usize..fix.line as usize + fix.after.lines().count();
    let compiled = checker.builder.compile(topic, &written.with(id, changed), Goal::Warnings)?;
    let left = compiled.err().unwrap_or_default();
    let like = |all: &[Message]| {
        all.iter().filter(|it| it.message == error.message && it.is_about(id)).count()
    };
    let is_new =
        |it: &Message| it.is_about(id) && errors.iter().all(|old| old.message != it.message);
    let is_inside = |it: &Message| it.place_in(id).is_some_and(|it| lines.contains(&it.line_start));
    let is_clean = !left.iter().any(|it| is_new(it) || is_inside(it));
    let works = is_clean && like(&left) < like(errors) && (1..4).contains(&lines.len());
    let show = |(line, code)| format!("{line:>5} | {code}\n");
    let shown: String = lines.zip(fix.after.lines()).map(show).collect();
    let lead = "The compiler suggests this, which removes the error. Is it what you mean?";
    Ok(works.then(|| format!("{lead}\n{shown}")))
}

/// The stage's file, with the first change to it that each error suggests.
pub fn as_suggested(Subject { id, written, .. }: &Subject, errors: &[Message]) -> Option<String> {
    let json: String = errors.iter().flat_map(|error| serde_json::to_string(&error.0)).collect();
    let mut file = CodeFix::new(&written.text(id));
    let is_detour = |code: &str| DETOURS.iter().any(|word| code.contains(word));
    let is_own = |path: &str| path.replace('\\', "/") == id.file();
    let is_fit = |it: &Replacement| is_own(&it.snippet.file_name) && !is_detour(&it.replacement);
    for suggestion in get_suggestions_from_json(&json, &HashSet::new(), Filter::Everything).ok()? {
        let first = suggestion.solutions.iter().find(|it| it.replacements.iter().all(is_fit));
        _ = first.map(|solution| file.apply_solution(solution));
    }
    file.finish().ok().filter(|_| file.modified())
}
