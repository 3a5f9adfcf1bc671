//! Reads a Canvas export.

use super::export::{Column, Export, Person, Platform, cells};
use super::sheet::{Row, Sheet};

/// Canvas writes its headings in English everywhere.
pub fn read(sheet: Sheet) -> Option<Export> {
    let (id, section) = (sheet.column("ID")?, sheet.column("Section")?);
    let is_points =
        |row: &Row| row.texts().any(|text| text.eq_ignore_ascii_case("Points Possible"));
    let points_row = sheet.rows.iter().position(is_points);
    let column = |index| Column::new(sheet, index, sheet.rows[points_row?].get(index));
    let columns = sheet.columns().filter_map(column).collect();

    let find = |headings: &[&str]| -> Vec<usize> {
        headings.iter().filter_map(|heading| sheet.column(heading)).collect()
    };
    let names = find(&["Student", "LastName", "FirstName"]);
    names.first()?;
    let ids = find(&["ID", "SIS User ID", "SIS Login ID", "Integration ID"]);
    let person = |(at, row): (usize, &Row)| Person {
        row: at,
        name: cells(row, &names).join(", "),
        ids: cells(row, &ids),
        ..Person::default()
    };
    let people = sheet.rows.iter().enumerate().filter(|(_, row)| !row.get(id).is_empty());
    let naming = [names.clone(), ids.clone(), find(&["Root Account"]), vec![section]].concat();
    let platform = Platform::Canvas { naming, points_row };
    let (header, rows) = (sheet.header.clone(), sheet.rows.into());
    Some(Export { platform, header, rows, people: people.map(person).collect(), columns })
}
