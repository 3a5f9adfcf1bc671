//! Backtracking finds a path. Breadth-first search finds a shortest one.
//!
//! Visit the start, then every cell one move away, then every cell two moves away,
//! until one is an exit. Cells wait their turn in a `VecDeque`, which is Python's
//! `deque`: `push_back` joins the queue, and `pop_front` gives an `Option`.
//!
//! There is no trail to read the path from, so note for each cell which cell it was
//! reached from. `maze.grid(None)` makes a grid for that:
//!
//! ```text
//! S . #     Some((0, 0))  Some((0, 0))  None
//! # . E     None          Some((0, 1))  Some((1, 1))
//! ```

use std::collections::VecDeque;

use maze_kit::{Cell, Event, Grid, Maze};

use crate::neighbours::neighbours;

/// The path from the start to `end`, with both ends. `came_from[cell]` is the cell
/// before `cell`, and the start is the one cell that came from itself.
///
/// Above, the path to `(1, 2)` is `[(0, 0), (0, 1), (1, 1), (1, 2)]`. A loop is best,
/// since a path can be very long. `end` has always been reached.
pub fn retrace(came_from: &Grid<Option<Cell>>, end: Cell) -> Vec<Cell> {
    // BEGIN SOLUTION
    let mut path = vec![end];
    let mut cell = end;
    while let Some(before) = came_from[cell]
        && before != cell
    {
        path.push(before);
        cell = before;
    }
    path.reverse();
    path
    // END SOLUTION
}

/// Any shortest path from the start to the nearest exit, or `None` if there is none.
///
/// Report `Event::Visited(cell)` as each cell leaves the queue, and no cell twice.
/// This search never backs out of a cell, so it reports no dead ends.
pub fn solve(maze: &Maze, report: &mut dyn FnMut(Event)) -> Option<Vec<Cell>> {
    // BEGIN SOLUTION
    let start = maze.start();
    let mut came_from = maze.grid(None);
    came_from[start] = Some(start);
    let mut queue = VecDeque::from([start]);

    while let Some(cell) = queue.pop_front() {
        report(Event::Visited(cell));
        if maze.is_exit(cell) {
            return Some(retrace(&came_from, cell));
        }
        for next in neighbours(maze, cell) {
            if came_from[next].is_none() {
                came_from[next] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    None
    // END SOLUTION
}
