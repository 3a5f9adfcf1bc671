//! Students whose failing code is the same share one search.

use std::collections::HashMap;
use std::sync::Mutex;

use anyhow::Result;
use syllabus::Course;
use syllabus::code::{Item, Outline, line_at, lines_of};
use verdict::Checker;

use super::evidence::{Located, locate};
use crate::difference::difference;
use crate::subject::{Inquiry, Subject};

/// By all the code that a search depended on: the file that it was made on, and what it found.
#[derive(Default)]
pub struct Searches(Mutex<HashMap<String, (String, Located)>>);

impl Searches {
    pub(crate) fn locate(&self, checker: &mut Checker, inquiry: Inquiry) -> Result<Located> {
        let all = || self.0.lock().expect("no search panics");
        let text = inquiry.subject.written.text(&inquiry.subject.id);
        let key = key(checker.builder.course, inquiry, &text);
        let known = key.as_ref().and_then(|key| all().get(key).cloned());
        if let Some(found) = known.and_then(|(theirs, found)| moved(found, &theirs, &text)) {
            return Ok(found);
        }
        let found = locate(checker, inquiry)?;
        if let Some(key) = key.filter(|_| found.remark.is_none()) {
            all().insert(key, (text, found.clone()));
        }
        Ok(found)
    }
}

/// A check that is named after its function calls no other. Any other check may call them all.
fn key(course: &Course, Inquiry { subject, miss, .. }: Inquiry, text: &str) -> Option<String> {
    let Subject { id, written, .. } = subject;
    let outline = Outline::of(text)?;
    let is_own = miss.case.title().replace(' ', "_") == miss.function;
    let declared = outline.items.iter().filter(|it| it.body.is_none()).flat_map(|it| &it.words);
    let reached = outline.reached_from(declared.chain([&miss.function]));
    let is_used = |it: &&Item| !is_own || it.body.is_none() || reached.contains(&it.name);
    let used = outline.items.iter().filter(is_used).map(|it| &text[it.bytes.clone()]);
    let earlier = course.stages().filter(|it| course.is_built_on(id, &it.id));
    let mut others = Vec::from_iter(earlier.flat_map(|it| written.texts_of(&it.id)));
    others.retain(|(file, _)| *file != id.file());
    Some(format!("{id} {} {others:?} {:?}", miss.case, Vec::from_iter(used)))
}

/// What was found in one file, as it lies in another with the same functions.
fn moved(mut found: Located, from: &str, to: &str) -> Option<Located> {
    let outline = Outline::of(from)?;
    for suspect in &mut found.suspects {
        let holds = |it: &&Item| lines_of(from, &it.bytes).contains(&suspect.place.line);
        let bytes = outline.functions().find(holds)?.bytes.clone();
        // Evidence that counts lines is true of its own file alone.
        let counts_lines = suspect.evidence.contains(char::is_numeric);
        let there = to.find(&from[bytes.clone()]).filter(|_| !counts_lines)?;
        suspect.place.line = suspect.place.line - line_at(from, bytes.start) + line_at(to, there);
    }
    let changes = found.versions.iter().filter_map(|version| difference(from, version));
    found.versions = changes.map(|fix| to.replacen(&fix.before, &fix.after, 1)).collect();
    Some(found)
}
