//! Watches a solver that promises a shortest path. Any of the shortest will do.

use check::{Diagnosis, Failure};
use maze_kit::referee::{Referee, Style, follow};
use maze_kit::{Cell, Grid, Maze, Solver, UNREACHED};

use super::mazes;
use super::picture::Picture;
use super::reports::{blame_step, excerpt, search, wrong_report};

const OUT_OF_TURN: Diagnosis = Diagnosis::new(
    "report out of turn",
    "This search reports `Visited` for the start, and then for cells that can be reached from the \
     start. It reports no dead ends.",
);

const TOO_FEW_REPORTS: Diagnosis = Diagnosis::new(
    "too few reports",
    "A search visits the start, and a cell for each move of its path. Report \
     `Event::Visited(cell)` for each cell as it leaves the queue.",
);

const WAY_MISSED: Diagnosis = Diagnosis::new(
    "way out missed",
    "`None` is the answer only when no way leads from the start to any exit.",
);

const NOT_A_PATH: Diagnosis = Diagnosis::new(
    "not a path",
    "A path begins with the start, goes to a neighbour at each step, has no cell twice, and ends \
     with an exit. If there is no path, the answer is `None`.",
);

const BACKWARDS: Diagnosis = Diagnosis::new(
    "path backwards",
    "Your answer is a path only if it is read from its last cell to its first. The start must come \
     first.",
);

const DETOUR: Diagnosis =
    Diagnosis::new("not the shortest", "Your path is legal, but there is a shorter one.");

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

/// Fails unless every report is legal and the answer is a shortest path.
pub fn judge(maze: &Maze, solve: Solver) -> Spread<'_> {
    let from_start = distances(maze, &[maze.start()], &|cell| !maze.is_wall(cell));
    mazes::trying(maze);
    let (mut referee, mut order) = (Referee::new(maze, Style::Spreading), Vec::new());
    let answer = solve(maze, &mut |event| {
        if referee.foul(event).is_some() || from_start[event.cell()] == UNREACHED {
            wrong_report(&referee, event, OUT_OF_TURN).raise();
        }
        referee.see(event).expect("the report is no foul");
        order.push(event.cell());
    });

    let best = maze.exits().iter().map(|&exit| from_start[exit]).min().unwrap_or(UNREACHED);
    let spread = Spread { referee, order, from_start, best };
    match &answer {
        Some(path) => {
            spread.judge_path(path);
            spread.judge_length(path);
        }
        None if best == UNREACHED => {}
        None => {
            let failure = Failure::new(WAY_MISSED).expected(format!("a path of length {best}"));
            failure.got("None").picture(search(&spread.referee)).raise()
        }
    }
    // A search may stop on sight of the exit, but it has visited a cell for each move before.
    let least = if best == UNREACHED { 1 } else { best as usize };
    if spread.order.len() < least {
        let failure = Failure::new(TOO_FEW_REPORTS).expected(format!("{least} or more visits"));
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

    /// Fails unless the path leads from the start to an exit by legal moves.
    fn judge_path(&self, path: &[Cell]) {
        let Err((sound, foul)) = self.referee.finish(path) else { return };
        let maze = self.referee.maze();
        let reversed: Vec<Cell> = path.iter().rev().copied().collect();
        let mut picture = Picture::of(maze).with('*', "your path", path);
        if let Some(&cell) = path.get(sound) {
            picture = picture.at("the wrong step", cell);
        }
        let expected = match self.best {
            UNREACHED => "None".into(),
            best => format!("a path of length {best} from {} to an exit", maze.start()),
        };
        Failure::new(if follow(maze, &reversed).is_ok() { BACKWARDS } else { NOT_A_PATH })
            .expected(expected)
            .got(format!("a path that {foul}: {}", excerpt(path, sound)))
            .picture(picture)
            .raise()
    }

    fn judge_length(&self, path: &[Cell]) {
        let length = path.len() as u32 - 1;
        if length > self.best {
            blame_step("a path");
            let late = (0..).zip(path).find(|&(moves, &cell)| self.from_start[cell] < moves);
            let mut picture = Picture::of(self.referee.maze()).with('*', "your path", path);
            if let Some((moves, &cell)) = late {
                let meaning =
                    format!("reached in {moves} moves; the fewest is {}", self.from_start[cell]);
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
