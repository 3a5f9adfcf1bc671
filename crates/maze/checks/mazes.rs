//! The mazes that the solvers are tried on.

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

/// Cells from pairs of a row and a column.
pub fn cells(pairs: &[(u32, u32)]) -> Vec<Cell> {
    pairs.iter().map(|&(row, column)| Cell::new(row, column)).collect()
}

/// A maze of one cell, which is both its start and its exit.
pub fn solved_already() -> Maze {
    Maze::new(&Grid::new(1, 1, false), Cell::new(0, 0), vec![Cell::new(0, 0)])
}

/// Every maze with one exit that has up to four cells, or two rows of three. The smallest
/// come first.
pub fn every_small_one() -> Vec<Maze> {
    let mut mazes = Vec::new();
    for (rows, columns) in [(1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (1, 4), (4, 1), (2, 3)] {
        for walls in every_floor_plan(rows, columns) {
            let open: Vec<Cell> = walls.cells().filter(|&cell| !walls[cell]).collect();
            for &start in &open {
                let exits = open.iter().filter(|&&exit| exit != start);
                mazes.extend(exits.map(|&exit| Maze::new(&walls, start, vec![exit])));
            }
        }
    }
    mazes
}

/// Every way to put walls in a grid of this size: a bit of a number for each cell.
pub fn every_floor_plan(rows: u32, columns: u32) -> impl Iterator<Item = Grid<bool>> {
    (0..1 << (rows * columns)).map(move |plan: u32| {
        let mut walls = Grid::new(rows, columns, false);
        (0..).zip(walls.cells()).for_each(|(bit, cell)| walls[cell] = plan & (1 << bit) != 0);
        walls
    })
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

/// Every small maze, and then random ones, up to as large as a failure can show whole.
pub fn growing() -> impl Iterator<Item = Maze> {
    every_small_one().into_iter().chain((0..24).map(|step| random(3 + step / 8, 4 + step / 3)))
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

/// Begins the trial of a solver on a maze.
pub fn trying(maze: &Maze) {
    check::trying(format!("solve on {}", named(maze)));
}
