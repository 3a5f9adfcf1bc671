use std::cmp::Ordering::{Equal, Greater, Less};

use check::{Diagnosis, Failure, Trial, check};
use maze::neighbours::neighbours;
use maze_kit::{Cell, Maze};
use pretty_assertions::assert_eq;
use rstest::rstest;

use super::mazes::{self, cells, drawn, named};
use super::picture::Picture;

const NOT_A_NEIGHBOUR: Diagnosis = Diagnosis::new(
    "not a neighbour",
    "A neighbour is one move away, inside the maze, and not a wall.",
);

const MISSED: Diagnosis = Diagnosis::new(
    "neighbour missed",
    "Every open cell that is one move away belongs in the list.",
);

const WRONG_ORDER: Diagnosis = Diagnosis::new(
    "right cells, wrong list",
    "Give each cell once, in the order right, down, left, up. Right is the next column, and \
     down is the next row.",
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
        let extra = got.iter().find(|other| !expected.contains(other));
        let missed = expected.iter().find(|other| !got.contains(other));
        let (diagnosis, remark) = match (extra, missed) {
            (Some(&other), _) if !maze.contains(other) => {
                (NOT_A_NEIGHBOUR, format!(", but {other} is outside the maze"))
            }
            (Some(&other), _) if !other.is_beside(cell) => {
                (NOT_A_NEIGHBOUR, format!(", but {other} is not one move away"))
            }
            (Some(other), _) => (NOT_A_NEIGHBOUR, format!(", but {other} is a wall")),
            (None, Some(other)) => (MISSED, format!(", without {other}")),
            (None, None) => (WRONG_ORDER, String::new()),
        };
        Failure::new(diagnosis)
            .expected(format!("{expected:?}"))
            .got(format!("{got:?}{remark}"))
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

#[rstest]
#[case::left_before_up("E./.S", &[(1, 0), (0, 1)])]
#[case::all_four("S../.../..E", &[(1, 2), (2, 1), (1, 0), (0, 1)])]
#[test_attr(check)]
fn goes_right_down_left_up(#[case] rows: &str, #[case] expected: &[(u32, u32)]) {
    let (maze, cell) = (drawn(rows), Cell::new(1, 1));
    check::trying(format!("neighbours of {cell} in the maze {rows}"));
    assert_eq!(neighbours(&maze, cell).to_vec(), cells(expected));
    judge(&maze);
}

#[check]
fn knows_larger_mazes() {
    // Every way to put walls on the four sides of a cell.
    for sides in mazes::every_floor_plan(1, 4) {
        let side = |column| if sides[Cell::new(0, column)] { '#' } else { '.' };
        judge(&drawn(&format!(".{}./{}S{}/.{}E", side(0), side(1), side(2), side(3))));
    }
    [Maze::lecture(), mazes::random(4, 9), mazes::random(9, 4)].iter().for_each(judge);
}
