//! Fills one column of the instructor's own Canvas export or Moodle worksheet.

mod export;
mod matching;
mod sheet;

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};

use export::{Column, Export, Person, Platform};
use matching::{Match, Roster};
use sheet::Edit;

use crate::{Grade, Status, Summary};

/// The filled copy's name, in the results.
pub const FILE: &str = "gradebook.csv";
const LARGEST_MIB: u64 = 64;

/// The flags that ask for a filled gradebook.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Request {
    /// Fill in a copy of this Canvas export or Moodle grading worksheet
    #[arg(long, value_name = "FILE")]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column for this assignment, where there are several
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    pub column: Option<String>,
}

/// A gradebook that has been read, and the column to fill.
pub struct Gradebook {
    bom: &'static str,
    text: String,
    export: Export,
    column: Column,
}

/// One submission's result.
#[derive(Clone, Debug)]
pub struct Score {
    pub id: String,
    pub name: String,
    /// Its share of full marks, if there is one to give.
    pub share: Option<f64>,
}

/// The file to upload, and what the instructor should know first.
#[derive(Debug)]
pub struct Filled {
    pub csv: String,
    pub heading: String,
    pub count: usize,
    pub remarks: Vec<Remark>,
}

/// A row that was not filled as usual, or a grade that went in no row.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    NoStudent {
        submission: String,
    },
    Ambiguous {
        submission: String,
        people: Vec<String>,
    },
    Several {
        person: String,
        submissions: Vec<String>,
    },
    NoGrade {
        person: String,
    },
    NoSubmission {
        person: String,
    },
    /// The cell says something, such as Canvas's `EX` for excused.
    Kept {
        person: String,
        cell: String,
    },
    Replaced {
        person: String,
        old: String,
        new: String,
    },
    /// Moodle would skip a grade above the maximum without a word.
    Capped {
        person: String,
    },
}

impl Request {
    /// Reads the gradebook, if one was asked for. Do it first: a mistake then costs no wait.
    pub fn open(&self, results: &Path) -> Result<Option<Gradebook>> {
        let Some(path) = &self.gradebook else { return Ok(None) };
        let gradebook = Gradebook::open(path, self.column.as_deref())?;
        ensure!(
            results.join(FILE).canonicalize().ok() != path.canonicalize().ok(),
            "the filled copy would replace {}; rename it, or choose another --out",
            path.display()
        );
        Ok(Some(gradebook))
    }
}

impl Score {
    /// A class's results. One that waits for a person has no share yet.
    pub fn of_class(summary: &Summary) -> Vec<Self> {
        let max = f64::from(summary.plan.assignment.max());
        let score = |grade: &Grade| {
            let total = grade.total.filter(|_| grade.status == Status::Graded && max > 0.0);
            let share = total.map(|total| f64::from(total) / max);
            Self { id: grade.student.to_string(), name: grade.name.clone(), share }
        };
        summary.grades.iter().map(score).collect()
    }
}

impl Gradebook {
    pub fn open(path: &Path, column: Option<&str>) -> Result<Self> {
        let read = || {
            let size = fs::metadata(path)?.len();
            ensure!(size >> 20 < LARGEST_MIB, "it is past the limit of {LARGEST_MIB} MiB");
            Self::parse(&fs::read(path)?, column)
        };
        read().with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    pub fn parse(bytes: &[u8], column: Option<&str>) -> Result<Self> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        ensure!(
            !is_malformed,
            "it is not UTF-8 text; export it again, or save it as \"CSV UTF-8\""
        );
        let export = Export::parse(&text).context(
            "it is neither a Canvas export (Student, ID, …, Section) nor a Moodle grading \
             worksheet (Participant 1, …); give the file as it was downloaded",
        )?;
        export.check_ids()?;
        let bom = encoding_rs::Encoding::for_bom(bytes).map_or("", |_| "\u{feff}");
        Ok(Self { bom, column: export.choose(column)?, export, text: text.into() })
    }

    pub fn fill(&self, scores: &[Score]) -> Filled {
        let (people, mut remarks) = (&self.export.people, Vec::new());
        let roster = Roster::of(people);
        let mut claims = vec![Vec::new(); people.len()];
        let mut in_doubt = Vec::new();
        for score in scores {
            let submission = score.to_string();
            match roster.find(score) {
                Match::Sure(rows) => rows.into_iter().for_each(|row| claims[row].push(score)),
                Match::Either(rows) => {
                    let people = rows.iter().map(|&row| people[row].to_string()).collect();
                    remarks.push(Remark::Ambiguous { submission, people });
                    in_doubt.extend(rows);
                }
                Match::Nobody => remarks.push(Remark::NoStudent { submission }),
            }
        }

        let mut edits = Vec::new();
        for (row, (who, claims)) in people.iter().zip(claims).enumerate() {
            let person = who.to_string();
            match claims[..] {
                [] if in_doubt.contains(&row) => {}
                [] => remarks.push(Remark::NoSubmission { person }),
                [Score { share: None, .. }] => remarks.push(Remark::NoGrade { person }),
                [Score { share: Some(share), .. }] => {
                    edits.extend(self.enter(who, *share, &mut remarks))
                }
                _ => {
                    let submissions = claims.iter().map(ToString::to_string).collect();
                    remarks.push(Remark::Several { person, submissions });
                }
            }
        }

        let mut text = self.text.clone();
        for Edit(place, cell) in edits.iter().rev() {
            text.replace_range(place.clone(), cell);
        }
        remarks.sort();
        let heading = self.column.heading.clone();
        Filled { csv: format!("{}{text}", self.bom), heading, count: edits.len(), remarks }
    }

    fn enter(&self, who: &Person, mut share: f64, remarks: &mut Vec<Remark>) -> Option<Edit> {
        let (person, old) = (who.to_string(), who.row.get(self.column.index).to_owned());
        if !old.is_empty() && export::number(&old).is_none() {
            remarks.push(Remark::Kept { person, cell: old });
            return None;
        }
        if share > 1.0 && self.export.platform == Platform::Moodle {
            remarks.push(Remark::Capped { person: person.clone() });
            share = 1.0;
        }
        let new = self.column.write(share * self.column.maximum);
        let edit = who.row.set(self.column.index, &new);
        if !old.is_empty() && export::number(&old) != export::number(&new) {
            remarks.push(Remark::Replaced { person, old, new });
        }
        Some(edit)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { id, name, .. } = self;
        if id == name { write!(f, "{id}") } else { write!(f, "{name} ({id})") }
    }
}

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.name, self.ids.first().map_or("", String::as_str))
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoStudent { submission } => write!(f, "not in the gradebook: {submission}"),
            Self::Ambiguous { submission, people } => write!(
                f,
                "not entered: {submission} could be {}; name the submission by its student's id",
                people.join(" or ")
            ),
            Self::Several { person, submissions } => write!(
                f,
                "not entered: {person} has the submissions {}; keep one",
                submissions.join(" and ")
            ),
            Self::NoGrade { person } => write!(f, "not entered until a person looks: {person}"),
            Self::NoSubmission { person } => write!(f, "no submission: {person}"),
            Self::Kept { person, cell } => write!(f, "left as {cell}: {person}"),
            Self::Replaced { person, old, new } => {
                write!(f, "changed from {old} to {new}: {person}")
            }
            Self::Capped { person } => write!(f, "lowered to the maximum: {person}"),
        }
    }
}

impl fmt::Display for Filled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Entered {} in the gradebook's column {:?}.", self.count, self.heading)?;
        self.remarks.iter().try_for_each(|remark| write!(f, "\n  {remark}"))
    }
}
