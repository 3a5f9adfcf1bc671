//! Finds the people and the grade columns in a Canvas export or a Moodle worksheet.

use anyhow::{Result, bail};

use super::sheet::{Row, Sheet};

/// What a gradebook holds.
pub struct Export {
    pub platform: Platform,
    pub people: Vec<Person>,
    /// The columns that can take a grade.
    pub columns: Vec<Column>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Platform {
    Canvas,
    Moodle,
}

/// A student's row.
pub struct Person {
    pub row: Row,
    pub name: String,
    /// The platform's own id, and then whatever else identifies them.
    pub ids: Vec<String>,
    /// The cells that may name their group.
    pub groups: Vec<String>,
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
    /// Reads either kind, with the delimiter of any locale.
    pub fn parse(text: &str) -> Option<Self> {
        let read = |sheet: Sheet| match sheet.column("Section").and(sheet.column("ID")) {
            Some(id) => Some(Self::canvas(sheet, id)),
            None => Self::moodle(sheet),
        };
        b",;\t".iter().find_map(|&delimiter| read(Sheet::parse(text, delimiter)?))
    }

    /// Canvas writes its headings in English everywhere.
    fn canvas(sheet: Sheet, id: usize) -> Self {
        let is_points =
            |row: &&Row| row.texts().any(|text| text.eq_ignore_ascii_case("Points Possible"));
        let points = sheet.rows.iter().find(is_points);
        let columns =
            sheet.columns().filter_map(|index| Column::new(&sheet, index, points?.get(index)));
        let columns = columns.collect();

        let find = |headings: &[&str]| -> Vec<usize> {
            headings.iter().filter_map(|heading| sheet.column(heading)).collect()
        };
        let names = find(&["Student", "LastName", "FirstName"]);
        let ids = find(&["ID", "SIS User ID", "SIS Login ID", "Integration ID"]);
        let person = |row: Row| Person {
            name: cells(&row, names.iter().copied()).join(", "),
            ids: cells(&row, ids.iter().copied()),
            groups: Vec::new(),
            row,
        };
        let people = sheet.rows.into_iter().filter(|row| !row.get(id).is_empty()).map(person);
        Self { platform: Platform::Canvas, people: people.collect(), columns }
    }

    /// Moodle translates its headings, so its columns are known by what is in them:
    /// `Participant 12` in one, and the grade just before a maximum that is the same for all.
    fn moodle(mut sheet: Sheet) -> Option<Self> {
        let is_identifier = |&index: &usize| {
            let word = |row: &Row| participant(row.get(index)).map(|(word, _)| word.to_owned());
            let words: Vec<String> = sheet.rows.iter().filter_map(word).collect();
            2 * words.len() > sheet.rows.len() && words.iter().all(|word| *word == words[0])
        };
        let id = sheet.column("Identifier").or_else(|| sheet.columns().find(is_identifier))?;
        sheet.rows.retain(|row| participant(row.get(id)).is_some());
        let first = sheet.rows.first()?;
        let column = |index: usize| {
            let maximum = sheet.column("Maximum grade").unwrap_or(index + 1);
            let fits = |row: &Row| {
                (row.get(index).is_empty() || number(row.get(index)).is_some())
                    && number(row.get(maximum)) == number(first.get(maximum))
            };
            Column::new(&sheet, index, first.get(maximum)).filter(|_| sheet.rows.iter().all(fits))
        };
        let columns: Vec<Column> = match sheet.column("Grade") {
            Some(index) => column(index).into_iter().collect(),
            None => sheet.columns().filter_map(column).collect(),
        };

        let name = sheet.column("Full name").unwrap_or(id + 1);
        let grade = columns.first().map_or(0, |column| column.index);
        let person = |row: Row| {
            let groups = cells(&row, (0..grade).filter(|index| ![id, name].contains(index)));
            let number = participant(row.get(id)).map(|(_, number)| number.to_owned());
            let ids = number.into_iter().chain(groups.iter().cloned()).collect();
            Person { name: row.get(name).into(), ids, groups, row }
        };
        let people = sheet.rows.into_iter().map(person).collect();
        Some(Self { platform: Platform::Moodle, people, columns })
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
            [] if self.columns.is_empty() => bail!(
                "no grade column has one maximum in points for everyone; give the assignment \
                 points, not a scale, and export again"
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
    fn new(sheet: &Sheet, index: usize, maximum: &str) -> Option<Self> {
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

fn cells(row: &Row, columns: impl Iterator<Item = usize>) -> Vec<String> {
    columns.map(|index| row.get(index).to_owned()).filter(|text| !text.is_empty()).collect()
}

/// `Participant 12` in any language, as its word and its number.
fn participant(cell: &str) -> Option<(&str, &str)> {
    let (word, number) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    let is_number = number.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && word.contains(char::is_alphabetic)).then_some((word, number))
}

/// A number of any locale. As in Canvas's own import, the last `.` or `,` is the decimal mark.
pub fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((cell, "0"));
    let whole = whole.replace(|c: char| c.is_whitespace() || ".,'".contains(c), "");
    format!("{whole}.{fraction}").parse().ok().filter(|_| !cell.is_empty())
}
