use check::diagnosis::EXPONENTIAL;
use check::{Diagnosis, Failure, Trial, check, rstest};
use hanoi::many_pegs::{fewest_moves, solve};
use hanoi_kit::Peg;
use hanoi_kit::referee::{Board, Notation};

const ILLEGAL: Diagnosis = Diagnosis::new(
    "illegal move",
    "While disks are parked on a peg, the larger ones cannot use it. And the larger ones \
     do not start at 1: a call must know which disks it is moving.",
);

const NOT_FEWEST: Diagnosis = Diagnosis::new(
    "not the fewest moves",
    "Try every number of disks to park and take the cheapest. Parked disks travel twice, \
     with every peg; the rest travel once, with one peg fewer.",
);

const UNSOLVED: Diagnosis = Diagnosis::new(
    "not solved",
    "Every disk must end on the last peg. Look for a step that is missing.",
);

/// OEIS A007664, from 0 disks.
const FOUR_PEGS: [u64; 49] = [
    0, 1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161, 193, 225, 257, 289, 321, 385,
    449, 513, 577, 641, 705, 769, 897, 1025, 1153, 1281, 1409, 1537, 1665, 1793, 2049, 2305, 2561,
    2817, 3073, 3329, 3585, 3841, 4097, 4609, 5121, 5633,
];

/// OEIS A007665, from 0 disks.
const FIVE_PEGS: [u64; 50] = [
    0, 1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47, 55, 63, 71, 79, 87, 95, 103, 111, 127, 143, 159,
    175, 191, 207, 223, 239, 255, 271, 287, 303, 319, 335, 351, 383, 415, 447, 479, 511, 543, 575,
    607, 639, 671, 703, 735, 767, 799,
];

const THREE_PEGS: [u64; 7] = [0, 1, 3, 7, 15, 31, 63];

fn quickly(input: String) {
    Trial::new(input).within_calls(1_000_000).if_slow(EXPONENTIAL).begin();
}

pub fn judge_count(disks: u32, pegs: usize, fewest: u64) {
    quickly(format!("fewest_moves(disks={disks}, pegs={pegs})"));
    let got = fewest_moves(disks, pegs);
    if got != fewest {
        Failure::new(NOT_FEWEST).expected(fewest).got(got).raise();
    }
}

/// Any legal solution of the right length passes.
pub fn judge_solution(disks: u32, pegs: usize, fewest: u64) {
    quickly(format!("solve(disks={disks}, pegs={pegs})"));
    let (mut board, mut made) = (Board::new(Notation::Pegs(pegs), disks, Peg::A), 0);
    solve(disks, pegs, &mut |step| {
        made += 1;
        if let Err(foul) = board.play(step) {
            let failure = Failure::new(ILLEGAL).expected(format!("a legal move {made}")).got(foul);
            failure.picture(format!("with {board:#}")).raise();
        }
        if made > fewest {
            Failure::new(NOT_FEWEST).expected(format!("{fewest} moves")).got("more").raise();
        }
    });
    let goal = Peg(pegs - 1);
    if board.pile(goal).len() != disks as usize {
        Failure::new(UNSOLVED)
            .expected(format!("every disk on {goal}"))
            .got(format!("{board:#}"))
            .raise();
    }
}

#[rstest]
#[case::three_pegs(3, &THREE_PEGS)]
#[case::four_pegs(4, &FOUR_PEGS[..=10])]
#[case::five_pegs(5, &FIVE_PEGS[..=10])]
#[test_attr(check)]
fn counts_for_a_few_disks(#[case] pegs: usize, #[case] fewest: &[u64]) {
    (0..).zip(fewest).for_each(|(disks, &fewest)| judge_count(disks, pegs, fewest));
}

#[check]
fn counts_for_many_disks() {
    for disks in [16, 29, 48] {
        judge_count(disks, 4, FOUR_PEGS[disks as usize]);
        judge_count(disks, 5, FIVE_PEGS[disks as usize]);
    }
    judge_count(64, 3, u64::MAX);
}

#[rstest]
#[case::three_pegs(3, &THREE_PEGS[..=4])]
#[case::four_pegs(4, &FOUR_PEGS[..=8])]
#[case::five_pegs(5, &FIVE_PEGS[..=8])]
#[test_attr(check)]
fn solves_a_few_disks(#[case] pegs: usize, #[case] fewest: &[u64]) {
    (0..).zip(fewest).for_each(|(disks, &fewest)| judge_solution(disks, pegs, fewest));
}

#[check]
fn solves_many_disks() {
    let disks = check::rng().usize(16..=20);
    judge_solution(disks as u32, 4, FOUR_PEGS[disks]);
    judge_solution(disks as u32, 5, FIVE_PEGS[disks]);
    judge_solution(6, 7, 11);
}
