//! The people and the grade columns of a Canvas export or a Moodle worksheet.

use anyhow::{Result, bail};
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
#[derive(Clone)]
pub enum Platform {
    /// `naming` has the columns that name a student, in the order that Canvas demands.
    Canvas {
        naming: Vec<usize>,
        points_row: Option<usize>,
    },
    Moodle {
        comments: Option<usize>,
    },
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
    pub fn new(
        platform: Platform,
        sheet: Sheet,
        people: Vec<Person>,
        columns: Vec<Column>,
    ) -> Self {
        Self { platform, header: sheet.header.clone(), rows: sheet.rows.into(), people, columns }
    }

    /// The column that the instructor named, or the only one there is.
    pub fn choose(&self, wanted: Option<&str>) -> Result<Column> {
        let is_wanted = |column: &&Column| {
            let heading = column.heading.to_lowercase();
            let (title, id) = heading.rsplit_once(" (").unwrap_or((&heading, &heading));
            let names = [&heading, title, id.trim_end_matches(')')];
            wanted.is_none_or(|wanted| names.contains(&&*wanted.to_lowercase()))
        };
        let flag = |column: &Column| format!("\n  --column {:?}", column.heading);
        match self.columns.iter().filter(is_wanted).collect::<Vec<_>>()[..] {
            [column] => Ok(column.clone()),
            [] if matches!(self.platform, Platform::Canvas { points_row: None, .. }) => {
                bail!("it has no row `Points Possible`; give the file as it was downloaded")
            }
            [] if self.columns.is_empty() => bail!(
                "no column has only numbers for grades, and one maximum for everyone; give the \
                 assignment points, not a scale, and give the file as it is downloaded"
            ),
            [] => bail!(
                "no column with a maximum in points is called {:?}; pass one of{}",
                wanted.unwrap_or_default(),
                self.columns.iter().map(flag).collect::<String>()
            ),
            ref several => bail!(
                "the grades could go in several columns; pass one of{}",
                several.iter().copied().map(flag).collect::<String>()
            ),
        }
    }

    /// Refuses ids that a spreadsheet has rewritten as numbers. The platform would not know them.
    pub fn check_ids(&self) -> Result<()> {
        let mut ids = self.people.iter().filter_map(|person| person.ids.first());
        match ids.find(|id| id.contains(['.', ','])) {
            Some(id) => bail!("the ID {id} has been saved as a decimal; export it again"),
            None => Ok(()),
        }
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
