//! Judges what a search hands back, and draws the cells at fault.

use check::{Diagnosis, Failure};
use sudoku_kit::referee::{self, Flaw};
use sudoku_kit::{BLANK, Cell, Grid};

const MISSING_UNDO: Diagnosis = Diagnosis::new(
    "missing undo",
    "All the calls share one grid. Erase each digit before you try the next or leave the loop, \
     or it will block later guesses. Only when `fill` says yes does a digit stay.",
);

const GIVEN_CHANGED: Diagnosis = Diagnosis::new(
    "given digit changed",
    "Write only in a cell that is blank, and erase only what this call wrote.",
);

const RULE_BROKEN: Diagnosis = Diagnosis::new(
    "rule broken",
    "`write` checks nothing. Try only the cell's `candidates`, on the grid as it is now.",
);

const LEFT_BLANK: Diagnosis = Diagnosis::new(
    "blank left in a solution",
    "A grid is solved only when no blank is left. See what the recursive call answers, \
     and do not erase a digit that belongs in the solution.",
);

/// The grid, with brackets round the `marked` cells.
pub fn picture(grid: &Grid, marked: &[Cell]) -> String {
    let line = |row: usize| {
        let square = |column: usize| {
            let at = Cell { row, column };
            let mark = if grid.get(at) == BLANK { ".".into() } else { grid.get(at).to_string() };
            let bar = if column == 3 || column == 6 { "|" } else { "" };
            if marked.contains(&at) { format!("{bar}[{mark}]") } else { format!("{bar} {mark} ") }
        };
        let rule = if row == 3 || row == 6 { "      ---------+---------+---------\n" } else { "" };
        format!("{rule}row {row} {}\n", (0..9).map(square).collect::<String>().trim_end())
    };
    (0..9).map(line).collect()
}

/// Only the first rows with a mark, to leave room for the calls.
pub fn excerpt(grid: &Grid, marked: &[Cell]) -> String {
    picture(grid, marked).split_inclusive('\n').filter(|line| line.contains('[')).take(3).collect()
}

/// Fails unless `answer` solves `puzzle`.
pub fn judge_solution(puzzle: &Grid, answer: &Grid) {
    let Some(flaw) = referee::flaw(puzzle, answer) else { return };
    let (diagnosis, marked) = match flaw {
        Flaw::GivenChanged(at) => (GIVEN_CHANGED, vec![at]),
        Flaw::Clash { cells, .. } => (RULE_BROKEN, cells.to_vec()),
        Flaw::StillBlank(at) => (LEFT_BLANK, vec![at]),
    };
    Failure::new(diagnosis)
        .expected("a full grid that keeps the givens and the rules")
        .got(format!("one where {flaw}"))
        .picture(excerpt(answer, &marked))
        .raise();
}

/// Fails unless the search left the puzzle as it was.
pub fn judge_tidiness(puzzle: &Grid, after: &Grid) {
    let changed: Vec<Cell> = referee::differences(puzzle, after).collect();
    let Some(&first) = changed.first() else { return };
    Failure::new(if puzzle.get(first) == BLANK { MISSING_UNDO } else { GIVEN_CHANGED })
        .expected("the grid left as it was")
        .got(format!("a change at {first}"))
        .picture(excerpt(after, &changed))
        .raise();
}
