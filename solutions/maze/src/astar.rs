//! Breadth-first search spreads every way alike. A* leans towards the exit.
//!
//! Always visit next the waiting cell with the least total: its moves from the start,
//! plus an estimate of the moves still to go. Here the totals are:
//!
//! ```text
//! . . S . E     6 4 2 2 2     so the two cells on the left are never visited
//! ```
//!
//! Cells wait in a `PriorityQueue`, which does the job of Python's `heapq`.
//! `PriorityQueue::new()` makes one, `queue.push(total, item)` adds any item, a tuple
//! too, and `queue.pop()` gives `Some` item of the least total until none is left.

use maze_kit::{Cell, Event, Maze, PriorityQueue, UNREACHED};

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
        let gap = cell.row.abs_diff(exit.row) + cell.column.abs_diff(exit.column);
        least = least.min(gap);
    }
    least
    // END SOLUTION
}

/// Any shortest path from the start to the nearest exit, or `None` if there is none.
///
/// Report `Event::Visited(cell)` as each cell leaves the queue, and stop at an exit.
/// Break ties as you like. A shorter way to a waiting cell may turn up, and put it in
/// the queue twice: visit it the first time that it comes out, and skip it the second.
pub fn solve(maze: &Maze, report: &mut dyn FnMut(Event)) -> Option<Vec<Cell>> {
    // BEGIN SOLUTION
    let mut moves = maze.grid(UNREACHED);
    let mut visited = maze.grid(false);
    let mut queue = PriorityQueue::new();
    moves[maze.start()] = 0;
    queue.push(estimate(maze, maze.start()), maze.start());

    while let Some(cell) = queue.pop() {
        if visited[cell] {
            continue;
        }
        visited[cell] = true;
        report(Event::Visited(cell));
        if maze.is_exit(cell) {
            return Some(retrace(maze, &moves, cell));
        }
        for next in neighbours(maze, cell) {
            if moves[cell] + 1 < moves[next] {
                moves[next] = moves[cell] + 1;
                queue.push(moves[next] + estimate(maze, next), next);
            }
        }
    }
    None
    // END SOLUTION
}
