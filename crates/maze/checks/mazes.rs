//! The mazes that the solvers are tried on.

use check::Trial;
use maze_kit::{Cell, Grid, Maze};

/// From the smallest up. Each has a way out.
pub const SMALL: [&str; 7] = ["SE", "S/E", "E.S", "S./#E", "ES.", "E./.S", "S../E.."];

/// No exit can be reached in the first four.
pub const SHUT: [&str; 5] = ["S#E", "S.#E", "S#/#E", "S..#./...#E", ".S./.#./#E."];

/// Several exits, where the first in reading order is not always the one to find.
pub const EXITS: [&str; 4] = ["ES.E", "E..SE", "E#S./.#../...E", "..E/.#./S#E/..."];

/// A maze with `/` between its rows.
pub fn drawn(rows: &str) -> Maze {
    rows.replace('/', "\n").parse().expect("a check draws a sound maze")
}

/// A maze of one cell, which is both its start and its exit.
pub fn solved_already() -> Maze {
    Maze::new(&Grid::new(1, 1, false), Cell::new(0, 0), vec![Cell::new(0, 0)])
}

/// Walls in one cell of four, with a start and one or two exits anywhere.
pub fn random(rows: u32, columns: u32) -> Maze {
    let mut rng = check::rng();
    let mut walls = Grid::new(rows, columns, false);
    let mut cells: Vec<Cell> = walls.cells().collect();
    rng.shuffle(&mut cells);
    cells.iter().rev().take(cells.len() / 4).for_each(|&cell| walls[cell] = true);
    let exits = if rng.u8(..4) == 0 { 2 } else { 1 };
    Maze::new(&walls, cells[0], cells[1..=exits].to_vec())
}

/// Random mazes, from small to as large as a failure can show whole.
pub fn growing() -> impl Iterator<Item = Maze> {
    (0..24).map(|step| random(3 + step / 8, 4 + step / 3))
}

/// One corridor that winds to and fro, `2 * bends + 1` rows tall.
pub fn winding(bends: u32, columns: u32) -> Maze {
    let mut walls = Grid::new(2 * bends + 1, columns, false);
    for cell in walls.cells().filter(|cell| cell.row % 2 == 1) {
        walls[cell] = cell.column != if cell.row % 4 == 1 { columns - 1 } else { 0 };
    }
    Maze::new(&walls, Cell::new(0, 0), vec![Cell::new(2 * bends, columns / 2)])
}

/// A maze in words, with its rows if they fit on a line or two.
pub fn named(maze: &Maze) -> String {
    match (maze.rows(), maze.columns()) {
        (1, 1) => "a maze of one cell, which is both start and exit".into(),
        (rows, columns) if rows * columns <= 100 => format!("the maze {maze:?}"),
        (rows, columns) => format!("a maze of {rows} rows and {columns} columns"),
    }
}

/// The trial of a solver on a maze.
pub fn trial(maze: &Maze) -> Trial {
    Trial::new(format!("solve on {}", named(maze)))
}
