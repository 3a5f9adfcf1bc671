//! The rows of a maze with a character for each cell, before any has a meaning.

use std::ops::RangeInclusive;

use super::cells::Row;
use super::{Error, Place};
use crate::{Cell, LONGEST_SIDE};

pub struct Sheet {
    rows: Vec<Row>,
    columns: u32,
    /// The rows and the columns from the first to the last that hold more than spaces.
    drawn_rows: RangeInclusive<u32>,
    drawn_columns: RangeInclusive<u32>,
}

impl Sheet {
    /// These rows, without the empty ones around them. A row of spaces there is floor if it spans
    /// the drawing, and otherwise a stray.
    pub fn new(mut rows: Vec<Row>) -> Result<Self, Error> {
        let drawn = |text: &str| text.trim_end_matches(' ').chars().count();
        let drawn_width = rows.iter().map(|(_, text)| drawn(text)).max().unwrap_or(0);
        let is_stray = |(_, text): &&Row| text.len() < drawn_width && drawn(text) == 0;
        rows.truncate(rows.len() - rows.iter().rev().take_while(is_stray).count());
        rows.drain(..rows.iter().take_while(is_stray).count());

        let (mut columns, mut corners) = (0, None);
        for (row, (line, text)) in (0..).zip(&rows) {
            let width = text.chars().take(LONGEST_SIDE as usize + 1).count() as u32;
            if row == LONGEST_SIDE || width > LONGEST_SIDE {
                let side = if row == LONGEST_SIDE { "rows" } else { "columns" };
                return Err(Error::TooLarge { line: *line, side });
            }
            if let Some(indent) = text.find(|character| character != ' ') {
                let end = drawn(text) as u32 - 1;
                let (top, _, left, right) = corners.unwrap_or((row, row, end, end));
                corners = Some((top, row, left.min(indent as u32), right.max(end)));
            }
            columns = columns.max(width);
        }
        let (top, bottom, left, right) = corners.ok_or(Error::Empty)?;
        Ok(Self { rows, columns, drawn_rows: top..=bottom, drawn_columns: left..=right })
    }

    pub fn rows(&self) -> u32 {
        self.rows.len() as u32
    }

    /// The length of the longest row.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// The columns up to the last that holds more than spaces.
    pub fn drawn_width(&self) -> u32 {
        self.drawn_columns.end() + 1
    }

    /// Whether any of the cells that count has one of these capitals or signs, in either case.
    pub fn has(&self, symbols: &str, counts: impl Fn(Cell) -> bool) -> bool {
        let is_wanted = |found: char| symbols.contains(found.to_ascii_uppercase());
        self.characters().any(|(cell, found)| is_wanted(found) && counts(cell))
    }

    /// The first and the last line of the file that the rows are on.
    pub fn lines(&self) -> (usize, usize) {
        (self.rows[0].0, self.rows[self.rows.len() - 1].0)
    }

    /// Every character, in reading order. A short row has none for its last cells.
    pub fn characters(&self) -> impl Iterator<Item = (Cell, char)> {
        (0..).zip(&self.rows).flat_map(|(row, (_, text))| {
            (0..).zip(text.chars()).map(move |(column, found)| (Cell::new(row, column), found))
        })
    }

    pub fn place(&self, cell: Cell) -> Place {
        Place { line: self.rows[cell.row as usize].0, cell }
    }

    /// Whether the cell is at the edge of the drawing, which spaces around it do not move.
    pub fn is_border(&self, Cell { row, column }: Cell) -> bool {
        let (rows, columns) = (&self.drawn_rows, &self.drawn_columns);
        let at_an_end =
            |range: &RangeInclusive<u32>, at| [range.start(), range.end()].contains(&&at);
        rows.contains(&row)
            && columns.contains(&column)
            && (at_an_end(rows, row) || at_an_end(columns, column))
    }

    /// Says so if the path depends on floor that the author may not have meant, or even seen.
    pub fn doubt(&self, path: &[Cell]) -> Option<String> {
        let beyond = |drawn: &RangeInclusive<u32>, at: u32, side: &str| {
            let end = if at < *drawn.start() { "first" } else { "last" };
            (!drawn.contains(&at)).then(|| format!("beyond the {end} drawn {side}"))
        };
        path.iter().find_map(|&cell| {
            let is_empty = self.rows.get(cell.row as usize).is_some_and(|row| row.1.is_empty());
            let place = beyond(&self.drawn_rows, cell.row, "row")
                .or_else(|| beyond(&self.drawn_columns, cell.column, "column"))
                .or_else(|| is_empty.then(|| "across an empty line".into()))?;
            Some(format!(
                "the path runs {place}, at {cell}: blank space counts as floor, \
                 so delete it or draw a wall if it is not"
            ))
        })
    }
}
