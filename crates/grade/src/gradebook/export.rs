//! The people and the grade columns of a Canvas export or a Moodle worksheet.

use std::fmt;

use anyhow::{Result, bail};
use itertools::Itertools;
use marks::Arrival;

use super::sheet::{Row, Sheet};

/// What a gradebook holds.
pub struct Export {
    pub platform: Platform,
    pub header: Row,
    pub rows: Vec<Row>,
    pub people: Vec<Person>,
    /// The columns that can take a grade.
    pub columns: Vec<Column>,
}

/// Where it is from, with the places that only that platform has.
pub enum Platform {
    /// `naming` has the columns that name a student, in the order that Canvas demands.
    Canvas { naming: Vec<usize>, points_row: Option<usize> },
    /// A worksheet may have a column for comments.
    Moodle { comments: Option<usize> },
}

/// A student.
#[derive(Default)]
pub struct Person {
    pub row: usize,
    pub name: String,
    /// Moodle's word for a participant, which names their folder when marking is blind.
    pub title: String,
    /// The platform's own id, and then whatever else identifies them.
    pub ids: Vec<String>,
    /// The cells that may name their group.
    pub groups: Vec<String>,
    /// Moodle would skip a new grade.
    pub is_locked: bool,
    pub arrival: Arrival,
}

#[derive(Clone)]
pub struct Column {
    pub index: usize,
    pub heading: String,
    pub maximum: f64,
    /// Whether its maximum is written `10,00`.
    pub decimal_comma: bool,
}

impl Export {
    /// The column that the instructor named, or the only one there is.
    pub fn choose(&self, wanted: Option<&str>) -> Result<Column> {
        let is_wanted = |column: &&Column| {
            let heading = column.heading.to_lowercase();
            let (title, id) = heading.rsplit_once(" (").unwrap_or((&heading, &heading));
            let names = [&heading, title, id.trim_end_matches(')')];
            wanted.is_none_or(|wanted| names.contains(&&*wanted.to_lowercase()))
        };
        let fitting: Vec<&Column> = self.columns.iter().filter(is_wanted).collect();
        let is_offered = |column: &&Column| fitting.is_empty() || is_wanted(column);
        let offered = self.columns.iter().filter(is_offered);
        let flags = offered.map(|column| format!("\n  --column {:?}", column.heading)).join("");
        let name = wanted.unwrap_or_default();
        match fitting[..] {
            [column] => Ok(column.clone()),
            [] if matches!(self.platform, Platform::Canvas { points_row: None, .. }) => {
                bail!("it has no row `Points Possible`; give the file as it was downloaded")
            }
            [] if self.columns.is_empty() => bail!(
                "no column has only numbers for grades, and one maximum for everyone; give the \
                 assignment points, not a scale, and give the file as it is downloaded"
            ),
            [] => {
                bail!("no column with a maximum in points is called {name:?}; pass one of{flags}")
            }
            _ => bail!("the grades could go in several columns; pass one of{flags}"),
        }
    }
}

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (name, id) = (&self.name, &self.ids[0]);
        let is_nameless = name.strip_prefix(&self.title) == Some(id);
        if is_nameless { write!(f, "{name}") } else { write!(f, "{name} ({id})") }
    }
}

impl Column {
    pub fn new(sheet: Sheet, index: usize, maximum: &str) -> Option<Self> {
        Some(Self {
            index,
            heading: sheet.header.get(index).into(),
            maximum: number(maximum).filter(|&maximum| maximum > 0.0)?,
            decimal_comma: maximum.rfind(',') > maximum.rfind('.'),
        })
    }

    /// Points as the file writes them.
    pub fn write(&self, points: f64) -> String {
        format!("{points:.2}").replace('.', if self.decimal_comma { "," } else { "." })
    }
}

/// What is in these columns, where they are not empty.
pub fn cells(row: &Row, columns: &[usize]) -> Vec<String> {
    columns.iter().map(|&index| row.get(index).to_owned()).filter(|text| !text.is_empty()).collect()
}

/// A number of any locale. As in Canvas's own import, the last `.` or `,` is the decimal mark.
pub fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((cell, "0"));
    let whole = whole.replace(|c: char| c.is_whitespace() || ".,'".contains(c), "");
    format!("{whole}.{fraction}").parse().ok().filter(|_| !cell.is_empty())
}
