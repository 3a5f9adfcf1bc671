//! Watches a solver that promises a shortest path. Any of the shortest will do.

use check::{Diagnosis, Failure};
use maze_kit::referee::{Foul, Referee, Style};
use maze_kit::{Cell, Grid, Maze, Solver, UNREACHED};

use super::mazes;
use super::picture::Picture;
use super::verdict::{GAVE_UP, NOT_REPORTED, foul_step, judge_path, search};

const DETOUR: Diagnosis = Diagnosis::new(
    "not the shortest",
    "The path is legal, and there is a shorter one. See which waiting cell you take next, and \
     that each cell remembers the shortest way to it, not the latest or merely the first.",
);

const NO_WAY_BACK: Diagnosis = Diagnosis::new(
    "endless loop",
    "Report each cell that leaves the queue, and the checks can show where the search goes. \
     If it did end, see that each step of the way back goes to a smaller number.",
);

/// A search that ended with a right answer.
pub struct Spread<'a> {
    pub referee: Referee<'a>,
    /// The cells, as they were reported.
    pub order: Vec<Cell>,
    /// The fewest moves from the start to each cell.
    pub from_start: Grid<u32>,
    /// The fewest to an exit.
    pub best: u32,
}

/// The fewest moves from any of `sources` to each cell, through `open` cells. It evens out
/// every pair of cells side by side until nothing changes: slow, but plainly right.
pub fn distances(maze: &Maze, sources: &[Cell], open: &dyn Fn(Cell) -> bool) -> Grid<u32> {
    let mut pairs = Vec::new();
    for cell in maze.cells().filter(|&cell| open(cell)) {
        let later = [Cell { row: cell.row + 1, ..cell }, Cell { column: cell.column + 1, ..cell }];
        for other in later.into_iter().filter(|&other| maze.contains(other) && open(other)) {
            pairs.extend([(cell, other), (other, cell)]);
        }
    }
    let mut distances = maze.grid(UNREACHED);
    sources.iter().for_each(|&source| distances[source] = 0);
    let mut settled = false;
    while !std::mem::replace(&mut settled, true) {
        for &(near, far) in &pairs {
            if distances[near] + 1 < distances[far] {
                (distances[far], settled) = (distances[near] + 1, false);
            }
        }
        pairs.reverse();
    }
    distances
}

/// Fails unless every report is legal and the answer is a shortest path. A cell reported
/// a second time gets the diagnosis `twice`.
pub fn judge<'a>(maze: &'a Maze, solve: Solver, twice: &Diagnosis) -> Spread<'a> {
    mazes::trial(maze).if_slow(NO_WAY_BACK).begin();
    let (mut referee, mut order) = (Referee::new(maze, Style::Spreading), Vec::new());
    let answer = solve(maze, &mut |event| match referee.see(event) {
        Ok(()) => order.push(event.cell()),
        Err(foul @ Foul::Revisit(_)) => {
            let failure = foul_step(&referee, event, foul).expected("one visit to each cell");
            Failure { diagnosis: twice.clone(), ..failure }.raise()
        }
        Err(foul) => foul_step(&referee, event, foul).raise(),
    });

    let from_start = distances(maze, &[maze.start()], &|cell| !maze.is_wall(cell));
    let best = maze.exits().iter().map(|&exit| from_start[exit]).min().unwrap_or(UNREACHED);
    let spread = Spread { referee, order, from_start, best };
    match &answer {
        Some(path) => spread.judge_length(path),
        None if best == UNREACHED => {}
        None => {
            let failure = Failure::new(GAVE_UP).expected(format!("a path of length {best}"));
            failure.got("None").picture(search(&spread.referee)).raise()
        }
    }
    // A search may stop on sight of the exit, but it has visited a cell for each move before.
    let least = if best == UNREACHED { 1 } else { best as usize };
    if spread.order.len() < least {
        let failure = Failure::new(NOT_REPORTED).expected(format!("{least} or more visits"));
        failure.got(spread.order.len()).picture(search(&spread.referee)).raise();
    }
    spread
}

impl Spread<'_> {
    /// Fails at the nearest of these cells that was not reported.
    pub fn must_have_visited(&self, mut cells: Vec<Cell>, diagnosis: Diagnosis) {
        cells.retain(|&cell| !self.referee.has_visited(cell));
        if let Some(cell) = cells.into_iter().min_by_key(|&cell| self.from_start[cell]) {
            Failure::new(diagnosis)
                .expected(format!("Visited({cell}) among the reports"))
                .got("a search that ended without it")
                .picture(search(&self.referee).at("not visited", cell))
                .raise();
        }
    }

    fn judge_length(&self, path: &[Cell]) {
        judge_path(&self.referee, path);
        let length = path.len() as u32 - 1;
        if length > self.best {
            let late = (0..).zip(path).find(|&(moves, &cell)| self.from_start[cell] < moves);
            let mut picture = Picture::of(self.referee.maze()).with('*', "your path", path);
            if let Some((moves, &cell)) = late {
                let meaning =
                    format!("reached in {moves} moves; {} would do", self.from_start[cell]);
                picture = picture.at(&meaning, cell);
            }
            Failure::new(DETOUR)
                .expected(format!("a path of length {}", self.best))
                .got(format!("a path of length {length}"))
                .picture(picture)
                .raise();
        }
    }
}
