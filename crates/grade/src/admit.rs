//! Takes a submission in. What it lacks of a student's earlier work stays.

use itertools::Itertools;
use marks::{Address, Arrival, History, Note, Record};
use syllabus::{Course, StageId};

use crate::intake::{Student, Submission};

/// The record of work that has no marks yet.
pub fn unmarked(student: &Student, Submission { sources, notes }: Submission) -> Record {
    let files = sources.texts().into_iter().collect();
    let mut record = Record { grade: student.blank(), notes, files, ..Record::default() };
    record.history.arrival = student.arrival;
    record.history.seen.push(record.digest());
    record
}

/// What counts, of the work that is `given` and that which is `stored`, and what to say of it.
/// Work that `is_alone` was given by itself, so it is meant, even if it is old.
pub fn admit(
    course: &Course,
    mut given: Record,
    stored: Option<Record>,
    is_alone: bool,
) -> (Record, Option<String>) {
    let Some(mut record) = stored else { return (given, None) };
    let (digest, History { seen, input, .. }) = (given.digest(), &record.history);
    let is_newer = newest_upload(&given) > newest_upload(&record);
    let is_same = seen.last() == Some(&digest);
    let is_old = !is_same && !is_newer && seen.contains(&digest) && *input != given.history.input;
    if is_old && !is_alone {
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
        let stage = StageId::owning(path).filter(|id| id.file() == path);
        stage.is_none_or(|id| !course.is_untouched(&id, text.as_bytes()))
    };
    let (mut kept, mut replaced) = (Vec::new(), Vec::new());
    record.files.retain(|path, text| is_work(path, text));
    for (path, text) in record.files {
        match given.files.get(&path).filter(|new| is_work(&path, new)) {
            Some(new) => replaced.extend((*new != text).then(|| marks::short_path(&path))),
            None => {
                kept.push(marks::short_path(&path));
                given.files.insert(path, text);
            }
        }
    }
    // What was in doubt about the files that stay is still in doubt.
    record.notes.retain(|it| !kept.is_empty() && it.needs_review() && *it != Note::NothingFound);
    record.notes.retain(|it| !given.notes.contains(it));
    record.notes.append(&mut given.notes);
    let parts =
        [("replaced", &replaced), ("kept", &kept)].into_iter().filter(|it| !it.1.is_empty());
    let said = parts.map(|(what, paths)| format!("{what} {}", paths.join(", "))).join("; ");
    let said = (!said.is_empty()).then(|| format!("{}: {said}.", record.grade));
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
