//! What the judges of all the solvers share: the failures for a report against the rules,
//! and ways to show a search and a path.

use check::{Diagnosis, Failure};
use maze_kit::referee::{Foul, Referee};
use maze_kit::{Cell, Event};

use super::picture::Picture;

const REPORTED_TWICE: Diagnosis = Diagnosis::new(
    "cell reported twice",
    "`Visited` was reported for this cell before. A search visits each cell only once, the \
     start too, and reports it once.",
);

const NOT_OPEN: Diagnosis = Diagnosis::new(
    "not an open cell",
    "A search visits only cells that are inside the maze, and are not walls.",
);

/// The failure for a report that was not due. `diagnosis` is for one that some other search
/// could rightly make.
pub fn wrong_report(referee: &Referee, event: Event, diagnosis: Diagnosis) -> Failure {
    referee.reject(event);
    let foul = referee.foul(event);
    let diagnosis = match foul {
        Some(Foul::Revisit(_)) => REPORTED_TWICE,
        Some(Foul::Wall(_) | Foul::Outside(_)) => NOT_OPEN,
        _ => diagnosis,
    };
    let remark = foul.map(|foul| format!(", which {foul}")).unwrap_or_default();
    let picture = search(referee).at("the cell reported", event.cell());
    Failure::new(diagnosis).got(format!("{event:?}{remark}")).picture(picture)
}

/// Marks a step as wrong afterwards, by how its words begin.
pub fn blame_step(words: &str) {
    if let Some(step) = trace::recorded().last_step(|step| step.text.starts_with(words)) {
        trace::blame(step);
    }
}

/// The search so far: where it has been, and its trail if it keeps one.
pub fn search(referee: &Referee) -> Picture {
    let maze = referee.maze();
    let been = |cell: &Cell| referee.has_visited(*cell) && !referee.trail().contains(cell);
    let visited: Vec<Cell> = maze.cells().filter(been).collect();
    Picture::of(maze).with('*', "your trail", referee.trail()).with('o', "visited", &visited)
}

/// A path, or of a long one the few cells around `at`.
pub fn excerpt(path: &[Cell], at: usize) -> String {
    let (from, to) = (at.saturating_sub(3), path.len().min(at + 4));
    let mut cells: Vec<String> = path[from..to].iter().map(Cell::to_string).collect();
    if from > 0 {
        cells.insert(0, "…".into());
    }
    if to < path.len() {
        cells.push("…".into());
    }
    format!("[{}]", cells.join(", "))
}
