//! Reads a Moodle grading worksheet. Its headings may be translated, so a column that has no
//! English heading is known by its place and by what is in it.

use itertools::Itertools;
use marks::Arrival;

use super::export::{Column, Export, Person, Platform, cells, number};
use super::sheet::{Row, Sheet};

/// What `Grade can be changed` says of a locked grade.
const NO: &str = "no nein non não nee nej nei nie ne nem ei hayır нет ні 否 いいえ";

/// `None` unless one column holds `Participant 12` and its like.
pub fn read(sheet: Sheet) -> Option<Export> {
    let english = sheet.column("Identifier");
    let is_identifier = |&index: &usize| {
        let word = |row| Some(participant(Row::get(row, index))?.0);
        let words: Vec<&str> = sheet.rows.iter().filter_map(word).collect();
        let is_most = 2 * words.len() > sheet.rows.len();
        sheet.rows.first().and_then(word).is_some() && is_most && words.iter().all_equal()
    };
    let id = english.or_else(|| sheet.columns().find(is_identifier))?;
    let rows: Vec<&Row> =
        sheet.rows.iter().filter(|row| participant(row.get(id)).is_some()).collect();
    let first = rows.first()?;

    // The grade comes just before a maximum that is the same for all.
    let column = |index: usize| {
        let maximum = sheet.column("Maximum grade").unwrap_or(index + 1);
        let fits = |row: &&Row| {
            (row.get(index).is_empty() || number(row.get(index)).is_some())
                && number(row.get(maximum)) == number(first.get(maximum))
        };
        Column::new(sheet, index, first.get(maximum)).filter(|_| rows.iter().all(fits))
    };
    let columns: Vec<Column> = match sheet.column("Grade") {
        Some(index) => column(index).into_iter().collect(),
        None => sheet.columns().filter_map(column).collect(),
    };
    let grade = columns.first().map_or(0, |column| column.index);
    let find = |heading, unnamed: Vec<usize>| match english {
        Some(_) => Vec::from_iter(sheet.column(heading)),
        None => unnamed,
    };

    // Where a blind worksheet has no names, it has the status, which most people share.
    let kinds = rows.iter().map(|row| row.get(id + 1)).unique().count();
    let is_named = grade > id + 2 && 2 * kinds > rows.len();
    let name = find("Full name", Vec::from_iter(is_named.then_some(id + 1))).pop();
    let details: Vec<usize> = (0..grade).filter(|&it| it != id && Some(it) != name).collect();
    let groups = find("Group", details.clone());
    let status = sheet.column("Status").filter(|_| english.is_some());
    let locks = find("Grade can be changed", vec![grade + 2, grade + 3]);

    // The comments are last, after the date of the grade.
    let is_dated = |index: usize| {
        let is_date = |text: &str| text == "-" || text.contains(':') && text.contains("20");
        rows.iter().all(|row| is_date(row.get(index)))
    };
    let last = sheet.columns().last().filter(|&it| it > grade && is_dated(it - 1) && !is_dated(it));
    let comments = find("Feedback comments", Vec::from_iter(last)).pop();

    let is_no = |cell: &String| NO.split(' ').any(|no| no == cell.to_lowercase());
    let person = |(at, row): (usize, &Row)| {
        let (word, number) = participant(row.get(id))?;
        Some(Person {
            row: at,
            name: row.get(name.unwrap_or(id)).into(),
            title: word.into(),
            ids: [vec![number.into()], cells(row, &details)].concat(),
            arrival: status.map_or(Arrival::Unknown, |column| arrival(row.get(column))),
            groups: cells(row, &groups),
            is_locked: cells(row, &locks).iter().any(is_no),
        })
    };
    let people = sheet.rows.iter().enumerate().filter_map(person).collect();
    let (header, rows) = (sheet.header.clone(), sheet.rows.into());
    Some(Export { platform: Platform::Moodle { comments }, header, rows, people, columns })
}

/// Reads an English status, such as `Submitted for grading - 2 days 3 hours late - Graded`.
fn arrival(status: &str) -> Arrival {
    const UNITS: [(&str, u64); 5] =
        [("year", 365 * 86_400), ("day", 86_400), ("hour", 3_600), ("min", 60), ("sec", 1)];
    let seconds = |pair: &[&str]| {
        let (_, unit) =
            UNITS.iter().find(|(name, _)| pair.get(1).is_some_and(|it| it.starts_with(name)))?;
        pair[0].parse::<u32>().ok().map(|number| u64::from(number) * unit)
    };
    match status.split(" - ").find_map(|part| part.trim().strip_suffix(" late")) {
        _ if status.starts_with("Draft") => Arrival::Draft,
        Some(time) => {
            let words: Vec<&str> = time.split_whitespace().collect();
            let total: Option<u64> = words.chunks(2).map(seconds).sum();
            total.map_or(Arrival::Late, Arrival::SecondsLate)
        }
        None if status.starts_with("Submitted") => Arrival::OnTime,
        None => Arrival::Unknown,
    }
}

/// `Participant 12` in any language, as its word and its number.
fn participant(cell: &str) -> Option<(&str, &str)> {
    let (word, number) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    let is_number = number.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && word.contains(char::is_alphabetic)).then_some((word, number))
}
