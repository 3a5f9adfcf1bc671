//! A cell leads to an exit if it is an exit, or if one of its neighbours does.
//!
//! Write a recursive solver. Try neighbours in the order that `neighbours` gives,
//! visit no cell twice, and stop at the first exit. Report each step as you take
//! it, as in `report(Event::Visited(cell))`. For the maze `E S .` the reports are:
//!
//! ```text
//! Visited((0, 1))
//! Visited((0, 2))
//! DeadEnd((0, 2))
//! Visited((0, 0))     and the answer is Some([(0, 1), (0, 0)])
//! ```
//!
//! The maze is only borrowed, so the marks go in a grid of your own:
//! `maze.grid(false)` makes one, and `visited[cell]` reads or sets a mark.

use maze_kit::{Cell, Event, Grid, Maze};
use trace::traced;

use crate::neighbours::neighbours;

/// Another name for a list of cells.
pub type Path = Vec<Cell>;

/// The path from `maze.start()` to an exit, with both ends, or `None` if there is none.
///
/// Make the grid and an empty path, and pass them to `explore` with `&mut`.
pub fn solve(maze: &Maze, report: &mut dyn FnMut(Event)) -> Option<Path> {
    // BEGIN SOLUTION
    let mut visited = maze.grid(false);
    let mut path = Vec::new();
    if explore(maze, maze.start(), &mut visited, &mut path, report) { Some(path) } else { None }
    // END SOLUTION
}

/// Whether an exit can be reached from `cell` through cells not yet visited. If so,
/// the cells of that way are added to `path`. If not, `path` is left as it was.
///
/// Report `Visited` when you visit a cell, including the start and the exit. Report
/// `DeadEnd` when every way from a cell has failed, even if that cell is the start.
/// `maze.is_exit(cell)` says whether a cell is an exit.
///
/// You may test a cell's mark before the call, or at the start of the call. A call on
/// a cell that is already visited must report nothing, and return `false`.
#[traced(cell)]
fn explore(
    maze: &Maze,
    cell: Cell,
    visited: &mut Grid<bool>,
    path: &mut Path,
    report: &mut dyn FnMut(Event),
) -> bool {
    // BEGIN SOLUTION
    visited[cell] = true;
    path.push(cell);
    report(Event::Visited(cell));
    if maze.is_exit(cell) {
        return true;
    }

    for next in neighbours(maze, cell) {
        if !visited[next] && explore(maze, next, visited, path, report) {
            return true;
        }
    }
    path.pop();
    report(Event::DeadEnd(cell));
    false
    // END SOLUTION
}
