use check::{Diagnosis, Failure, check};
use pretty_assertions::assert_eq;
use sudoku::candidates::{box_corner, candidates};
use sudoku_kit::referee::{shared, show};
use sudoku_kit::{BLANK, Cell, Digits, Grid};

use super::grids::picture;
use super::puzzles;

const KEPT: Diagnosis = Diagnosis::new(
    "taken digit kept",
    "A digit is not a candidate if it is in any of the nine cells of the row, the column or the \
     box.",
);

const RULED_OUT: Diagnosis = Diagnosis::new(
    "free digit left out",
    "Every digit that is not in the cell's own row, column or box is a candidate.",
);

/// A digit must be missing just when some cell that holds it can be named as the reason.
/// `givens` are the cells of `grid` that hold one.
fn judge(grid: &Grid, givens: &[Cell], at: Cell) {
    check::trying(format!("candidates(grid, {at:?})"));
    show(grid);
    let got = candidates(grid, at);
    let mut reasons = [None; 10];
    for &other in givens {
        if let Some(unit) = shared(at, other) {
            reasons[usize::from(grid.get(other))] = Some((other, unit));
        }
    }
    let expected: Digits = (1..=9).filter(|&digit| reasons[usize::from(digit)].is_none()).collect();
    let Some(digit) = (1..=9).find(|&digit| got.contains(digit) != expected.contains(digit)) else {
        return;
    };
    let (diagnosis, remark, other) = match reasons[usize::from(digit)] {
        Some((other, unit)) => (KEPT, format!("but the {unit} has {digit}, at {other}"), other),
        None => (RULED_OUT, format!("without {digit}"), at),
    };
    Failure::new(diagnosis)
        .expected(format!("{expected:?}"))
        .got(format!("{got:?}, {remark}"))
        .picture(picture(grid, &[at, other]))
        .raise();
}

/// Judges a few cells of a random grid with so many blanks.
pub fn judge_random_grid(blanks: usize) {
    let grid = puzzles::with_blanks(blanks);
    let givens: Vec<Cell> = Cell::all().filter(|&cell| grid.get(cell) != BLANK).collect();
    for at in check::rng().choose_multiple(grid.blanks(), 6) {
        judge(&grid, &givens, at);
    }
}

#[check]
fn finds_the_corner_of_each_box() {
    let start = [0, 0, 0, 3, 3, 3, 6, 6, 6];
    for at in Cell::all() {
        check::trying(format!("box_corner({at:?})"));
        assert_eq!(box_corner(at), Cell { row: start[at.row], column: start[at.column] });
    }
}

#[check]
fn sees_one_digit_wherever_it_is() {
    let at = Cell { row: 4, column: 6 };
    judge(&Grid::default(), &[], at);
    for (place, digit) in Cell::all().filter(|&place| place != at).zip((1..=9).cycle()) {
        judge(&Grid::from_fn(|other| if other == place { digit } else { BLANK }), &[place], at);
    }
}

#[check]
fn crosses_out_many_digits() {
    // Nine different digits, on each diagonal in turn: each cell is asked about nearly all others.
    for shift in 0..9 {
        let givens: Vec<Cell> = (0..9).map(|row| Cell { row, column: (row + shift) % 9 }).collect();
        let grid = Grid::from_fn(|at| if at == givens[at.row] { at.row as u8 + 1 } else { BLANK });
        grid.blanks().for_each(|at| judge(&grid, &givens, at));
    }
    [75, 65, 55, 45, 30, 6].into_iter().for_each(judge_random_grid);
}
