//! Cells, and a table with a value for each.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

/// A place in a maze. Rows count downwards and columns to the right, both from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u32,
    pub column: u32,
}

/// A value for every cell. Read it with `grid[cell]`, and write it with `grid[cell] = value`.
#[derive(Clone, PartialEq)]
pub struct Grid<T> {
    rows: u32,
    columns: u32,
    /// In reading order.
    values: Vec<T>,
}

impl Cell {
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Whether the two share a side.
    pub fn is_beside(self, other: Self) -> bool {
        let gaps = [self.row.abs_diff(other.row), self.column.abs_diff(other.column)];
        matches!(gaps, [0, 1] | [1, 0])
    }
}

/// `(row, column)`, as Python prints a pair.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `2,5`, and also `(2, 5)` as a path prints it.
impl FromStr for Cell {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let pair = text.trim_matches([' ', '(', ')']).split_once(',');
        pair.and_then(|(row, column)| {
            Some(Self::new(row.trim().parse().ok()?, column.trim().parse().ok()?))
        })
        .ok_or("give a row and a column, counted from 0, such as 2,5")
    }
}

impl<T: Clone> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn new(rows: u32, columns: u32, value: T) -> Self {
        Self { rows, columns, values: vec![value; rows as usize * columns as usize] }
    }
}

impl<T> Grid<T> {
    pub fn rows(&self) -> u32 {
        self.rows
    }

    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    /// The value for a cell, or `None` if the cell is outside the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.position(cell).map(|position| &self.values[position])
    }

    /// How many cells come before this one in reading order.
    pub(crate) fn position(&self, Cell { row, column }: Cell) -> Option<usize> {
        if row >= self.rows || column >= self.columns {
            return None;
        }
        Some(row as usize * self.columns as usize + column as usize)
    }

    #[track_caller]
    fn outside(&self, cell: Cell) -> ! {
        let last = Cell::new(self.rows.saturating_sub(1), self.columns.saturating_sub(1));
        panic!("{cell} is outside the maze, whose last cell is {last}")
    }
}

/// A list of the rows.
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.values.chunks(self.columns.max(1) as usize)).finish()
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, cell: Cell) -> &T {
        let Some(position) = self.position(cell) else { self.outside(cell) };
        &self.values[position]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let Some(position) = self.position(cell) else { self.outside(cell) };
        &mut self.values[position]
    }
}
