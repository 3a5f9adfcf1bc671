use check::{Diagnosis, Failure, check};
use sudoku::fill::fill;
use sudoku_kit::{Grid, referee};
use trace::Counts;

use super::puzzles::{self, Known};
use super::umpire::{excerpt, judge_solution, judge_tidiness};

const GAVE_UP: Diagnosis = Diagnosis::new(
    "gave up too soon",
    "A grid with no blank is solved. For any other, answer `false` only after the loop, \
     when every candidate has been tried and has failed.",
);

const WANDERS: Diagnosis = Diagnosis::new(
    "searches on past a dead end",
    "Each call settles one cell. If no digit works there, return `false`: \
     do not move on to another cell.",
);

/// Hundreds of times what these puzzles take.
const MOST_TRIES: u64 = 100_000;

pub fn judge((puzzle, count): &Known) -> Counts {
    check::trying(format!("fill({puzzle:#})"));
    referee::show(puzzle);
    let mut after = puzzle.clone();
    let (answer, _) = referee::within(MOST_TRIES, || fill(&mut after));
    match answer {
        Some(true) => judge_solution(puzzle, &after),
        Some(false) => judge_tidiness(puzzle, &after),
        None => Failure::new(WANDERS)
            .expected(format!("far fewer than {MOST_TRIES} digits tried"))
            .got("more, so it was stopped")
            .raise(),
    }
    if answer == Some(false) && *count > 0 {
        Failure::new(GAVE_UP)
            .expected("true: there is a solution")
            .got(false)
            .picture(excerpt(puzzle, &puzzle.blanks().collect::<Vec<_>>()))
            .raise();
    }
    trace::counts()
}

pub fn judge_solvable(puzzle: Grid) -> Counts {
    judge(&(puzzle, 1))
}

/// The smaller puzzle has a wrong guess in it, so that it reaches every branch.
pub fn judge_shape() {
    check::recursive(judge(&puzzles::small()[5]), judge_solvable(puzzles::with_blanks(20)));
}

#[check]
fn fills_a_few_blanks_or_says_no() {
    puzzles::small().iter().for_each(|known| _ = judge(known));
}

#[check]
fn fills_larger_puzzles_or_says_no() {
    puzzles::large().iter().for_each(|known| _ = judge(known));
    [10, 20, 30].into_iter().for_each(|blanks| _ = judge_solvable(puzzles::with_blanks(blanks)));
}

#[check]
fn is_recursive() {
    judge_shape();
}
