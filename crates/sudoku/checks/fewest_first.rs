use check::{Diagnosis, Failure, check};
use sudoku::candidates::candidates;
use sudoku::fewest_first::{solutions, tightest};
use sudoku_kit::{Cell, Grid, referee};

use super::grids::{judge_solution, judge_tidiness, picture, run};
use super::puzzles::{self, Known};

const NOT_A_BLANK: Diagnosis = Diagnosis::new(
    "no blank cell chosen",
    "`tightest` gives one of the blank cells, and `None` only if there are none. \
     A cell with nine candidates counts, and so does a cell with none.",
);

const NOT_TIGHTEST: Diagnosis = Diagnosis::new(
    "not the tightest cell",
    "`tightest` gives a blank cell with the fewest candidates, or one that has just one. \
     These counts come from your `candidates`.",
);

const TOO_FEW: Diagnosis = Diagnosis::new(
    "solutions missed",
    "The list holds every solution, up to `limit` of them. A full grid has one solution: itself.",
);

const TOO_MANY: Diagnosis =
    Diagnosis::new("limit passed", "The list never holds more than `limit` solutions.");

const REPEATED: Diagnosis =
    Diagnosis::new("one solution listed twice", "The list holds each solution once.");

/// Dozens of times what any of these puzzles takes.
const MOST_TRIES: u64 = 3_000;

pub fn judge_choice(grid: &Grid) {
    check::trying(format!("tightest({grid:#})"));
    referee::show(grid);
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

/// `if_stopped` is the advice for a search that takes too many tries.
fn judge_search((puzzle, count): &Known, limit: usize, if_stopped: &'static str) {
    check::trying(format!("solutions({puzzle:#}, {limit})"));
    let (answers, after) = run(puzzle, MOST_TRIES, if_stopped, |grid| solutions(grid, limit));
    judge_tidiness(puzzle, &after);
    answers.iter().for_each(|answer| judge_solution(puzzle, answer));

    let expected = limit.min(*count);
    let diagnosis = match answers.len() {
        length if (1..length).any(|i| answers[..i].contains(&answers[i])) => REPEATED,
        length if length < expected => TOO_FEW,
        length if length > expected => TOO_MANY,
        _ => return answers.iter().take(1).for_each(referee::show_solution),
    };
    Failure::new(diagnosis)
        .expected(format!("a list of {expected}, all different"))
        .got(format!("a list of {}", answers.len()))
        .raise();
}

pub fn judge(known: &Known, limit: usize) {
    let advice = "Each call fills the tightest cell, and tries each of its candidates once.";
    judge_search(known, limit, advice);
}

pub fn judge_order(no_guesses: Grid) {
    let advice = "At every step of this puzzle some cell has a single candidate, so a search that \
                  always fills the tightest cell writes just one digit for each blank.";
    judge_search(&(no_guesses, 1), 2, advice);
}

pub fn judge_stopping(limit: usize) {
    let advice = "This grid has more solutions than could ever be listed, so the search can end \
                  only by stopping when it has `limit` of them.";
    judge_search(&(Grid::default(), usize::MAX), limit, advice);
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
