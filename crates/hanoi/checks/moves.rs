use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Failure, check, rstest};
use hanoi::moves::move_disk;
use hanoi_kit::Illegal::{self, EmptySpindle, LargerOnSmaller, SameSpindle};
use hanoi_kit::Move;
use hanoi_kit::Spindle::{self, Left, Middle, Right};
use hanoi_kit::referee::Board;

use super::shortest::JOBS;
use super::towers::{Piles, all_piles, drawn, judge_piles, random_piles, towers_of};

const RULE_MISSING: Diagnosis = Diagnosis::new(
    "illegal move allowed",
    "The expected error names the rule that this move breaks.",
);

const TOO_STRICT: Diagnosis = Diagnosis::new(
    "legal move refused",
    "A disk may go onto an empty spindle, or onto any disk with a higher number.",
);

const HALF_DONE: Diagnosis = Diagnosis::new(
    "towers changed by a refused move",
    "The error is right, but a refused move must leave every disk where it was.",
);

const NOT_MOVED: Diagnosis = Diagnosis::new(
    "wrong towers after a move",
    "The answer is right, but afterwards that one disk must be off `from` and on top of `to`.",
);

fn judge(piles: &Piles, from: Spindle, to: Spindle, expected: Result<Move, Illegal>) {
    check::trying(format!("move_disk from {from:?} to {to:?}\nwith {}", drawn(piles)));
    let mut towers = towers_of(piles);
    let got = move_disk(&mut towers, from, to);
    if got != expected {
        let diagnosis = match (expected, got) {
            (Err(_), Ok(_)) => RULE_MISSING,
            (Ok(_), Err(_)) => TOO_STRICT,
            _ => WRONG_ANSWER,
        };
        Failure::new(diagnosis).expected(format!("{expected:?}")).got(format!("{got:?}")).raise();
    }

    let mut after = piles.clone();
    if let Ok(Move { disk, .. }) = expected {
        after[from.index()].pop();
        after[to.index()].push(disk);
    }
    judge_piles(&towers, &after, if expected.is_ok() { NOT_MOVED } else { HALF_DONE });
}

/// Tries each move from one spindle to another, and asks the referee which are legal.
pub fn judge_every_move(piles: &Piles) {
    let board = Board::of_piles(piles).expect("the position is legal");
    let is_legal = |step: Move| trace::aside(|| board.clone().play(step.into()).is_ok());
    let top = |spindle: Spindle| piles[spindle.index()].last().copied();
    for [from, to, _] in JOBS.map(|jobs| jobs.map(|index| Spindle::ALL[index])) {
        let expected = match top(from) {
            None => Err(EmptySpindle(from)),
            Some(disk) if is_legal(Move { disk, from, to }) => Ok(Move { disk, from, to }),
            Some(disk) => Err(LargerOnSmaller { disk, onto: top(to).unwrap_or_default() }),
        };
        judge(piles, from, to, expected);
    }
}

#[rstest]
#[case::onto_nothing([vec![1], vec![], vec![]], Left, Right, 1)]
#[case::onto_a_larger([vec![], vec![1], vec![2]], Middle, Right, 1)]
#[case::leaving_one([vec![1], vec![4], vec![3, 2]], Right, Middle, 2)]
#[test_attr(check)]
fn moves_the_top_disk(
    #[case] piles: Piles,
    #[case] from: Spindle,
    #[case] to: Spindle,
    #[case] disk: u32,
) {
    judge(&piles, from, to, Ok(Move { disk, from, to }));
}

#[check]
fn refuses_an_empty_spindle() {
    judge(&[vec![1], vec![], vec![]], Middle, Right, Err(EmptySpindle(Middle)));
    judge(&[vec![1], vec![], vec![]], Right, Left, Err(EmptySpindle(Right)));
}

#[check]
fn refuses_larger_on_smaller() {
    judge(&[vec![2], vec![], vec![1]], Left, Right, Err(LargerOnSmaller { disk: 2, onto: 1 }));
    judge(&[vec![4, 1], vec![3], vec![2]], Middle, Left, Err(LargerOnSmaller { disk: 3, onto: 1 }));
}

#[check]
fn refuses_the_same_spindle() {
    for piles in (1..=2).flat_map(all_piles) {
        for spindle in Spindle::ALL {
            judge(&piles, spindle, spindle, Err(SameSpindle(spindle)));
        }
    }
}

#[check]
fn random_positions() {
    (0..=3).flat_map(all_piles).for_each(|piles| judge_every_move(&piles));
    judge_every_move(&random_piles(8));
}
