//! Students whose failing code is the same share one search.

use std::collections::HashMap;
use std::sync::Mutex;

use anyhow::Result;
use check::harness::{Miss, StageResult};
use syllabus::code::{Item, Outline, line_at, lines_of};
use verdict::Checker;

use super::evidence::{Located, locate};
use crate::Subject;
use crate::difference::difference;

/// By all the code that a search depended on: the file that it was made on, and what it found.
#[derive(Default)]
pub struct Searches(Mutex<HashMap<String, (String, Located)>>);

impl Searches {
    pub(crate) fn locate(
        &self,
        checker: &mut Checker,
        subject: &Subject,
        result: &StageResult,
        miss: &Miss,
    ) -> Result<Located> {
        let (text, all) =
            (subject.written.text(&subject.id), || self.0.lock().expect("no search panics"));
        let key = key(checker, subject, &text, miss);
        let known = key.as_ref().and_then(|key| all().get(key).cloned());
        if let Some(found) = known.and_then(|(theirs, found)| moved(found, &theirs, &text)) {
            return Ok(found);
        }
        let found = locate(checker, subject, result, miss)?;
        all()
            .extend(key.filter(|_| found.remark.is_none()).map(|key| (key, (text, found.clone()))));
        Ok(found)
    }
}

/// A check that is named after its function calls no other. Any other check may call them all.
fn key(
    checker: &Checker,
    Subject { id, written, .. }: &Subject,
    text: &str,
    miss: &Miss,
) -> Option<String> {
    let (outline, is_own) =
        (Outline::of(text)?, miss.case.title().replace(' ', "_") == miss.function);
    let reached = outline.reached_from(
        outline
            .items
            .iter()
            .filter(|it| it.body.is_none())
            .flat_map(|it| &it.words)
            .chain([&miss.function]),
    );
    let used = outline
        .items
        .iter()
        .filter(|it| !is_own || it.body.is_none() || reached.contains(&it.name));
    let course = checker.builder.course;
    let mut others = Vec::from_iter(
        course
            .stages()
            .filter(|it| course.is_built_on(id, &it.id))
            .flat_map(|it| written.texts_of(&it.id)),
    );
    others.retain(|it| it.0 != id.file());
    Some(format!(
        "{id} {} {others:?} {:?}",
        miss.case,
        Vec::from_iter(used.map(|it| &text[it.bytes.clone()]))
    ))
}

/// What was found in one file, as it lies in another with the same functions.
fn moved(mut found: Located, from: &str, to: &str) -> Option<Located> {
    let outline = Outline::of(from)?;
    for suspect in &mut found.suspects {
        let holds = |it: &&Item| lines_of(from, &it.bytes).contains(&suspect.place.line);
        let bytes = outline.functions().find(holds)?.bytes.clone();
        // Evidence that counts lines is true of its own file alone.
        let there = to
            .find(&from[bytes.clone()])
            .filter(|_| !suspect.evidence.contains(char::is_numeric))?;
        suspect.place.line = suspect.place.line - line_at(from, bytes.start) + line_at(to, there);
    }
    let changes = found.versions.iter().filter_map(|version| difference(from, version));
    found.versions = changes.map(|fix| to.replacen(&fix.before, &fix.after, 1)).collect();
    Some(found)
}
