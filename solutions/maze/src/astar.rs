//! Breadth-first search spreads every way alike. A* leans towards the exit.
//!
//! Always visit next the waiting cell with the least total: its moves from the start,
//! plus an estimate of the moves still to go. Here the totals are:
//!
//! ```text
//! . . S . E     6 4 2 2 2     so the two cells on the left are never visited
//! ```
//!
//! Cells wait in a `BinaryHeap`, which is Python's `heapq` but pops the greatest item.
//! `Reverse` turns that round, and tuples compare item by item:
//! `heap.push(Reverse((total, cell)))`, then
//! `while let Some(Reverse((total, cell))) = heap.pop() { ... }`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use maze_kit::{Cell, Event, Maze};

use crate::neighbours::neighbours;
use crate::shortest::retrace;

/// The moves from `cell` to the nearest of `maze.exits()` if there were no walls:
/// the rows between them plus the columns. From `(0, 3)` to `(2, 0)` that is 5.
///
/// `a.abs_diff(b)` is the gap between two `u32`, whichever is the greater.
pub fn estimate(maze: &Maze, cell: Cell) -> u32 {
    // BEGIN SOLUTION
    let mut least = u32::MAX;
    for exit in maze.exits() {
        least = least.min(cell.row.abs_diff(exit.row) + cell.column.abs_diff(exit.column));
    }
    least
    // END SOLUTION
}

/// Any shortest path from the start to the nearest exit, or `None` if there is none.
///
/// Report `Event::Visited(cell)` as each cell leaves the heap, and stop at an exit.
/// Break ties as you like. A shorter way to a waiting cell may turn up, and put it in
/// the heap twice: visit it the first time that it comes out, and skip it the second.
pub fn solve(maze: &Maze, report: &mut dyn FnMut(Event)) -> Option<Vec<Cell>> {
    // BEGIN SOLUTION
    let start = maze.start();
    let mut came_from = maze.grid(None);
    let mut fewest = maze.grid(u32::MAX);
    came_from[start] = Some(start);
    fewest[start] = 0;
    // Among equal totals, the cell that has come furthest goes first.
    let mut heap = BinaryHeap::from([(Reverse(estimate(maze, start)), 0, start)]);

    while let Some((_, moves, cell)) = heap.pop() {
        if moves > fewest[cell] {
            continue;
        }
        report(Event::Visited(cell));
        if maze.is_exit(cell) {
            return Some(retrace(&came_from, cell));
        }
        let moves = moves + 1;
        for next in neighbours(maze, cell) {
            if moves < fewest[next] {
                fewest[next] = moves;
                came_from[next] = Some(cell);
                heap.push((Reverse(moves + estimate(maze, next)), moves, next));
            }
        }
    }
    None
    // END SOLUTION
}
