//! A long corridor takes a call for every cell, and the call stack overflows.
//!
//! Search depth first with no recursion. Keep the trail, from the start to where
//! you stand, on a stack: your own `Stack`, or a `Vec`. Take one step in each turn
//! of a loop. For the maze `E S .`:
//!
//! ```text
//! report              the stack after it
//! Visited((0, 1))     [(0, 1)]
//! Visited((0, 2))     [(0, 1), (0, 2)]
//! DeadEnd((0, 2))     [(0, 1)]
//! Visited((0, 0))     [(0, 1), (0, 0)]
//! ```
//!
//! `while let Some(&cell) = trail.peek() { ... }` loops until the stack is empty.
//! The `&` copies the cell out, so that you can still push and pop.

// Delete this line and the next when you have written the whole stage.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

use maze_kit::{Cell, Event, Maze};
use stack::vec_stack::Stack;

use crate::neighbours::neighbours;

/// Gives the same answer as `backtrack::solve`, and makes the same reports in the
/// same order, dead ends included.
pub fn solve(maze: &Maze, report: &mut dyn FnMut(Event)) -> Option<Vec<Cell>> {
    todo!()
}
