//! A CSV file that knows where each cell lies, so that one can change and no other byte.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

/// The rows of a file, from its header down, without the empty ones.
pub struct Sheet {
    pub header: Row,
    pub rows: Vec<Row>,
}

pub struct Row {
    delimiter: char,
    /// Each cell's text, and its bytes in the file.
    cells: Vec<(String, Range<usize>)>,
}

/// Text to put in place of some bytes of the file.
pub struct Edit(pub Range<usize>, pub String);

impl Sheet {
    /// `None` if no row has enough cells to be a header.
    pub fn parse(text: &str, delimiter: u8) -> Option<Self> {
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
                    let place = start..at - read.min(1);
                    cells.push((String::from_utf8_lossy(&buffer[..filled]).trim().into(), place));
                    (start, filled) = (at, 0);
                    if record_end {
                        let cells = std::mem::take(&mut cells);
                        rows.push(Row { delimiter: delimiter.into(), cells });
                    }
                }
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            }
        }
        let width = |row: &Row| row.texts().filter(|text| !text.is_empty()).count();
        let mut rows = rows.into_iter().filter(|row| width(row) > 0);
        Some(Self { header: rows.find(|row| width(row) >= 3)?, rows: rows.collect() })
    }

    /// The column with this heading, in any letter case.
    pub fn column(&self, heading: &str) -> Option<usize> {
        self.header.texts().position(|text| text.eq_ignore_ascii_case(heading))
    }

    pub fn columns(&self) -> Range<usize> {
        0..self.header.cells.len()
    }
}

impl Row {
    /// A cell without the spaces around it. A short row's missing cells are empty.
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |(text, _)| text)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|(text, _)| text.as_str())
    }

    /// The edit that writes a number in a cell.
    pub fn set(&self, column: usize, number: &str) -> Edit {
        let cell = match number.contains(self.delimiter) {
            true => format!("\"{number}\""),
            false => number.into(),
        };
        if let Some((_, place)) = self.cells.get(column) {
            return Edit(place.clone(), cell);
        }
        let end = self.cells.last().map_or(0, |(_, place)| place.end);
        Edit(end..end, self.delimiter.to_string().repeat(column + 1 - self.cells.len()) + &cell)
    }
}
