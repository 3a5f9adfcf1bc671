//! `feedback.zip`: each student's feedback, named so that one upload hands it all back.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result};

use marks::{Address, Attachment, Grade, Standing};
use syllabus::disk::{self, Files};

use crate::report::{FEEDBACK_TEXT, Reader};

pub const FILE: &str = "feedback.zip";

/// The zip's comment, which tells it from one that the instructor made.
const SIGNATURE: &str = "Recursion Lab feedback";

/// What went into the zip.
pub struct Handback {
    file: PathBuf,
    count: usize,
    left_out: Vec<String>,
    set_aside: Option<PathBuf>,
}

/// Canvas shows a file under the name of the attachment that it answers, so it must be its like.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Page,
    Zip,
    Text,
}

impl Handback {
    /// Writes the zip in `results`, if any submission came from Canvas or Moodle.
    pub fn write(results: &Path, grades: &[Grade]) -> Result<Option<Self>> {
        let file = results.join(FILE);
        let is_ours = fs::read(&file).map(|zip| zip.ends_with(SIGNATURE.as_bytes())).ok();
        if grades.iter().all(|grade| grade.address.is_none()) {
            if is_ours == Some(true) {
                fs::remove_file(file)?;
            }
            return Ok(None);
        }
        let (mut files, mut left_out) = (Files::new(), Vec::new());
        for grade in grades {
            match entry(grade, grades) {
                Ok((name, form)) => {
                    let folder = results.join("students").join(&grade.student);
                    files.insert(name, form.content(&folder)?);
                }
                Err(why) => left_out.push(format!("left out, {why}: {grade}")),
            }
        }
        left_out.sort();
        let set_aside = (is_ours == Some(false)).then(|| disk::set_aside(&file)).transpose()?;
        disk::replace(&file, &disk::zip(&files, SIGNATURE)?)?;
        Ok(Some(Self { file, count: files.len(), left_out, set_aside }))
    }
}

/// A student's name in the zip and the form of their feedback, or why they get none.
fn entry(grade: &Grade, class: &[Grade]) -> Result<(String, Form), &'static str> {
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
            let words =
                grade.name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
            let name = words.collect::<Vec<_>>().join(" ");
            Ok((format!("{name}_{number}_assignsubmission_file_/feedback.html"), Form::Page))
        }
        Address::Canvas { attachments, .. } if attachments.is_empty() => {
            Err("as Canvas takes no file in answer to a text or a link")
        }
        Address::Canvas { user, anonymous, attachments } => {
            let answer = |&(ending, form, extension): &(&str, Form, &str)| {
                let is_it = |it: &&Attachment| it.name.to_lowercase().ends_with(ending);
                let (id, who) = (attachments.iter().find(is_it)?.id, ["feedback", "anon"]);
                Some((
                    format!("{}_{user}_{id}_feedback.{extension}", who[usize::from(*anonymous)]),
                    form,
                ))
            };
            let forms = [
                (".zip", Form::Zip, "zip"),
                (".rs", Form::Text, "txt"),
                (".txt", Form::Text, "txt"),
            ];
            let none = "as Canvas would name it after a file that is no .zip, .rs or .txt";
            forms.iter().find_map(answer).ok_or(none)
        }
    }
}

impl Form {
    fn content(self, folder: &Path) -> Result<Vec<u8>> {
        let name = if self == Self::Text { FEEDBACK_TEXT } else { Reader::Student.file() };
        let file = folder.join(name);
        let bytes = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
        if self == Self::Zip { disk::zip(&[(name.into(), bytes)].into(), "") } else { Ok(bytes) }
    }
}

impl fmt::Display for Handback {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Feedback:   {}, for {}", self.file.display(), self.count)?;
        if let Some(old) = &self.set_aside {
            write!(f, "\n  your own file of that name is now {}", old.display())?;
        }
        self.left_out.iter().try_for_each(|line| write!(f, "\n  {line}"))
    }
}
