use check::{Diagnosis, Failure, check};
use maze::astar::{estimate, solve};
use maze_kit::{Cell, Grid, Maze, UNREACHED};

use super::mazes::{self, EXITS, SHUT, SMALL, drawn, named};
use super::picture::Picture;
use super::reports::{blame_step, search};
use super::spread::{self, distances};

const WRONG_ESTIMATE: Diagnosis = Diagnosis::new(
    "wrong estimate",
    "The estimate is the distance in rows plus the distance in columns, and it ignores walls. With \
     several exits, it is the smallest of these sums.",
);

const UNGUIDED: Diagnosis = Diagnosis::new(
    "too many cells reported",
    "A cell's total is its moves from the start plus its estimate. A* reports cells as they leave \
     the queue, smallest total first, and stops at an exit. So it never reports a cell whose total \
     is more than the length of the path.",
);

const HASTY: Diagnosis = Diagnosis::new(
    "promising cell left out",
    "A cell's total is the fewest moves to it plus its estimate. A* visits and reports the \
     smallest total first. It cannot end before it has visited every cell whose total is as low as \
     this cell's.",
);

/// Open ground, where breadth-first search would visit nearly every cell.
const FIELDS: [&str; 3] =
    ["..S.E", "......./...S..E/.......", "........./......#../...S..#.E/......#../........."];

/// The straight way looks best and is not, or a cell is first seen from its far side.
const TRAPS: [&str; 4] = [
    "S..../.###./...#E/.#.#./.#...",
    "......./.####../S...#../.##.#.E/....#..",
    "S...#E/....#./....##",
    "E#..../.#..../.#...S/.##.#./......",
];

/// The moves from each cell to an exit, walking through walls.
fn as_the_crow_walks(maze: &Maze) -> Grid<u32> {
    distances(maze, maze.exits(), &|_| true)
}

pub fn judge_estimates(maze: &Maze) {
    let (expected, name) = (as_the_crow_walks(maze), named(maze));
    for cell in maze.cells().filter(|&cell| !maze.is_wall(cell)) {
        check::trying(format!("estimate for {cell} in {name}"));
        let got = estimate(maze, cell);
        if got != expected[cell] {
            let picture = Picture::of(maze).at("the cell asked about", cell);
            Failure::new(WRONG_ESTIMATE).expected(expected[cell]).got(got).picture(picture).raise();
        }
    }
}

/// However ties are broken, A* visits every cell whose total is under the length of the
/// path, and none whose total is over it. Every check ends on open ground, or handing the
/// work to breadth-first search would earn marks.
pub fn judge_all(mazes: &mut dyn Iterator<Item = Maze>) {
    super::neighbours::must_work();
    super::shortest::retrace_must_work();
    for maze in mazes.chain([drawn(FIELDS[1])]) {
        let spread = spread::judge(&maze, solve);
        let to_go = as_the_crow_walks(&maze);
        let mut cells: Vec<Cell> = maze.cells().collect();
        cells.retain(|&cell| spread.from_start[cell] < UNREACHED);

        let total = |cell| spread.from_start[cell] + to_go[cell];
        let most = cells.iter().filter(|&&cell| total(cell) <= spread.best).count();
        let needless = spread.order.iter().find(|&&cell| total(cell) > spread.best);
        if let Some(&cell) = needless.filter(|_| spread.order.len() > most) {
            blame_step(&format!("visit {cell}"));
            let sum = format!("{} + {}", spread.from_start[cell], to_go[cell]);
            Failure::new(UNGUIDED)
                .expected(format!("at most {most} cells, with totals up to {}", spread.best))
                .got(format!("{}, and the total of {cell} is {sum}", spread.order.len()))
                .picture(search(&spread.referee).at("its total is too high", cell))
                .raise();
        }
        cells.retain(|&cell| total(cell) < spread.best);
        spread.must_have_visited(cells, HASTY);
    }
}

#[check]
fn estimates_the_moves_to_go() {
    SMALL.into_iter().chain(EXITS).for_each(|rows| judge_estimates(&drawn(rows)));
    judge_estimates(&Maze::lecture());
    // The exit that is nearest in a straight line is not the nearest in moves.
    judge_estimates(&drawn("S....E/....../....../...E.."));
}

#[check]
fn solves_small_mazes() {
    judge_all(&mut SMALL.into_iter().chain(SHUT).map(drawn).chain([mazes::solved_already()]));
}

#[check]
fn visits_fewer_cells() {
    judge_all(&mut FIELDS.into_iter().chain(EXITS).map(drawn));
}

#[check]
fn is_not_misled_by_the_estimate() {
    judge_all(&mut TRAPS.into_iter().map(drawn));
}

#[check]
fn solves_random_mazes() {
    judge_all(&mut mazes::growing().chain((0..12).map(|_| mazes::random(5, 15))));
}
