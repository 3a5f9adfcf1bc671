//! Draws a maze with what the student's code did in it.

use std::fmt;
use std::ops::Range;

use maze_kit::{Cell, Grid, Maze};

/// Of a larger maze, this much around the wrong step is shown.
const ROWS: u32 = 5;
const COLUMNS: u32 = 15;

pub struct Picture {
    symbols: Grid<char>,
    focus: Cell,
    /// A line for each kind of mark, shown beside the maze.
    key: Vec<String>,
}

impl Picture {
    pub fn of(maze: &Maze) -> Self {
        let mut symbols = maze.grid(' ');
        maze.cells().for_each(|cell| symbols[cell] = maze.symbol(cell));
        Self { symbols, focus: maze.start(), key: Vec::new() }
    }

    /// Marks cells, but leaves walls, the start and the exits as they are.
    pub fn with(mut self, mark: char, meaning: &str, cells: &[Cell]) -> Self {
        let before = self.symbols.clone();
        for &cell in cells {
            if matches!(self.symbols.get(cell), Some('.' | 'o')) {
                self.symbols[cell] = mark;
            }
        }
        if self.symbols != before {
            self.key.push(format!("{mark} {meaning}"));
        }
        self
    }

    /// Marks the one cell that the failure is about, and brings it into view.
    pub fn at(mut self, meaning: &str, cell: Cell) -> Self {
        if self.symbols.get(cell).is_some() {
            (self.symbols[cell], self.focus) = ('!', cell);
            self.key.push(format!("! {meaning}"));
        }
        self
    }

    fn view(&self) -> (Range<u32>, Range<u32>) {
        let around = |focus: u32, room: u32, all: u32| {
            let first = focus.saturating_sub(room / 2).min(all.saturating_sub(room));
            first..all.min(first + room)
        };
        (
            around(self.focus.row, ROWS, self.symbols.rows()),
            around(self.focus.column, COLUMNS, self.symbols.columns()),
        )
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (rows, columns) = self.view();
        let mut key: Vec<String> = self.key.clone();
        if rows.len() * columns.len() < self.symbols.cells().count() {
            key.push(format!("(a part, from {})", Cell::new(rows.start, columns.start)));
        }
        let mut lines: Vec<String> = (rows.map(|row| {
            columns.clone().flat_map(|column| [self.symbols[Cell::new(row, column)], ' ']).collect()
        }))
        .collect();
        lines.resize(lines.len().max(key.len()), "  ".repeat(columns.len()));
        key.resize(lines.len(), String::new());
        let mut both = lines.iter().zip(key).map(|(line, key)| format!("{line}   {key}"));
        both.try_for_each(|line| writeln!(f, "{}", line.trim_end()))
    }
}
