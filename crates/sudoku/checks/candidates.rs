use check::{Diagnosis, Failure, check};
use sudoku::candidates::{box_corner, candidates};
use sudoku_kit::referee::{Unit, shared};
use sudoku_kit::{BLANK, Cell, Grid};

use super::puzzles;
use super::umpire::picture;

const WRONG_CORNER: Diagnosis = Diagnosis::new(
    "wrong corner",
    "A box starts at row 0, 3 or 6, and at column 0, 3 or 6: the nearest that is not past the cell.",
);

const ROW_MISSED: Diagnosis = Diagnosis::new(
    "row not searched",
    "Look at all nine cells of the row: `row` stays the same, and `column` runs through `0..9`.",
);

const COLUMN_MISSED: Diagnosis = Diagnosis::new(
    "column not searched",
    "Look at all nine cells of the column: `column` stays the same, and `row` runs through `0..9`.",
);

const BOX_MISSED: Diagnosis = Diagnosis::new(
    "box not searched",
    "Look at all nine cells of the box: three rows down and three columns across from its corner.",
);

const RULED_OUT: Diagnosis = Diagnosis::new(
    "free digit ruled out",
    "Only the cell's own row, column and box count. See that row and column have not changed \
     places, and that you return the digits that are left, not those that you saw.",
);

pub fn judge_corner(at: Cell) {
    check::trying(format!("box_corner({at:?})"));
    let got = box_corner(at);
    let start = [0, 0, 0, 3, 3, 3, 6, 6, 6];
    let expected = Cell { row: start[at.row], column: start[at.column] };
    if got != expected {
        Failure::new(WRONG_CORNER).expected(expected).got(got).raise();
    }
}

/// A digit must be missing just when some cell that holds it can be named as the reason.
pub fn judge(grid: &Grid, at: Cell) {
    check::trying(format!("candidates(grid, {at:?})"));
    let got = candidates(grid, at);
    let mut reasons = [None; 10];
    for other in Cell::all().filter(|&other| grid.get(other) != BLANK) {
        if let Some(unit) = shared(at, other) {
            reasons[usize::from(grid.get(other))] = Some((other, unit));
        }
    }
    for digit in 1..=9 {
        let (diagnosis, expected, other) = match (reasons[usize::from(digit)], got.contains(digit))
        {
            (Some((other, unit)), true) => {
                let diagnosis = match unit {
                    Unit::Row => ROW_MISSED,
                    Unit::Column => COLUMN_MISSED,
                    Unit::Box => BOX_MISSED,
                };
                (diagnosis, format!("no {digit}, since the {unit} has one"), other)
            }
            (None, false) => (RULED_OUT, format!("a set with {digit}, which nothing forbids"), at),
            _ => continue,
        };
        let failure = Failure::new(diagnosis).expected(expected).got(format!("{got:?}"));
        failure.picture(picture(grid, &[at, other])).raise();
    }
}

/// Judges a few cells of a random grid with so many blanks.
pub fn judge_random_grid(blanks: usize) {
    let grid = puzzles::with_blanks(blanks);
    for at in check::rng().choose_multiple(grid.blanks(), 6) {
        judge(&grid, at);
    }
}

#[check]
fn finds_the_corner_of_each_box() {
    Cell::all().for_each(judge_corner);
}

#[check]
fn sees_one_digit_wherever_it_is() {
    let at = Cell { row: 4, column: 6 };
    judge(&Grid::default(), at);
    for (place, digit) in Cell::all().filter(|&place| place != at).zip((1..=9).cycle()) {
        judge(&Grid::from_fn(|other| if other == place { digit } else { BLANK }), at);
    }
}

#[check]
fn crosses_out_many_digits() {
    [75, 65, 55, 45, 30, 6].into_iter().for_each(judge_random_grid);
}
