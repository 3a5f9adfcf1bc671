//! The grid and its cells.

use std::fmt::{self, Debug, Display};

use trace::StepKind;

use crate::referee;

/// What a cell holds when it has no digit.
pub const BLANK: u8 = 0;

/// A place in the grid. Both numbers run from 0 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    /// All 81, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..81).map(|index| Self { row: index / 9, column: index % 9 })
    }

    #[track_caller]
    fn must_be_inside(self) {
        assert!(self.row < 9 && self.column < 9, "{self} is outside the grid: both must be 0 to 8");
    }
}

/// Nine rows of nine digits or blanks. `{}` draws it, `{:#}` writes it on one line, and
/// `{:?}` only counts its blanks, to keep a trace short. The default is all blank.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: [[u8; 9]; 9],
}

impl Grid {
    /// Makes a puzzle, with what `given` says for each cell.
    pub fn from_fn(mut given: impl FnMut(Cell) -> u8) -> Self {
        let row = |row| std::array::from_fn(|column| given(Cell { row, column }));
        Self { rows: std::array::from_fn(row) }
    }

    /// The digit in a cell, or [`BLANK`].
    #[track_caller]
    pub fn get(&self, cell: Cell) -> u8 {
        cell.must_be_inside();
        self.rows[cell.row][cell.column]
    }

    /// The cells that have no digit, in reading order.
    pub fn blanks(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self.get(cell) == BLANK)
    }

    /// Puts a digit in a cell, in place of whatever was there. It checks no rule.
    #[track_caller]
    pub fn write(&mut self, cell: Cell, digit: u8) {
        assert!(matches!(digit, 1..=9), "{digit} is not from 1 to 9; to empty a cell, `erase` it");
        cell.must_be_inside();
        self.rows[cell.row][cell.column] = digit;
        referee::note_digit();
        trace::step(|| referee::painting(StepKind::Made, cell, self));
    }

    /// Makes a cell blank again.
    #[track_caller]
    pub fn erase(&mut self, cell: Cell) {
        if self.get(cell) != BLANK {
            self.rows[cell.row][cell.column] = BLANK;
            trace::step(|| referee::painting(StepKind::Undone, cell, self));
        }
    }

    pub(crate) fn mark(&self, cell: Cell) -> char {
        if self.get(cell) == BLANK { '.' } else { char::from(b'0' + self.get(cell)) }
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

impl Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for cell in Cell::all() {
            let gap = match (cell.row, cell.column) {
                _ if f.alternate() => "",
                (0, 0) => "",
                (3 | 6, 0) => "\n------+-------+------\n",
                (_, 0) => "\n",
                (_, 3 | 6) => " | ",
                _ => " ",
            };
            write!(f, "{gap}{}", self.mark(cell))?;
        }
        Ok(())
    }
}

impl Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.blanks().count() {
            1 => write!(f, "1 blank"),
            blanks => write!(f, "{blanks} blanks"),
        }
    }
}
