//! The types that the `maze` stages are given, a reader of maze files, referees,
//! and the program.
//!
//! A cell is a row and then a column, both counted from 0 at the top left.

mod grid;
mod maze;
mod priority;
#[cfg(feature = "cli")]
pub mod program;
pub mod read;
pub mod referee;
pub mod site;

pub use fastrand::Rng;
pub use grid::{Cell, Grid};
pub use maze::{LONGEST_SIDE, Maze};
pub use priority::PriorityQueue;
pub use referee::Style;

/// The number of moves for a cell that has not been reached. It is more than any path takes.
pub const UNREACHED: u32 = 1_000_000_000;

/// A list of up to four cells. Use it as you would a `Vec`: `new`, `push`, `collect`, `for`.
pub type Neighbours = arrayvec::ArrayVec<Cell, 4>;

/// What a solver reports as it searches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The search has come to this cell.
    Visited(Cell),
    /// Every way from this cell has failed, so the search goes back.
    DeadEnd(Cell),
}

/// The `solve` of any stage: a path from the start to an exit, if there is one.
pub type Solver = fn(&Maze, &mut dyn FnMut(Event)) -> Option<Vec<Cell>>;

impl Event {
    pub fn cell(self) -> Cell {
        let (Self::Visited(cell) | Self::DeadEnd(cell)) = self;
        cell
    }
}

/// For `cargo course try`: solves a maze such as `"S../E##"`, and draws what is reported.
pub fn draw(solve: Solver, rows: &str, style: Style) -> Option<Vec<Cell>> {
    let reading = read::read(&rows.replace('/', "\n"), &read::Options::default());
    let maze = reading.unwrap_or_else(|error| panic!("{error}")).maze;
    let mut referee = referee::Referee::new(&maze, style);
    solve(&maze, &mut |event| _ = referee.see(event)).inspect(|path| _ = referee.finish(path))
}
