//! Splits the lines of a drawing into cells, so that no other code needs to know
//! their form.

use super::{Error, Place};
use crate::Cell;

/// What may stand between cells, other than spaces.
pub const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// What a spreadsheet or a printed list puts around its cells.
pub const WRAPPING: [char; 8] = [' ', '\t', '"', '\'', '[', ']', '{', '}'];

/// How the cells lie on a line.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// `S.#`
    Packed,
    /// `S,.,#`
    Fields(char),
    /// `S . #`, with any number of spaces.
    Words,
    /// `S   #`, where a space may be a cell too: one character in every `pitch`.
    Columns { indent: usize, pitch: usize },
}

/// A row with one character for each cell, and the line of the file that it is on.
pub type Row = (usize, String);

/// The layout and the rows of lines that begin at `first_line` of the file.
/// `walls` are the characters that the user named.
pub fn split(lines: &[&str], first_line: usize, walls: &str) -> Result<(Layout, Vec<Row>), Error> {
    let drawn: Vec<&str> = lines.iter().copied().filter(|line| !line.trim().is_empty()).collect();
    let has = |symbol: &char| !walls.contains(*symbol) && drawn.iter().any(|l| l.contains(*symbol));
    let digit = if walls.contains('0') { '1' } else { '0' };
    let floor = [digit, 'O', 'o', '.', '-', '_'].into_iter().find(has);
    let layout = Layout::of(&drawn, floor, walls);
    let mut rows = Vec::new();
    for (row, (line, text)) in (0..).zip((first_line..).zip(lines)) {
        let too_wide = |column| Error::WideCell(Place { line, cell: Cell::new(row, column) });
        rows.push((line, layout.cells(text).map_err(too_wide)?));
    }

    // Where the floor has a symbol of its own, blank space is no part of the maze.
    if floor.is_some() && !rows.iter().any(|(_, row)| row.trim_matches(' ').contains(' ')) {
        let margin = rows.iter().filter_map(|(_, row)| indent(row)).min().unwrap_or(0);
        for (_, row) in &mut rows {
            *row = row.get(margin..).unwrap_or_default().trim_end_matches(' ').into();
        }
        let is_table = layout != Layout::Packed || floor.is_some_and(char::is_alphanumeric);
        if is_table {
            rows.retain(|(_, row)| !row.is_empty());
            must_be_even(&rows)?;
        }
    }
    Ok((layout, rows))
}

impl Layout {
    fn of(lines: &[&str], floor: Option<char>, walls: &str) -> Self {
        let most = |test: &dyn Fn(&str) -> bool| {
            2 * lines.iter().filter(|line| test(line)).count() > lines.len()
        };
        let separates = |&mark: &char| !walls.contains(mark) && most(&|line| line.contains(mark));
        if let Some(mark) = SEPARATORS.into_iter().find(separates) {
            return Self::Fields(mark);
        }

        let indent = lines.iter().filter_map(|line| indent(line)).min().unwrap_or(0);
        let mut pitch = 0;
        for (column, symbol) in lines.iter().flat_map(|line| line.chars().skip(indent).enumerate())
        {
            pitch = if symbol == ' ' { pitch } else { common_divisor(column, pitch) };
            if pitch == 1 {
                break;
            }
        }
        let has_gaps = floor.is_some() && lines.iter().all(|line| line.trim().contains(' '));
        let words = |line: &str| line.split_whitespace().count();
        let is_even = has_gaps && lines.iter().all(|line| words(line) == words(lines[0]));
        let is_spaced = |line: &str| line.split(' ').all(|word| word.chars().count() <= 1);
        // A few symbols on open ground fall into columns by chance.
        let is_busy = lines.iter().map(|line| words(line)).sum::<usize>() > 4;
        if pitch > 1 && lines.len() > 1 && is_busy && !is_even {
            Self::Columns { indent, pitch }
        } else if has_gaps && (matches!(floor, Some('0' | '1')) || most(&is_spaced)) {
            Self::Words
        } else {
            Self::Packed
        }
    }

    /// The cells of a line, or the column of the first that is more than one character.
    fn cells(self, line: &str) -> Result<String, u32> {
        let cell = |(column, text): (u32, &str)| match text.trim_matches(WRAPPING) {
            "" => Ok(' '),
            text => text.parse().ok().or_else(|| digit(text)).ok_or(column),
        };
        match self {
            Self::Packed => Ok(line.into()),
            Self::Fields(_) if line.is_empty() => Ok(String::new()),
            Self::Fields(mark) => (0..).zip(line.split(mark)).map(cell).collect(),
            Self::Words => (0..).zip(line.split_whitespace()).map(cell).collect(),
            Self::Columns { indent, pitch } => {
                Ok(line.chars().skip(indent).step_by(pitch).collect())
            }
        }
    }
}

/// The spaces that a line begins with, unless it has nothing else.
fn indent(line: &str) -> Option<usize> {
    line.find(|symbol| symbol != ' ')
}

fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

/// In a table, a short row has lost some cells.
fn must_be_even(rows: &[Row]) -> Result<(), Error> {
    let mut widths = rows.iter().map(|(line, row)| (*line, row.trim_start().chars().count()));
    let Some(first) = widths.next() else { return Ok(()) };
    widths.find(|other| other.1 != first.1).map_or(Ok(()), |other| Err(Error::Uneven(first, other)))
}

/// The digit that a program wrote as `1.0` or `1e+00`.
fn digit(text: &str) -> Option<char> {
    let number: f64 = text.parse().ok().filter(|_| text.contains(['.', 'e', 'E']))?;
    number.to_string().parse().ok()
}
