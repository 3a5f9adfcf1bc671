use std::cmp::Ordering::{Equal, Greater, Less};

use check::{Diagnosis, Failure, Trial, check};
use maze::neighbours::neighbours;
use maze_kit::{Cell, Maze};

use super::mazes::{self, drawn, named};
use super::picture::Picture;

const OFF_THE_EDGE: Diagnosis = Diagnosis::new(
    "off the edge",
    "The last row is `maze.rows() - 1`, and the last column `maze.columns() - 1`. \
     Leave out a move that would pass them, or go below 0.",
);

const NOT_BESIDE: Diagnosis = Diagnosis::new(
    "not one move away",
    "A move changes the row or the column by exactly 1. At an edge, leave the move out: \
     do not stay in place or wrap round.",
);

const WALL: Diagnosis =
    Diagnosis::new("through a wall", "Keep a cell only if `maze.is_wall` says that it is not one.");

const MISSED: Diagnosis = Diagnosis::new(
    "neighbour missed",
    "Look at the test for that direction. Row 0 and column 0 are inside the maze, and so are \
     the last ones. Rows go with `maze.rows()`, and columns with `maze.columns()`.",
);

const WRONG_ORDER: Diagnosis = Diagnosis::new(
    "wrong order",
    "Give each cell once, in the order right, down, left, up. Right is the next column, and \
     down is the next row. The order decides which path a solver finds.",
);

/// The open cells that share a side with `centre`, clockwise from the right.
pub fn touching(maze: &Maze, centre: Cell) -> Vec<Cell> {
    let near = |at: u32| at.saturating_sub(1)..at + 2;
    let mut cells = Vec::new();
    for row in near(centre.row) {
        cells.extend(near(centre.column).map(|column| Cell::new(row, column)));
    }
    cells.retain(|&cell| cell.is_beside(centre) && maze.contains(cell) && !maze.is_wall(cell));
    cells.sort_by_key(|cell| match (cell.row.cmp(&centre.row), cell.column.cmp(&centre.column)) {
        (Equal, Greater) => 0,
        (Greater, _) => 1,
        (Equal, _) => 2,
        (Less, _) => 3,
    });
    cells
}

/// Asks about every open cell.
pub fn judge(maze: &Maze) {
    judge_as(maze, |trial| trial);
}

/// For the later stages: a fault in `neighbours` is not theirs.
pub fn must_work() {
    for rows in ["S../.../..E", "S.#./#..E"] {
        judge_as(&drawn(rows), |trial| trial.blaming("maze/neighbours"));
    }
}

fn judge_as(maze: &Maze, sign: fn(Trial) -> Trial) {
    let name = named(maze);
    for cell in maze.cells().filter(|&cell| !maze.is_wall(cell)) {
        sign(Trial::new(format!("neighbours of {cell} in {name}"))).begin();
        let (expected, got) = (touching(maze, cell), neighbours(maze, cell).to_vec());
        if expected == got {
            continue;
        }
        let diagnosis = match got.iter().find(|other| !expected.contains(other)) {
            Some(&other) if !maze.contains(other) => OFF_THE_EDGE,
            Some(&other) if !other.is_beside(cell) => NOT_BESIDE,
            Some(_) => WALL,
            None if expected.iter().any(|other| !got.contains(other)) => MISSED,
            None => WRONG_ORDER,
        };
        Failure::new(diagnosis)
            .expected(format!("{expected:?}"))
            .got(format!("{got:?}"))
            .picture(Picture::of(maze).at("the cell asked about", cell))
            .raise();
    }
}

#[check]
fn stays_inside_the_maze() {
    ["SE", "S/E", "S.E", "S/./E"].into_iter().for_each(|rows| judge(&drawn(rows)));
}

#[check]
fn leaves_out_walls() {
    ["S#E", "SE#", "#/S/E", "S#/#E", "#.#/#S#/#E#"]
        .into_iter()
        .for_each(|rows| judge(&drawn(rows)));
}

#[check]
fn goes_right_down_left_up() {
    ["E./.S", "S../.../..E"].into_iter().for_each(|rows| judge(&drawn(rows)));
}

#[check]
fn knows_larger_mazes() {
    [Maze::lecture(), mazes::random(4, 9), mazes::random(9, 4)].iter().for_each(judge);
}
