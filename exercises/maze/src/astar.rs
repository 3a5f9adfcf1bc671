//! Breadth-first search spreads equally in all directions. A* prefers the direction
//! of the exit.
//!
//! The next cell to visit is always the waiting cell with the smallest total: its
//! moves from the start, plus an estimate of the moves that are still needed. Here
//! the totals are:
//!
//! ```text
//! . . S . E     6 4 2 2 2     so the two cells on the left are never visited
//! ```
//!
//! Cells wait in a `PriorityQueue`, which does the job of Python's `heapq`.
//! `PriorityQueue::new()` makes one. `queue.push(total, item)` adds an item of any
//! type, even a tuple. `queue.pop()` gives `Some(item)` for the smallest total, or
//! `None` if the queue is empty.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use maze_kit::{Cell, Event, Maze, PriorityQueue, UNREACHED};

use crate::neighbours::neighbours;
use crate::shortest::retrace;

/// The moves from `cell` to the nearest of `maze.exits()` if there were no walls:
/// the distance in rows plus the distance in columns. `(0, 3)` to `(2, 0)` gives 5.
///
/// `a.abs_diff(b)` is Python's `abs(a - b)`. It works even if `b` is greater than `a`.
pub fn estimate(maze: &Maze, cell: Cell) -> u32 {
    todo!()
}

/// Any shortest path from the start to the nearest exit, or `None` if there is none.
///
/// Report `Event::Visited(cell)` as each cell leaves the queue, and stop at an exit.
/// If totals are equal, take any of those cells. You may find a shorter way to a
/// waiting cell, so a cell may be in the queue twice. Visit it the first time that it
/// comes out, and skip it the second time.
pub fn solve(maze: &Maze, report: &mut dyn FnMut(Event)) -> Option<Vec<Cell>> {
    todo!()
}
