//! Writes all that people read and upload. It follows from records and decisions, and runs no code.

use std::fs;

use anyhow::Result;
use marks::{Assignment, Decisions, Policy, Record, Ruling};
use syllabus::disk::replace;

use crate::gradebook::{Gradebook, Score};
use crate::hand::WorkCopy;
use crate::report::{self, FEEDBACK_TEXT, Links, Reader};
use crate::results::{CLASS_PAGE, GRADEBOOK, GRADES};
use crate::{Results, Summary, handback};

/// Turns a student's table in the policy, and the `MARK` lines in their copy, into decisions.
pub fn import(
    results: &Results,
    record: &Record,
    assignment: &Assignment,
    policy: Option<&Policy>,
    decisions: &mut Decisions,
) -> Result<()> {
    let folder = results.student(&record.grade.student);
    WorkCopy::open(&folder, record)?.import(assignment, decisions)?;
    let Some(policy) = policy else { return Ok(()) };
    let (table, stamp) = (policy.students.get(&record.grade.student), folder.join(".policy"));
    let mut written = table.map_or(Vec::new(), |table| record.decided(table));
    if record.history.is_in_question && !stamp.exists() {
        // That `reviewed = true` was about the earlier work.
        let reviews = written.iter_mut().filter(|it| it.ruling == Ruling::Reviewed);
        reviews.filter(|it| it.place.is_empty()).for_each(|it| it.digest.clear());
        replace(&stamp, &[])?;
    }
    decisions.import("policy", &stamp, written)
}

/// Stores a record, and draws its student's pages.
pub fn student(results: &Results, record: &Record, assignment: &Assignment) -> Result<()> {
    let folder = results.student(&record.grade.student);
    for reader in [Reader::Student, Reader::Instructor] {
        let page = report::feedback(record, assignment, reader);
        replace(&folder.join(reader.file()), page.as_bytes())?;
    }
    replace(&folder.join(FEEDBACK_TEXT), report::feedback_text(record, assignment).as_bytes())?;
    results.add(record)
}

/// Writes the files about the whole class, and gives what there is to say of the uploads.
pub fn class(results: &Results, summary: &Summary) -> Result<Vec<String>> {
    let (folder, mut said) = (&results.folder, Vec::new());
    replace(&folder.join(GRADES), &report::grades(summary)?)?;
    replace(&folder.join(CLASS_PAGE), report::class(results, summary, Links::Stored).as_bytes())?;
    if summary.plan.shard.is_none() {
        said.extend(handback::write(results, &summary.grades)?);
    }
    let file = folder.join(GRADEBOOK);
    if let Some(gradebook) = Gradebook::kept_in(folder)? {
        let filled = gradebook.fill(&Score::of_class(summary));
        replace(&file, filled.csv.as_bytes())?;
        said.push(format!("Gradebook:  {}\n{filled}", file.display()));
    } else if fs::exists(&file)? {
        let file = file.display();
        said.push(format!("{file} is from an earlier run. Pass --gradebook to renew it."));
    }
    results.finish(summary).map(|()| said)
}

/// Brings every file up to date with the decisions, and gives the class as it then is.
pub fn follow(results: &Results, decisions: &Decisions, mut summary: Summary) -> Result<Summary> {
    let (assignment, mut is_changed) = (&summary.plan.assignment, false);
    for grade in summary.grades.iter_mut().filter(|it| !it.stages.is_empty()) {
        if grade.decided != decisions.stamp(&grade.student)
            && let Some(mut record) = results.record(&grade.student)?
        {
            record.grade = record.graded(assignment, decisions);
            student(results, &record, assignment)?;
            (*grade, is_changed) = (record.grade, true);
        }
    }
    if is_changed {
        class(results, &summary)?;
    }
    Ok(summary)
}
