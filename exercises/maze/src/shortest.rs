//! Backtracking finds a path. Breadth-first search finds a shortest one.
//!
//! Visit the start, then every cell one move away, then every cell two moves away,
//! until one is an exit. Cells wait in a `VecDeque`, which is Python's `deque`:
//! `push_back` adds a cell to the queue, and `pop_front` takes one out, as an
//! `Option`.
//!
//! There is no trail to read the path from, so number each cell with the moves that
//! it took to get there. `maze.grid(UNREACHED)` makes a grid for that, full of a
//! number greater than any real one:
//!
//! ```text
//! S . #     0          1          UNREACHED
//! # . E     UNREACHED  2          3
//! ```

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use std::collections::VecDeque;

use maze_kit::{Cell, Event, Grid, Maze, UNREACHED};

use crate::neighbours::neighbours;

/// A path from the start to `end`, with both ends, along which `moves` counts 0, 1, 2
/// and so on. Above, the path to `(1, 2)` is `[(0, 0), (0, 1), (1, 1), (1, 2)]`.
///
/// `end` has a number. One of its neighbours has that number minus 1, and so on back to
/// the start. If several neighbours have the right number, take any of them.
pub fn retrace(maze: &Maze, moves: &Grid<u32>, end: Cell) -> Vec<Cell> {
    todo!()
}

/// Any shortest path from the start to the nearest exit, or `None` if there is none.
///
/// Report `Event::Visited(cell)` as each cell leaves the queue, and no cell twice.
/// This search never goes back, so it reports no dead ends.
pub fn solve(maze: &Maze, report: &mut dyn FnMut(Event)) -> Option<Vec<Cell>> {
    todo!()
}
