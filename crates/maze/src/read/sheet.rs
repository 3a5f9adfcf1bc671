//! The rows of a maze as they lie in the file, before any character has a meaning.

use std::ops::RangeInclusive;

use super::{Error, Place};
use crate::{Cell, LONGEST_SIDE};

pub struct Sheet {
    rows: Vec<String>,
    columns: u32,
    /// The line of the file that row 0 is on.
    first_line: usize,
    /// The rows and the columns from the first to the last that hold more than spaces.
    drawn_rows: RangeInclusive<u32>,
    drawn_columns: RangeInclusive<u32>,
}

impl Sheet {
    /// The lines of `text`, which begins on line `first_line`, without the empty ones around them.
    /// A line of spaces there is a row of floor if it spans the drawing, and otherwise a stray.
    pub fn new(text: &str, first_line: usize) -> Result<Self, Error> {
        let drawn_width = text.lines().map(|line| line.trim_end_matches(' ').chars().count()).max();
        let is_stray = |line: &&str| {
            line.len() < drawn_width.unwrap_or(0) && line.trim_matches(' ').is_empty()
        };
        let before = text.lines().take_while(is_stray).count();
        let after = text.lines().rev().take_while(is_stray).count();
        let body = text.lines().take(text.lines().count() - after).skip(before);
        let first_line = first_line + before;
        let (mut rows, mut columns) = (Vec::new(), 0);
        let mut corners = None;
        for (row, line) in (0..).zip(body) {
            let width = line.chars().take(LONGEST_SIDE as usize + 1).count() as u32;
            if row == LONGEST_SIDE || width > LONGEST_SIDE {
                let side = if row == LONGEST_SIDE { "rows" } else { "columns" };
                return Err(Error::TooLarge { line: first_line + row as usize, side });
            }
            if let Some(indent) = line.find(|character| character != ' ') {
                let end = line.trim_end_matches(' ').chars().count() as u32 - 1;
                let (top, _, left, right) = corners.unwrap_or((row, row, end, end));
                corners = Some((top, row, left.min(indent as u32), right.max(end)));
            }
            columns = columns.max(width);
            rows.push(line.into());
        }
        let (top, bottom, left, right) = corners.ok_or(Error::Empty)?;
        Ok(Self {
            rows,
            columns,
            first_line,
            drawn_rows: top..=bottom,
            drawn_columns: left..=right,
        })
    }

    pub fn rows(&self) -> u32 {
        self.rows.len() as u32
    }

    /// The length of the longest row.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// The first and the last line of the file that the rows are on.
    pub fn lines(&self) -> (usize, usize) {
        (self.first_line, self.first_line + self.rows.len() - 1)
    }

    /// Every character, in reading order. A short row has none for its last cells.
    pub fn characters(&self) -> impl Iterator<Item = (Cell, char)> {
        (0..).zip(&self.rows).flat_map(|(row, line)| {
            (0..).zip(line.chars()).map(move |(column, found)| (Cell::new(row, column), found))
        })
    }

    pub fn place(&self, cell: Cell) -> Place {
        Place { line: self.first_line + cell.row as usize, cell }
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
        let spaced = self.is_spaced_out();
        path.iter().find_map(|&cell| {
            let is_empty = self.rows.get(cell.row as usize).is_some_and(String::is_empty);
            let place = beyond(&self.drawn_rows, cell.row, "row")
                .or_else(|| beyond(&self.drawn_columns, cell.column, "column"))
                .or_else(|| is_empty.then(|| "across an empty line".into()))
                .or_else(|| (spaced && cell.column % 2 == 1).then(|| SPACED_OUT.into()))?;
            Some(format!(
                "the path runs {place}, at {cell}: blank space counts as floor, \
                 so delete it or draw a wall if it is not"
            ))
        })
    }

    /// Whether this looks like `# # #`: a drawing with a space after every cell.
    fn is_spaced_out(&self) -> bool {
        self.rows.len() > 1
            && *self.drawn_columns.end() >= 4
            && self.characters().all(|(cell, found)| cell.column % 2 == 0 || found == ' ')
    }
}

const SPACED_OUT: &str = "through the spaces that fill every second column";
