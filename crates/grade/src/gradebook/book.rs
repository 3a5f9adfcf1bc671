//! Fills one column of the instructor's own Canvas export or Moodle worksheet.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use marks::{Arrival, Grade, Points, Standing, StudentId};
use syllabus::disk;

use super::export::{self, Column, Export, Person, Platform};
use super::matching::{Match, Roster};
use super::sheet::{self, Row, Sheet};
use super::{Remark, canvas, moodle};
use crate::Summary;
use crate::report::comment;
use crate::results::GRADEBOOK;

/// How many lines, such as a title, may stand above the header.
const TITLE_LINES: usize = 20;

/// In the results: the export that was last given, and the heading of its column.
const KEPT: [&str; 2] = [".gradebook", ".column"];

const LARGEST_MIB: u64 = 64;

/// The flags that ask for a filled gradebook.
#[derive(Debug, clap::Args)]
pub struct Request {
    /// Fill in a copy of this Canvas export or Moodle grading worksheet
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The gradebook's column for this assignment, where there are several
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,
}

/// A gradebook that has been read, and the column to fill.
pub struct Gradebook {
    bytes: Vec<u8>,
    line_end: &'static str,
    export: Export,
    column: Column,
}

/// One submission's result.
pub struct Score {
    pub id: String,
    pub name: String,
    /// Its share of full marks, if there is one to give.
    pub share: Option<f64>,
    /// For Moodle's column of comments, as HTML.
    pub comment: String,
    pub is_penalised: bool,
}

/// The file to upload, and what the instructor should know first.
pub struct Filled {
    pub csv: String,
    pub heading: String,
    pub count: usize,
    pub remarks: Vec<Remark>,
    is_for_moodle: bool,
}

impl Request {
    /// Reads the gradebook, if one was asked for. Do it first: a mistake then costs no wait.
    pub fn open(&self, results: &Path) -> Result<Option<Gradebook>> {
        let Some(path) = &self.gradebook else { return Ok(None) };
        let gradebook = Gradebook::open(path, self.column.as_deref())?;
        ensure!(
            results.join(GRADEBOOK).canonicalize().ok() != path.canonicalize().ok(),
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
            let total = grade.total.filter(|_| grade.status == Standing::Graded && max > 0.0);
            let share = total.map(|total| f64::from(total) / max);
            let comment = comment::of(grade, &summary.plan.assignment);
            let (id, name) = (grade.student.to_string(), grade.name.clone());
            Self { id, name, share, comment, is_penalised: grade.late_penalty > Points::ZERO }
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
        let (text, _, is_other) = encoding_rs::UTF_8.decode(bytes);
        ensure!(!is_other, "it is not UTF-8 text; export it again, or save it as \"CSV UTF-8\"");
        let export = either_kind(&text).context(
            "it is neither a Canvas export (Student, ID, …, Section) nor a Moodle grading \
             worksheet (Participant 1, …); give the file as it was downloaded",
        )?;
        // A spreadsheet may have rewritten the ids as numbers. The platform would not know them.
        let mut ids = export.people.iter().map(|person| &person.ids[0]);
        if let Some(id) = ids.find(|id| id.contains(['.', ','])) {
            bail!("the ID {id} has been saved as a decimal; export it again");
        }
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Ok(Self { bytes: bytes.into(), line_end, column: export.choose(column)?, export })
    }

    /// Stores it with the results, so that the filled copy can follow later decisions.
    pub fn keep_in(&self, results: &Path) -> Result<()> {
        disk::replace(&results.join(KEPT[0]), &self.bytes)?;
        disk::replace(&results.join(KEPT[1]), self.column.heading.as_bytes())
    }

    pub fn kept_in(results: &Path) -> Result<Option<Self>> {
        let Ok(heading) = fs::read_to_string(results.join(KEPT[1])) else { return Ok(None) };
        Self::open(&results.join(KEPT[0]), Some(&heading)).map(Some)
    }

    /// What a student's row tells of when their work came.
    pub fn arrival(&self, Grade { student, name, .. }: &Grade) -> Arrival {
        match Roster::of(&self.export).find(student.as_str(), name) {
            Match::Sure(rows) if !rows.is_empty() => self.export.people[rows[0]].arrival,
            _ => Arrival::Unknown,
        }
    }

    /// The platform's id of each person.
    pub fn users(&self) -> Vec<&str> {
        self.export.people.iter().map(|person| &*person.ids[0]).collect()
    }

    /// Those whose files are only the platform's copy of an earlier member's of their group.
    pub fn copies<'a>(&self, grades: &'a [Grade]) -> BTreeSet<&'a StudentId> {
        let (roster, mut seen) = (Roster::of(&self.export), BTreeSet::new());
        let is_copy = |grade: &&Grade| {
            let group = roster.group_copied_to(grade.student.as_str(), &grade.name);
            group.is_some_and(|group| !seen.insert(group))
        };
        grades.iter().filter(is_copy).map(|grade| &grade.student).collect()
    }

    pub fn fill(&self, scores: &[Score]) -> Filled {
        let (people, mut remarks) = (&self.export.people, Vec::new());
        let roster = Roster::of(&self.export);
        let mut claims = vec![Vec::new(); people.len()];
        let mut in_doubt = Vec::new();
        for score in scores {
            let submission = score.to_string();
            match roster.find(&score.id, &score.name) {
                Match::Sure(rows) => rows.into_iter().for_each(|row| claims[row].push(score)),
                Match::Either(rows) => {
                    let people = rows.iter().map(|&row| &people[row]).join(" or ");
                    remarks.push(Remark::Ambiguous { submission, people });
                    in_doubt.extend(rows);
                }
                Match::Nobody => remarks.push(Remark::NoStudent { submission }),
            }
        }

        let mut filled = BTreeMap::new();
        for (row, (who, claims)) in people.iter().zip(claims).enumerate() {
            let person = who.to_string();
            match claims[..] {
                [] if in_doubt.contains(&row) => {}
                [] => remarks.push(Remark::NoSubmission { person }),
                [Score { share: None, .. }] => remarks.push(Remark::NoGrade { person }),
                [_] if who.is_locked => remarks.push(Remark::Locked { person }),
                [one] => filled.extend(self.enter(who, one, &mut remarks).map(|it| (who.row, it))),
                _ => {
                    let submissions = claims.iter().join(" and ");
                    remarks.push(Remark::Several { person, submissions });
                }
            }
        }

        remarks.sort();
        let (heading, count) = (self.column.heading.clone(), filled.len());
        let is_for_moodle = matches!(self.export.platform, Platform::Moodle { .. });
        Filled { csv: self.write(&filled), heading, count, remarks, is_for_moodle }
    }

    /// The row with the grade in it, unless it must stay as it is.
    fn enter(&self, who: &Person, score: &Score, remarks: &mut Vec<Remark>) -> Option<Row> {
        let mut share = score.share?;
        let mut row = self.export.rows[who.row].clone();
        let (person, old) = (who.to_string(), row.get(self.column.index).to_owned());
        // The cell says something, such as Canvas's `EX` for excused.
        if !old.is_empty() && export::number(&old).is_none() {
            remarks.push(Remark::Kept { person, cell: old });
            return None;
        }
        if let Platform::Moodle { comments } = self.export.platform {
            // Moodle skips a grade above the maximum with no warning, and some revisions a zero.
            remarks.extend((share > 1.0).then(|| Remark::Capped { person: person.clone() }));
            remarks.extend((share == 0.0).then(|| Remark::Zero { person: person.clone() }));
            share = share.min(1.0);
            if let Some(column) = comments {
                row.set(column, &comment::put_in(row.get(column), &score.comment));
            }
        }
        remarks.extend(score.is_penalised.then(|| Remark::Penalised { person: person.clone() }));
        let new = self.column.write(share * self.column.maximum);
        row.set(self.column.index, &new);
        if !old.is_empty() && export::number(&old) != export::number(&new) {
            remarks.push(Remark::Replaced { person, old, new });
        }
        Some(row)
    }

    /// Canvas takes every cell that it is given for a new grade, so it is given only ours.
    fn write(&self, filled: &BTreeMap<usize, Row>) -> String {
        let Export { platform, header, rows, .. } = &self.export;
        let line = |row: &Row| match platform {
            Platform::Canvas { naming, .. } => {
                row.line(naming.iter().copied().chain([self.column.index]))
            }
            Platform::Moodle { .. } => row.line(0..row.texts().count()),
        };
        let row = |(at, old)| match *platform {
            Platform::Canvas { points_row, .. } if points_row != Some(at) => filled.get(&at),
            _ => filled.get(&at).or(Some(old)),
        };
        let rows = [header].into_iter().chain(rows.iter().enumerate().filter_map(row));
        let bom = encoding_rs::Encoding::for_bom(&self.bytes).map_or("", |_| "\u{feff}");
        rows.map(line).fold(bom.into(), |csv, line| csv + &line + self.line_end)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { id, name, .. } = self;
        if id == name { write!(f, "{id}") } else { write!(f, "{name} ({id})") }
    }
}

impl fmt::Display for Filled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Entered {} in the gradebook's column {:?}.", self.count, self.heading)?;
        self.remarks.iter().try_for_each(|remark| write!(f, "\n  {remark}"))?;
        if self.is_for_moodle {
            f.write_str(
                "\nUpload this file first, and feedback.zip after it. Moodle skips a grade whose \
                 row has changed since the download, so take a fresh worksheet for each upload.",
            )?;
        }
        Ok(())
    }
}

/// Reads either kind, with the delimiter of any locale.
fn either_kind(text: &str) -> Option<Export> {
    b",;\t".iter().find_map(|&delimiter| {
        let rows = sheet::rows(text, delimiter);
        let sheet = |at| Sheet { header: &rows[at], rows: &rows[at + 1..] };
        let sheets = (0..rows.len()).take(TITLE_LINES + 1).map(sheet);
        let mut sheets = sheets.filter(|sheet| sheet.columns().len() >= 3);
        sheets.clone().find_map(canvas::read).or_else(|| sheets.find_map(moodle::read))
    })
}
