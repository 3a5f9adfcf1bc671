//! `feedback.zip`: each student's feedback, named so that one upload hands it all back.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use marks::{Address, Attachment, Grade, Standing};
use syllabus::disk::{self, Files};

use crate::report::{FEEDBACK_TEXT, Reader};
use crate::results::{FEEDBACK, Results};

/// The zip's comment, which tells it from one that the instructor made.
const SIGNATURE: &str = "Recursion Lab feedback";

/// Canvas shows a file under the name of the attachment that it answers, so it must be of the
/// same kind. These are an attachment's endings, the best first, each with its answer's.
const ANSWERS: [(&str, &str); 3] = [(".zip", ".zip"), (".rs", ".txt"), (".txt", ".txt")];

/// Writes the zip, if any submission came from Canvas or Moodle, and says what is in it.
pub fn write(results: &Results, grades: &[Grade]) -> Result<Vec<String>> {
    let file = results.folder.join(FEEDBACK);
    let is_ours = fs::read(&file).map(|zip| zip.ends_with(SIGNATURE.as_bytes())).ok();
    if grades.iter().all(|grade| grade.address.is_none()) {
        if is_ours == Some(true) {
            fs::remove_file(file)?;
        }
        return Ok(Vec::new());
    }
    let (mut files, mut left_out) = (Files::new(), Vec::new());
    for grade in grades {
        let folder = results.student(&grade.student);
        match name(grade, grades) {
            Ok(name) => _ = files.insert(name.clone(), content(&name, &folder)?),
            Err(why) => left_out.push(format!("  left out, {why}: {grade}")),
        }
    }
    let mut said = vec![format!("Feedback:   {}, for {}", file.display(), files.len())];
    if is_ours == Some(false) {
        let old = disk::set_aside(&file)?;
        said.push(format!("  your own file of that name is now {}", old.display()));
    }
    disk::replace(&file, &disk::zip(&files, SIGNATURE)?)?;
    Ok(said.into_iter().chain(left_out.into_iter().sorted()).collect())
}

/// The name of a student's feedback in the zip, or why they get none.
fn name(grade: &Grade, class: &[Grade]) -> Result<String, &'static str> {
    let address = grade.address.as_ref().ok_or("as it did not come from the platform")?;
    if grade.status != Standing::Graded || grade.stages.is_empty() {
        return Err("until a person looks");
    }
    match address {
        Address::Moodle { number: None } => Err("as Moodle takes no files for the default group"),
        Address::Moodle { number: Some(number) } => {
            if class.iter().filter(|other| other.address == grade.address).count() > 1 {
                return Err("as another folder has the same number");
            }
            let words = grade.name.split(|c: char| !c.is_alphanumeric());
            let name = words.filter(|it| !it.is_empty()).join(" ");
            Ok(format!("{name}_{number}_assignsubmission_file_/feedback.html"))
        }
        Address::Canvas { attachments, .. } if attachments.is_empty() => {
            Err("as Canvas takes no file in answer to a text or a link")
        }
        Address::Canvas { user, anonymous, attachments } => {
            let who = if *anonymous { "anon" } else { "feedback" };
            let answer = |(theirs, ours): &(&str, &str)| {
                let is_it = |it: &&Attachment| it.name.to_lowercase().ends_with(theirs);
                Some(format!("{who}_{user}_{}_feedback{ours}", attachments.iter().find(is_it)?.id))
            };
            let none = "as Canvas would name it after a file that is no .zip, .rs or .txt";
            ANSWERS.iter().find_map(answer).ok_or(none)
        }
    }
}

/// The feedback in a student's folder, in the form that `name` promises.
fn content(name: &str, folder: &Path) -> Result<Vec<u8>> {
    let ours = if name.ends_with(".txt") { FEEDBACK_TEXT } else { Reader::Student.file() };
    let file = folder.join(ours);
    let bytes = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
    if name.ends_with(".zip") { disk::zip(&[(ours.into(), bytes)].into(), "") } else { Ok(bytes) }
}
