//! The maze that a solver borrows.

use std::fmt::{self, Write};

use trace::{Change, Look, Scene, Tile};

use crate::{Cell, Grid};

/// The most rows, and the most columns, that a maze file may have.
pub const LONGEST_SIDE: u32 = 2048;

/// A grid of walls and floor, with one start and at least one exit.
#[derive(Clone, PartialEq)]
pub struct Maze {
    squares: Grid<Square>,
    start: Cell,
    exits: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Floor,
    Wall,
    Exit,
}

impl Maze {
    /// A maze with these walls, except that the start and the exits are always open.
    ///
    /// # Panics
    /// If there is no exit, or the start or an exit is outside the grid.
    pub fn new(walls: &Grid<bool>, start: Cell, exits: Vec<Cell>) -> Self {
        assert!(!exits.is_empty(), "a maze needs an exit");
        let mut squares = Grid::new(walls.rows(), walls.columns(), Square::Floor);
        walls.cells().filter(|&cell| walls[cell]).for_each(|cell| squares[cell] = Square::Wall);
        squares[start] = Square::Floor;
        exits.iter().for_each(|&exit| squares[exit] = Square::Exit);
        Self { squares, start, exits }
    }

    /// The maze of the lecture.
    pub fn lecture() -> Self {
        "S..#...\n##.#.#.\n.....#.\n.###.#.\n...#..E".parse().expect("this is a maze")
    }

    pub fn rows(&self) -> u32 {
        self.squares.rows()
    }

    pub fn columns(&self) -> u32 {
        self.squares.columns()
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    /// Never empty. Reaching any one of them solves the maze.
    pub fn exits(&self) -> &[Cell] {
        &self.exits
    }

    /// # Panics
    /// If the cell is outside the maze.
    #[track_caller]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.squares[cell] == Square::Wall
    }

    /// # Panics
    /// If the cell is outside the maze.
    #[track_caller]
    pub fn is_exit(&self, cell: Cell) -> bool {
        self.squares[cell] == Square::Exit
    }

    /// Whether the cell is inside the maze, as a wall or not.
    pub fn contains(&self, cell: Cell) -> bool {
        self.squares.get(cell).is_some()
    }

    /// Every cell, walls too, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.squares.cells()
    }

    /// A grid of the maze's size with `value` in every cell, for a solver's own notes.
    pub fn grid<T: Clone>(&self, value: T) -> Grid<T> {
        Grid::new(self.rows(), self.columns(), value)
    }

    /// `S`, `E`, `#` or `.`
    #[track_caller]
    pub fn symbol(&self, cell: Cell) -> char {
        match self.squares[cell] {
            _ if cell == self.start => 'S',
            Square::Exit => 'E',
            Square::Wall => '#',
            Square::Floor => '.',
        }
    }

    /// The maze as the tracer draws it before the first step.
    pub(crate) fn scene(&self) -> Scene {
        let tiles = self.cells().map(|cell| self.tile(cell)).collect();
        Scene::Grid { columns: self.columns() as usize, block: None, tiles }
    }

    /// Gives a cell another look in that drawing, unless it is outside. A wall stays a wall.
    pub(crate) fn paint(&self, cell: Cell, look: Look) -> Option<Change> {
        let index = self.squares.position(cell)?;
        let look = if self.is_wall(cell) { Look::Wall } else { look };
        Some(Change::Paint { index, tile: Tile { look, ..self.tile(cell) } })
    }

    fn tile(&self, cell: Cell) -> Tile {
        match self.symbol(cell) {
            '#' => Tile { mark: None, look: Look::Wall },
            '.' => Tile { mark: None, look: Look::Empty },
            letter => Tile { mark: Some(letter), look: Look::Given },
        }
    }

    fn write_rows(&self, f: &mut fmt::Formatter, between: char) -> fmt::Result {
        self.cells().try_for_each(|cell| {
            if cell.column == 0 && cell.row > 0 {
                f.write_char(between)?;
            }
            f.write_char(self.symbol(cell))
        })
    }
}

/// A line for each row, as in a maze file.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_rows(f, '\n')
    }
}

/// On one line, with `/` between the rows.
impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_rows(f, '/')
    }
}
