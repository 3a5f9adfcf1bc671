use check::{Diagnosis, Failure, check};
use sudoku::fill::fill;
use sudoku_kit::referee::{self, Flaw};
use sudoku_kit::{Cell, Grid};
use trace::Counts;

use super::grids::{excerpt, judge_solution, judge_tidiness, run};
use super::puzzles::{self, Known};

const WRONG_ANSWER: Diagnosis = Diagnosis::new(
    "wrong yes or no",
    "`fill` answers `true` if every blank can be filled without breaking a rule, and `false` if \
     not. A grid with no blank is solved already.",
);

/// Hundreds of times what these puzzles take.
const MOST_TRIES: u64 = 100_000;

const IF_STOPPED: &str =
    "Backtracking fills one cell in each call, and tries each of its candidates once.";

pub fn judge((puzzle, count): &Known) -> Counts {
    check::trying(format!("fill({puzzle:#})"));
    let (answer, after) = run(puzzle, MOST_TRIES, IF_STOPPED, fill);
    let counts = trace::counts();
    if answer {
        blame_clash(&after);
    }
    if answer != (*count > 0) {
        wrong_answer(puzzle, answer, &after);
    } else if answer {
        judge_solution(puzzle, &after);
    } else {
        judge_tidiness(puzzle, &after);
    }
    counts
}

/// Marks the step that made a clash in the answer. A clash that was erased again is no fault.
fn blame_clash(answer: &Grid) {
    let Some(Flaw::Clash { digit, cells, .. }) = referee::clash(answer) else { return };
    let writes = cells.map(|cell| format!("{digit} at {cell}"));
    if let Some(step) = trace::recorded().last_step(|step| writes.contains(&step.text)) {
        trace::blame(step);
    }
}

fn wrong_answer(puzzle: &Grid, answer: bool, after: &Grid) -> ! {
    let blanks: Vec<Cell> = puzzle.blanks().collect();
    let expected = match blanks[..] {
        _ if answer => "false: there is no solution".into(),
        [] => "true: no cell is blank".into(),
        [at] => {
            let row: u8 = (0..9).map(|column| puzzle.get(Cell { column, ..at })).sum();
            format!("true: {} fits at {at}", (1..=9).sum::<u8>() - row)
        }
        _ => "true: there is a solution".into(),
    };
    let got = match (answer, referee::flaw(puzzle, after)) {
        (true, Some(flaw)) => format!("true, and a grid where {flaw}"),
        (false, None) => "false, and a solved grid".into(),
        _ => answer.to_string(),
    };
    Failure::new(WRONG_ANSWER).expected(expected).got(got).picture(excerpt(puzzle, &blanks)).raise()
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
    judge(&puzzles::small()[0]);
    puzzles::with_one_blank().for_each(|puzzle| _ = judge_solvable(puzzle));
    puzzles::small()[1..].iter().for_each(|known| _ = judge(known));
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
