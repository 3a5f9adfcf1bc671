//! Takes a submission in. What it lacks of a student's earlier work stays.

use marks::{Address, Arrival, Digest, Grade, History, Note, Record};
use syllabus::{Course, StageId};

use crate::intake::{Student, Submission};

/// Where a submission comes from.
pub struct Source {
    /// Of the input's path.
    pub input: Digest,
    /// It was given by itself, so it is meant, even if it is old.
    pub is_alone: bool,
}

/// The record of work that has no marks yet.
pub fn unmarked(student: &Student, Submission { sources, notes }: Submission) -> Record {
    let mut record = Record {
        key: Digest::default(),
        grade: Grade::blank(student.id.clone(), student.name.clone(), student.address.clone()),
        notes,
        marks: Default::default(),
        files: sources.texts().into_iter().collect(),
        history: History { arrival: student.arrival, ..History::default() },
        is_unexplained: false,
    };
    record.history.seen.push(record.digest());
    record
}

/// What counts, of the work that is `given` and that which is `stored`, and what to say of it.
pub fn admit(
    course: &Course,
    mut given: Record,
    stored: Option<Record>,
    source: &Source,
) -> (Record, Option<String>) {
    given.history.input = source.input.clone();
    let Some(mut record) = stored else { return (given, None) };
    let (digest, History { seen, input, .. }) = (given.digest(), &record.history);
    let is_newer = newest_upload(&given) > newest_upload(&record);
    let is_same = seen.last() == Some(&digest);
    if !is_same && seen.contains(&digest) && *input != source.input && !source.is_alone && !is_newer
    {
        let said = format!("{}: kept the work that was added later.", record.grade);
        return (record, Some(said));
    }
    if given.grade.address.is_some() || record.grade.name == record.grade.student.as_str() {
        record.grade.name = given.grade.name;
        record.grade.address = given.grade.address.or(record.grade.address);
    }
    if given.history.arrival != Arrival::Unknown || !is_same && !seen.is_empty() {
        record.history.arrival = given.history.arrival;
    }
    if is_same {
        return (record, None);
    }

    let is_work = |path: &str, text: &str| {
        StageId::owning(path)
            .is_none_or(|id| id.file() != path || !course.is_untouched(&id, text.as_bytes()))
    };
    let (mut kept, mut replaced) = (Vec::new(), Vec::new());
    for (path, text) in
        std::mem::take(&mut record.files).into_iter().filter(|it| is_work(&it.0, &it.1))
    {
        match given.files.get(&path).filter(|new| is_work(&path, new)) {
            Some(new) => replaced.extend((*new != text).then(|| marks::short_path(&path))),
            None => {
                kept.push(marks::short_path(&path));
                given.files.insert(path, text);
            }
        }
    }
    // What was in doubt about the files that stay is still in doubt.
    record.notes.retain(|it| {
        !kept.is_empty()
            && it.needs_review()
            && *it != Note::NothingFound
            && !given.notes.contains(it)
    });
    record.notes.append(&mut given.notes);
    let parts =
        [("replaced", &replaced), ("kept", &kept)].into_iter().filter(|it| !it.1.is_empty());
    let parts: Vec<String> =
        parts.map(|(what, paths)| format!("{what} {}", paths.join(", "))).collect();
    let said = (!parts.is_empty()).then(|| format!("{}: {}.", record.grade, parts.join("; ")));
    record.notes.extend((!kept.is_empty()).then_some(Note::Kept { paths: kept }));
    record.history.seen.push(digest);
    (record.files, record.history.input) = (given.files, given.history.input);
    (record, said)
}

/// Canvas numbers uploads in turn.
fn newest_upload(record: &Record) -> Option<u64> {
    let Some(Address::Canvas { attachments, .. }) = &record.grade.address else { return None };
    attachments.iter().map(|it| it.id).max()
}
