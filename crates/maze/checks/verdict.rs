//! The failures that any solver can earn: a step against the rules, or an answer that is no path.

use check::{Diagnosis, Failure};
use maze_kit::referee::{Foul, Referee};
use maze_kit::{Cell, Event};

use super::picture::Picture;

pub const CIRCLES: Diagnosis = Diagnosis::new(
    "going in circles",
    "Nothing stops the search from coming back to a cell. Mark every cell, the start too, \
     before you go on from it, and never take one that is marked.",
);

pub const NOT_REPORTED: Diagnosis = Diagnosis::new(
    "step not reported",
    "The checks and the viewer see only what you report. Call `report(Event::Visited(cell))` \
     for each cell as you come to it, from the start to the exit.",
);

pub const GAVE_UP: Diagnosis = Diagnosis::new(
    "gave up early",
    "There was still a cell to try. When one neighbour fails, go on to the next, \
     and give up only when none is left.",
);

const THROUGH_A_WALL: Diagnosis = Diagnosis::new(
    "through a wall",
    "Step only to cells that `neighbours` gives: they are inside the maze, and open.",
);

const JUMP: Diagnosis = Diagnosis::new(
    "jump",
    "Each cell must be beside the one before. Look for a dead end that stays in the path, \
     or a cell that never gets into it.",
);

const BACKWARDS: Diagnosis = Diagnosis::new(
    "path backwards",
    "The cells were collected from the exit to the start. `path.reverse()` turns them round.",
);

const LOOSE_END: Diagnosis = Diagnosis::new(
    "path lacks an end",
    "A path begins with the start and ends with an exit. Where there is none, give `None`.",
);

const CELL_TWICE: Diagnosis = Diagnosis::new(
    "cell twice in the path",
    "Add each cell to the path in one place only, and take it off again if it is a dead end.",
);

const STRAY_DEAD_END: Diagnosis = Diagnosis::new(
    "wrong dead end",
    "A dead end is the cell at the end of the trail, reported once, when it has no neighbour \
     left to try. A search that keeps no trail reports none.",
);

/// The search so far: where it has been, and its trail if it keeps one.
pub fn search(referee: &Referee) -> Picture {
    let maze = referee.maze();
    let been = |cell: &Cell| referee.has_visited(*cell) && !referee.trail().contains(cell);
    let visited: Vec<Cell> = maze.cells().filter(been).collect();
    Picture::of(maze).with('*', "your trail", referee.trail()).with('o', "visited", &visited)
}

/// The failure for a report that breaks a rule.
pub fn foul_step(referee: &Referee, event: Event, foul: Foul) -> Failure {
    let diagnosis = match foul {
        Foul::Revisit(_) => CIRCLES,
        Foul::Wall(_) | Foul::Outside(_) => THROUGH_A_WALL,
        Foul::Jump { .. } => JUMP,
        Foul::NotThere(_) => STRAY_DEAD_END,
        Foul::NotFromStart(_) | Foul::ShortOfExit(_) | Foul::EmptyPath => NOT_REPORTED,
    };
    Failure::new(diagnosis)
        .got(format!("the search {foul}"))
        .picture(search(referee).at("the wrong step", event.cell()))
}

/// Fails unless the path leads from the start to an exit by legal moves.
pub fn judge_path(referee: &Referee, path: &[Cell]) {
    let Err((sound, foul)) = referee.finish(path) else { return };
    let maze = referee.maze();
    let diagnosis = match foul {
        Foul::NotFromStart(_) if path.last() == Some(&maze.start()) => BACKWARDS,
        Foul::Wall(_) | Foul::Outside(_) => THROUGH_A_WALL,
        Foul::Jump { .. } => JUMP,
        Foul::Revisit(_) => CELL_TWICE,
        _ => LOOSE_END,
    };
    let mut picture = Picture::of(maze).with('*', "your path", path);
    if let Some(&cell) = path.get(sound) {
        picture = picture.at("the wrong step", cell);
    }
    Failure::new(diagnosis)
        .expected(format!("a path from {} to an exit, one move at a time", maze.start()))
        .got(format!("a path that {foul}: {}", excerpt(path, sound)))
        .picture(picture)
        .raise()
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
