//! Runs a search, judges the grids that it hands back, and draws the cells at fault.

use check::{Diagnosis, Failure};
use sudoku_kit::referee::{self, Flaw};
use sudoku_kit::{BLANK, Cell, Grid};

const NOT_A_SOLUTION: Diagnosis = Diagnosis::new(
    "not a solution",
    "A solution keeps every given digit, has no blank, and has no digit twice in a row, a \
     column or a box.",
);

const NOT_RESTORED: Diagnosis = Diagnosis::new(
    "grid left changed",
    "Unless `fill` answers `true`, a search leaves the grid as it found it: each blank is blank \
     again, and each given digit is still there.",
);

/// What a search of `puzzle` answers, and the grid that it leaves. It fails, with `advice`,
/// if it writes more than `most` digits.
pub fn run<T>(
    puzzle: &Grid,
    most: u64,
    advice: &'static str,
    search: impl FnOnce(&mut Grid) -> T,
) -> (T, Grid) {
    referee::show(puzzle);
    let mut after = puzzle.clone();
    let Some(answer) = referee::within(most, || search(&mut after)).0 else {
        Failure::new(Diagnosis::new("too many tries", advice))
            .expected(format!("far fewer than {most} digits written"))
            .got("more, so it was stopped")
            .raise();
    };
    (answer, after)
}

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
    let marked = match flaw {
        Flaw::GivenChanged(at) | Flaw::StillBlank(at) => vec![at],
        Flaw::Clash { cells, .. } => cells.to_vec(),
    };
    Failure::new(NOT_A_SOLUTION)
        .expected("a full grid that keeps the givens and the rules")
        .got(format!("one where {flaw}"))
        .picture(excerpt(answer, &marked))
        .raise();
}

/// Fails unless the search left the puzzle as it was.
pub fn judge_tidiness(puzzle: &Grid, after: &Grid) {
    let changed: Vec<Cell> = referee::differences(puzzle, after).collect();
    let Some(&first) = changed.first() else { return };
    let holding = |grid: &Grid| match grid.get(first) {
        BLANK => format!("a blank at {first}"),
        digit => format!("{digit} at {first}"),
    };
    Failure::new(NOT_RESTORED)
        .expected(format!("{}, as before the search", holding(puzzle)))
        .got(holding(after))
        .picture(excerpt(after, &changed))
        .raise();
}
