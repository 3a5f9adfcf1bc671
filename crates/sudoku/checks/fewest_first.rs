use check::{Diagnosis, Failure, Trial, check};
use sudoku::candidates::candidates;
use sudoku::fewest_first::{solutions, tightest};
use sudoku_kit::{Cell, Grid, referee};

use super::puzzles::{self, Known};
use super::umpire::{judge_solution, judge_tidiness, picture};

const NOT_A_BLANK: Diagnosis = Diagnosis::new(
    "no blank cell chosen",
    "Choose among the blank cells, and give `None` only if there are none. \
     A cell with nine candidates counts, and so does a cell with none.",
);

const NOT_TIGHTEST: Diagnosis = Diagnosis::new(
    "not the tightest cell",
    "Remember the smallest count so far along with its cell, and change both together. \
     No candidates at all is the fewest: that dead end is best found at once.",
);

const TOO_FEW: Diagnosis = Diagnosis::new(
    "solutions missed",
    "A full grid is one solution. Otherwise add up what all the candidates lead to: \
     do not stop at the first that works, unless you have `limit` solutions.",
);

const TOO_MANY: Diagnosis = Diagnosis::new(
    "limit passed",
    "Ask each recursive call only for as many solutions as you still lack, \
     and leave the loop when you lack none.",
);

const REPEATED: Diagnosis = Diagnosis::new(
    "one solution found twice",
    "Each call tries the digits of one cell. If it tries other cells too, \
     the same grid is reached in several orders.",
);

const NEEDLESS_GUESSES: Diagnosis = Diagnosis::new(
    "guesses where none is needed",
    "At every step of this puzzle some cell has a single candidate. \
     Ask `tightest` afresh in each call, and fill that cell.",
);

const SEARCHES_ON: Diagnosis = Diagnosis::new(
    "searches on past the limit",
    "This grid has more solutions than could ever be listed. Stop the search when you have \
     `limit` of them: it is too late to cut the list afterwards.",
);

/// Dozens of times what any of these puzzles takes.
const MOST_TRIES: u64 = 3_000;

pub fn judge_choice(grid: &Grid) {
    check::trying(format!("tightest({grid:#})"));
    let got = tightest(grid);
    let sizes: Vec<(Cell, usize)> =
        grid.blanks().map(|at| (at, candidates(grid, at).len())).collect();
    let chosen = sizes.iter().find(|&&(at, _)| Some(at) == got);
    let better = sizes.iter().find(|&&(_, size)| chosen.is_none_or(|chosen| size < chosen.1));
    let diagnosis = match (chosen, better) {
        (Some((_, 1)), _) | (Some(_), None) => return,
        (None, None) if got.is_none() => return,
        (Some(_), Some(_)) => NOT_TIGHTEST,
        (None, _) => NOT_A_BLANK,
    };
    let describe = |&(at, size): &(Cell, usize)| format!("{at} (candidates: {size})");
    let marked: Vec<Cell> = got.into_iter().chain(better.map(|&(at, _)| at)).collect();
    Failure::new(diagnosis)
        .expected(better.map_or("None".into(), |it| format!("no worse than {}", describe(it))))
        .got(chosen.map_or(format!("{got:?}"), describe))
        .picture(picture(grid, &marked))
        .raise();
}

/// `if_slow` is the diagnosis for a search that takes too many tries.
fn judge_search((puzzle, count): &Known, limit: usize, if_slow: Diagnosis) {
    Trial::new(format!("solutions({puzzle:#}, {limit})")).if_slow(if_slow.clone()).begin();
    referee::show(puzzle);
    let mut after = puzzle.clone();
    let Some(answers) = referee::within(MOST_TRIES, || solutions(&mut after, limit)).0 else {
        Failure::new(if_slow)
            .expected(format!("far fewer than {MOST_TRIES} digits tried"))
            .got("more, so it was stopped")
            .raise();
    };
    judge_tidiness(puzzle, &after);
    answers.iter().for_each(|answer| judge_solution(puzzle, answer));

    let expected = limit.min(*count);
    let diagnosis = match answers.len() {
        length if (1..length).any(|i| answers[..i].contains(&answers[i])) => REPEATED,
        length if length < expected => TOO_FEW,
        length if length > expected => TOO_MANY,
        _ => return,
    };
    Failure::new(diagnosis)
        .expected(format!("a list of {expected}, with no two alike"))
        .got(format!("a list of {}", answers.len()))
        .raise();
}

pub fn judge(known: &Known, limit: usize) {
    judge_search(known, limit, check::diagnosis::EXPONENTIAL);
}

pub fn judge_order(no_guesses: Grid) {
    judge_search(&(no_guesses, 1), 2, NEEDLESS_GUESSES);
}

pub fn judge_stopping(limit: usize) {
    judge_search(&(Grid::default(), usize::MAX), limit, SEARCHES_ON);
}

#[check]
fn finds_the_tightest_cell() {
    puzzles::small().iter().for_each(|(grid, _)| judge_choice(grid));
    [40, 50, 55, 60, 65, 70, 75, 81].map(puzzles::with_blanks).iter().for_each(judge_choice);
}

#[check]
fn finds_every_solution() {
    puzzles::small().iter().chain(&puzzles::large()).for_each(|known| judge(known, 10));
}

#[check]
fn stops_at_the_limit() {
    for (known, limit) in [(&puzzles::small()[7], 1), (&puzzles::large()[0], 2)] {
        judge(known, limit);
    }
    let seven = &puzzles::large()[2];
    (2..=6).for_each(|limit| judge(seven, limit));
    judge_stopping(2);
}

#[check]
fn takes_the_tightest_cell_first() {
    judge(&puzzles::small()[3], 2);
    judge_order(puzzles::no_guesses());
}
