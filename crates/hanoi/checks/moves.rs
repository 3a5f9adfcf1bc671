use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Failure, check, rstest};
use hanoi::moves::move_disk;
use hanoi_kit::Illegal::{self, EmptySpindle, LargerOnSmaller, SameSpindle};
use hanoi_kit::Spindle::{self, Left, Middle, Right};
use hanoi_kit::referee::Board;
use hanoi_kit::{Move, Peg};

use super::towers::{Piles, drawn, piles_of, random_piles, towers_of};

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
    "Check every rule with `top_disk` first, and only then `take` the disk.",
);

const NOT_MOVED: Diagnosis = Diagnosis::new(
    "disk not moved",
    "A legal move must `take` the disk off one spindle and `put` it on the other.",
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
    if piles_of(&towers) != after {
        let diagnosis = if expected.is_ok() { NOT_MOVED } else { HALF_DONE };
        Failure::new(diagnosis).expected(drawn(&after)).got(drawn(&piles_of(&towers))).raise();
    }
}

/// Tries each move from one spindle to another in a random position.
pub fn judge_random_position(disks: u32) {
    let piles = random_piles(disks);
    let top = |spindle: Spindle| piles[spindle.index()].last().copied();
    for [from, to, _] in super::umpire::JOBS.map(|jobs| jobs.map(|index| Spindle::ALL[index])) {
        let mut board = Board::of_piles(&piles).expect("a random position is legal");
        let expected = top(from).ok_or(EmptySpindle(from)).and_then(|disk| {
            let step = Move { disk, from, to };
            let refused = |_| LargerOnSmaller { disk, onto: top(to).unwrap_or_default() };
            board.play(Move::<Peg>::from(step)).map(|()| step).map_err(refused)
        });
        judge(&piles, from, to, expected);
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
    judge(&[vec![1], vec![], vec![]], Left, Left, Err(SameSpindle(Left)));
    judge(&[vec![1], vec![], vec![]], Right, Right, Err(SameSpindle(Right)));
}

#[check]
fn random_positions() {
    (1..=8).for_each(judge_random_position);
}
