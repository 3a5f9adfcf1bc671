//! What the checks and the program use to judge a search. The stages need none of
//! it.

use std::fmt::{self, Display};
use std::panic::{self, AssertUnwindSafe};

use trace::{Change, Look, Scene, Step, StepKind, Tile};

use crate::{BLANK, Cell, Grid};

/// Nine cells that must all differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Row,
    Column,
    Box,
}

/// What is wrong with a grid that was offered as a solution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    GivenChanged(Cell),
    Clash { digit: u8, unit: Unit, cells: [Cell; 2] },
    StillBlank(Cell),
}

/// The unit that two cells have in common, if there is one.
pub fn shared(a: Cell, b: Cell) -> Option<Unit> {
    match (a.row == b.row, a.column == b.column) {
        (true, _) => Some(Unit::Row),
        (_, true) => Some(Unit::Column),
        _ => (a.row / 3 == b.row / 3 && a.column / 3 == b.column / 3).then_some(Unit::Box),
    }
}

/// The first two equal digits that share a unit.
pub fn clash(grid: &Grid) -> Option<Flaw> {
    let mut places: [Vec<Cell>; 10] = Default::default();
    for later in Cell::all().filter(|&cell| grid.get(cell) != BLANK) {
        let digit = grid.get(later);
        for &earlier in &places[usize::from(digit)] {
            if let Some(unit) = shared(earlier, later) {
                return Some(Flaw::Clash { digit, unit, cells: [earlier, later] });
            }
        }
        places[usize::from(digit)].push(later);
    }
    None
}

/// Why `answer` does not solve `puzzle`, if it does not.
pub fn flaw(puzzle: &Grid, answer: &Grid) -> Option<Flaw> {
    let changed = differences(puzzle, answer).find(|&cell| puzzle.get(cell) != BLANK);
    (changed.map(Flaw::GivenChanged))
        .or_else(|| clash(answer))
        .or_else(|| answer.blanks().next().map(Flaw::StillBlank))
}

/// The cells in which two grids differ.
pub fn differences(a: &Grid, b: &Grid) -> impl Iterator<Item = Cell> {
    Cell::all().filter(|&cell| a.get(cell) != b.get(cell))
}

thread_local! {
    /// How many more digits may be written, on any grid.
    static ALLOWANCE: std::cell::Cell<u64> = const { std::cell::Cell::new(u64::MAX) };
}

/// What a search is unwound with, when its allowance is spent.
struct Spent;

/// Runs a search, and tells how many digits it wrote. It is stopped, with no answer,
/// if it tries to write more than `most`.
pub fn within<T>(most: u64, search: impl FnOnce() -> T) -> (Option<T>, u64) {
    ALLOWANCE.set(most);
    let result = panic::catch_unwind(AssertUnwindSafe(search));
    let written = most - ALLOWANCE.replace(u64::MAX);
    match result {
        Ok(answer) => (Some(answer), written),
        Err(cause) if cause.is::<Spent>() => (None, written),
        Err(cause) => panic::resume_unwind(cause),
    }
}

pub(crate) fn note_digit() {
    match ALLOWANCE.get() {
        0 => panic::resume_unwind(Box::new(Spent)),
        left => ALLOWANCE.set(left - 1),
    }
}

thread_local! {
    /// The grid as a trace now shows it.
    static SHOWN: std::cell::Cell<Grid> = Default::default();
}

/// Tells a trace which puzzle the steps to come start from.
pub fn show(puzzle: &Grid) {
    trace::scene(|| {
        SHOWN.set(puzzle.clone());
        let tiles = Cell::all().map(|cell| tile(puzzle.get(cell), Look::Given)).collect();
        Scene::Grid { columns: 9, block: Some(3), tiles }
    });
}

/// Ends a trace on a solution, which a search for more of them has erased again.
pub fn show_solution(solution: &Grid) {
    trace::step(|| showing(solution, Step::new(StepKind::Made, "the first solution found")));
}

/// The step at `cell` after which a trace shows `grid`.
pub(crate) fn painting(kind: StepKind, cell: Cell, grid: &Grid) -> Step {
    let digit = grid.get(cell);
    let text = if digit == BLANK { format!("erase {cell}") } else { format!("{digit} at {cell}") };
    showing(grid, Step::new(kind, text))
}

/// Adds to a step whatever it takes to show `grid`. That may be many cells, because a search
/// that writes on copies erases nothing.
fn showing(grid: &Grid, step: Step) -> Step {
    let shown = SHOWN.replace(grid.clone());
    (Cell::all().enumerate())
        .filter(|&(_, cell)| shown.get(cell) != grid.get(cell))
        .map(|(index, cell)| Change::Paint { index, tile: tile(grid.get(cell), Look::Chosen) })
        .fold(step, Step::with)
}

fn tile(digit: u8, look: Look) -> Tile {
    match digit {
        BLANK => Tile { mark: None, look: Look::Empty },
        _ => Tile { mark: Some(char::from(b'0' + digit)), look },
    }
}

impl Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        })
    }
}

impl Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::GivenChanged(cell) => write!(f, "the given digit at {cell} has changed"),
            Self::Clash { digit, unit, cells: [a, b] } => {
                write!(f, "{digit} is twice in one {unit}, at {a} and at {b}")
            }
            Self::StillBlank(cell) => write!(f, "{cell} is still blank"),
        }
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use trace::{Event, Limits};

    use super::*;

    #[test]
    fn a_digit_on_a_fresh_copy_wipes_the_digit_on_the_last() {
        let limits = Limits::default();
        let (_, recording) = trace::record(limits, || {
            let grid = Grid::default();
            show(&grid);
            grid.clone().write(Cell { row: 0, column: 0 }, 4);
            grid.clone().write(Cell { row: 1, column: 0 }, 5);
        });
        let paint = |index, digit| Change::Paint { index, tile: tile(digit, Look::Chosen) };
        let second = Step::new(StepKind::Made, "5 at row 1, column 0");
        assert_eq!(
            recording.events[1],
            Event::Step(second.with(paint(0, BLANK)).with(paint(9, 5)))
        );
    }
}
