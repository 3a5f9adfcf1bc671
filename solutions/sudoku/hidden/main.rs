//! The visible checks, and the grader's: the same judges on inputs drawn from its seed.

extern crate sudoku_solution as sudoku;

#[path = "../../../crates/sudoku/checks/main.rs"]
mod visible;

use visible::main;
use visible::puzzles::{self, Known};

/// Every puzzle of the table, in a new disguise.
fn other_puzzles() -> impl Iterator<Item = Known> {
    let table = puzzles::small().into_iter().chain(puzzles::large());
    table.map(|(puzzle, count)| (puzzles::disguised(&puzzle), count))
}

mod candidates {
    #[check::check]
    fn other_grids() {
        (10..=78).rev().step_by(2).for_each(crate::visible::candidates::judge_random_grid);
    }
}

mod fill {
    use crate::puzzles;
    use crate::visible::fill::{judge, judge_shape, judge_solvable};

    #[check::check]
    fn other_puzzles() {
        crate::other_puzzles().for_each(|known| _ = judge(&known));
        (5..=35).step_by(5).for_each(|blanks| _ = judge_solvable(puzzles::with_blanks(blanks)));
        judge_shape();
    }
}

mod fewest_first {
    use crate::puzzles;
    use crate::visible::fewest_first::{judge, judge_choice, judge_order, judge_stopping};

    #[check::check]
    fn other_choices() {
        crate::other_puzzles().for_each(|(grid, _)| judge_choice(&grid));
        (40..=80).step_by(2).for_each(|blanks| judge_choice(&puzzles::with_blanks(blanks)));
    }

    #[check::check]
    fn other_puzzles() {
        let mut rng = check::rng();
        for known in crate::other_puzzles() {
            judge(&known, 10);
            judge(&known, rng.usize(1..=known.1.max(1)));
        }
        judge_order(puzzles::disguised(&puzzles::no_guesses()));
        judge_stopping(rng.usize(3..=9));
    }
}
