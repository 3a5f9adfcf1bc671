//! All that is known of one student.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use anyhow::Result;
use check::harness::StageResults;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use syllabus::code::{Outline, lines_of};
use syllabus::stub::squeezed;
use syllabus::{Sources, StageId};

use crate::policy::Reviewed;
use crate::{Arrival, Change, Decision, Digest, Grade, Note, Override, Ruling};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// What the marks hold for: see [`Assignment::key`](crate::Assignment::key).
    pub key: Digest,
    pub grade: Grade,
    pub notes: Vec<Note>,
    pub marks: StageResults,
    /// The sources, by their paths in the course. The oldest results have none.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
    #[serde(default)]
    pub history: History,
    /// Its marks are written, and the advice on them is still to come.
    #[serde(default)]
    pub is_unexplained: bool,
}

/// How the work came.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    pub arrival: Arrival,
    /// Of each submission that has been taken in, the latest last.
    pub seen: Vec<Digest>,
    /// Of the path of the input that held the latest.
    pub input: Digest,
    /// Results of format 1 said that the work had changed since it was decided on.
    pub is_in_question: bool,
}

/// A function, or a whole file: what a comment is about.
#[derive(Clone)]
pub struct Part {
    /// As `<topic>/<stage>.rs`, or a helper's path like it.
    pub file: String,
    pub function: String,
    pub lines: RangeInclusive<usize>,
    pub digest: String,
}

impl Record {
    pub fn sources(&self) -> Result<Sources> {
        let mut sources = Sources::default();
        for (path, text) in &self.files {
            sources.insert(path.clone(), text.clone().into())?;
        }
        Ok(sources)
    }

    /// It changes with the files, and with whatever could not be read.
    pub fn digest(&self) -> Digest {
        let doubts = self.notes.iter().filter(|note| note.needs_review());
        let doubts = doubts.map(|note| serde_json::json!(note).to_string());
        Digest::of(self.files.clone().into_iter().flat_map(<[String; 2]>::from).chain(doubts))
    }

    pub fn stage_digest(&self, id: &StageId) -> String {
        let own = self.files.iter().filter(|(path, _)| StageId::owning(path).as_ref() == Some(id));
        Digest::of(own.map(|(_, text)| squeezed(text))).short()
    }

    /// Each function of a file, and last of all the whole of it.
    pub fn parts(&self, file: &str) -> Vec<Part> {
        let text =
            self.files.iter().find(|(path, _)| short_path(path) == file).map_or("", |it| it.1);
        let items = Outline::of(text).map_or(Vec::new(), |outline| outline.items);
        let functions = items.into_iter().filter(|it| it.body.is_some() && !it.is_nested);
        let part = |(function, bytes): (String, Range<usize>)| {
            let (first, last) = lines_of(text, &bytes).into_inner();
            let digest = Digest::of([squeezed(&text[bytes])]).short();
            Part { file: file.into(), function, lines: first as usize..=last as usize, digest }
        };
        let whole = (String::new(), 0..text.len());
        functions.map(|it| (it.name, it.bytes)).chain([whole]).map(part).collect()
    }

    /// The first function of a file that is wanted or, if there is none, the file.
    fn find_part(&self, file: &str, is_wanted: impl Fn(&Part) -> bool) -> Part {
        self.parts(file).into_iter().find_or_last(is_wanted).expect("the whole file is a part")
    }

    /// A function of a stage's own file or, if there is none of this name, the file.
    pub fn part(&self, id: &StageId, function: &str) -> Part {
        self.find_part(&format!("{id}.rs"), |it| it.function == function)
    }

    /// A decision about a part of this work.
    pub fn about(&self, Part { file, function, digest, .. }: Part, ruling: Ruling) -> Decision {
        let student = Some(self.grade.student.clone());
        Decision { student, place: file, function, digest, ruling, ..Decision::default() }
    }

    pub fn comment(&self, file: &str, line: usize, points: Change, text: &str) -> Decision {
        let part = self.find_part(file, |it| it.lines.contains(&line));
        let line = line.saturating_sub(*part.lines.start());
        self.about(part, Ruling::Comment { line, points, text: text.into() })
    }

    /// A decision about one stage or, with none, about all of this work.
    pub fn decide(&self, stage: Option<&StageId>, ruling: Ruling) -> Decision {
        let place = stage.map(ToString::to_string).unwrap_or_default();
        let digest = stage.map_or_else(|| self.digest().short(), |id| self.stage_digest(id));
        Decision { place, digest, ..Decision::new(Some(&self.grade.student), ruling) }
    }

    /// What a policy's table says, as decisions about this work.
    pub fn decided(&self, table: &Override) -> Vec<Decision> {
        let Override { late, days_late, extension, stages, total, extra_credit, reviewed, reason } =
            table;
        let late = days_late.map(Some).or(late.map(|is_late| (!is_late).then_some(0)));
        let rulings = [
            late.map(|days| Ruling::Late { days }),
            extension.map(|days| Ruling::Extension { days }),
            total.map(|points| Ruling::Total { points }),
            extra_credit.then_some(Ruling::ExtraCredit),
            (!reason.is_empty()).then(|| Ruling::Reason { text: reason.clone() }),
            (*reviewed == Some(Reviewed::Flag(true))).then_some(Ruling::Reviewed),
        ];
        let stage = |(id, &points)| self.decide(Some(id), Ruling::Stage { points });
        let whole = rulings.into_iter().flatten().map(|it| self.decide(None, it));
        let mut all: Vec<Decision> = whole.chain(stages.iter().map(stage)).collect();
        if let Some(Reviewed::Work(word)) = reviewed {
            let review = self.decide(None, Ruling::Reviewed);
            all.push(Decision { place: word.clone(), digest: word.clone(), ..review });
        }
        all
    }
}

/// `topic/stage.rs` for `exercises/topic/src/stage.rs`.
pub fn short_path(path: &str) -> String {
    path.trim_start_matches("exercises/").replacen("/src/", "/", 1)
}
