//! A CSV file that remembers how each cell was written, so that only the filled ones change.

use std::mem::take;
use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

/// The rows of a file, from its header down.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub header: &'a Row,
    pub rows: &'a [Row],
}

#[derive(Clone)]
pub struct Row {
    delimiter: char,
    cells: Vec<Cell>,
}

#[derive(Clone, Default)]
struct Cell {
    text: String,
    written: String,
}

/// Every row that is not empty.
pub fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut buffer = vec![0; text.len() + 1];
    let (mut rows, mut cells) = (Vec::new(), Vec::new());
    let (mut start, mut at, mut filled) = (0, 0, 0);
    loop {
        let (result, read, written) =
            reader.read_field(&text.as_bytes()[at..], &mut buffer[filled..]);
        (at, filled) = (at + read, filled + written);
        match result {
            ReadFieldResult::End => break,
            ReadFieldResult::Field { record_end } => {
                // What was read last is the delimiter, unless the file ended.
                let written = text[start..at - read.min(1)].trim_matches(['\r', '\n']).into();
                let text = String::from_utf8_lossy(&buffer[..filled]).trim().into();
                cells.push(Cell { text, written });
                (start, filled) = (at, 0);
                if record_end {
                    rows.push(Row { delimiter: delimiter.into(), cells: take(&mut cells) });
                }
            }
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
    rows.retain(|row| row.texts().any(|text| !text.is_empty()));
    rows
}

impl Sheet<'_> {
    /// The column with this heading, in any letter case.
    pub fn column(&self, heading: &str) -> Option<usize> {
        self.header.texts().position(|text| text.eq_ignore_ascii_case(heading))
    }

    /// As far as the last that has a heading.
    pub fn columns(&self) -> Range<usize> {
        0..self.header.cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |it| it + 1)
    }
}

impl Row {
    /// A cell without the spaces around it. A short row's missing cells are empty.
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    pub fn set(&mut self, column: usize, text: &str) {
        let written = match text.contains([self.delimiter, '"', '\r', '\n']) {
            true => format!("\"{}\"", text.replace('"', "\"\"")),
            false => text.into(),
        };
        self.cells.resize_with(self.cells.len().max(column + 1), Cell::default);
        self.cells[column] = Cell { text: text.into(), written };
    }

    /// The cells of these columns, as a line of the file.
    pub fn line(&self, columns: impl Iterator<Item = usize>) -> String {
        let cells = columns.map(|column| self.cells.get(column).map_or("", |cell| &cell.written));
        cells.collect::<Vec<_>>().join(&self.delimiter.to_string())
    }
}
