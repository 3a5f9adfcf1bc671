use check::Rng;
use pretty_assertions::assert_eq;
use sudoku_kit::referee::{clash, flaw};
use sudoku_kit::{BLANK, Cell, Grid};
use sudoku_solution::candidates::candidates;
use sudoku_solution::fewest_first::solutions;
use sudoku_solution::fill::fill;

use crate::SOLUTION;

/// About half of a solved grid, and sometimes a wrong digit that breaks no rule.
fn random_puzzle(rng: &mut Rng) -> Grid {
    let solved: Grid = SOLUTION.parse().expect("a grid");
    let blanks = rng.u8(25..55);
    let mut puzzle =
        Grid::from_fn(|cell| if rng.u8(..100) < blanks { BLANK } else { solved.get(cell) });
    let is_open = |&cell: &Cell| candidates(&puzzle, cell).len() > 1;
    let open = puzzle.blanks().find(is_open);
    if let Some(cell) = open.filter(|_| rng.bool()) {
        let wrong = candidates(&puzzle, cell).into_iter().find(|&digit| digit != solved.get(cell));
        puzzle.write(cell, wrong.expect("one of two candidates is wrong"));
    }
    puzzle
}

/// Counts solutions in reading order, with no shortcut.
fn count(grid: &Grid) -> usize {
    let Some(cell) = grid.blanks().next() else { return 1 };
    let with = |digit| Grid::from_fn(|other| if other == cell { digit } else { grid.get(other) });
    candidates(grid, cell).into_iter().map(|digit| count(&with(digit))).sum()
}

#[test]
fn the_solvers_agree_on_random_puzzles() {
    let mut rng = Rng::with_seed(81);
    let mut kinds = [0; 3];
    for _ in 0..150 {
        let puzzle = random_puzzle(&mut rng);
        let (mut searched, mut filled) = (puzzle.clone(), puzzle.clone());
        let all = solutions(&mut searched, usize::MAX);
        assert_eq!(all.len(), count(&puzzle), "{puzzle:#}");
        assert!(all.iter().all(|answer| flaw(&puzzle, answer).is_none()), "{puzzle:#}");
        assert_eq!(searched, puzzle, "{puzzle:#}");

        assert_eq!(fill(&mut filled), !all.is_empty(), "{puzzle:#}");
        assert!(
            if all.is_empty() { filled == puzzle } else { all.contains(&filled) },
            "{puzzle:#}"
        );
        let limit = rng.usize(1..4);
        assert_eq!(solutions(&mut searched, limit), all[..limit.min(all.len())], "{puzzle:#}");
        kinds[all.len().min(2)] += 1;
    }
    assert!(kinds.iter().all(|&seen| seen >= 10), "with none, one and more: {kinds:?}");
}

#[test]
fn a_candidate_is_a_digit_that_the_referee_allows() {
    let mut rng = Rng::with_seed(9);
    for _ in 0..10 {
        let puzzle = random_puzzle(&mut rng);
        for (cell, digit) in puzzle.blanks().flat_map(|cell| (1..=9).map(move |d| (cell, d))) {
            let mut tried = puzzle.clone();
            tried.write(cell, digit);
            let allowed = clash(&tried).is_none();
            assert_eq!(candidates(&puzzle, cell).contains(digit), allowed, "{tried:#}");
        }
    }
}
