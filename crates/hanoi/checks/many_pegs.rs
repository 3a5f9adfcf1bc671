use check::{Diagnosis, Failure, Trial, check, rstest};
use hanoi::many_pegs::{fewest_moves, solve};
use hanoi_kit::Peg;
use hanoi_kit::referee::{Board, Notation};
use pretty_assertions::assert_eq;
use trace::Call;

const ILLEGAL: Diagnosis = Diagnosis::new(
    "illegal move",
    "A move takes the top disk of one peg to another, and never onto a smaller disk. \
     The smallest disk of the whole tower is 1.",
);

const TOO_MANY: Diagnosis = Diagnosis::new(
    "too many moves",
    "The moves are legal, but the method needs fewer moves if it parks the best number of disks.",
);

const UNSOLVED: Diagnosis =
    Diagnosis::new("not solved", "The moves reported must bring every disk to the last peg.");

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
    Trial::new(input).within_calls(1_000_000).expecting(known_count).begin();
}

/// What a call of `fewest_moves` should give, if it is in the tables.
fn known_count(call: &Call) -> Option<String> {
    let disks: usize = call.argument(0).filter(|_| call.function == "fewest_moves")?;
    let pegs: usize = call.argument(1)?;
    let tables = [&THREE_PEGS[..], &FOUR_PEGS, &FIVE_PEGS];
    Some(tables.get(pegs.checked_sub(3)?)?.get(disks)?.to_string())
}

pub fn judge_count(disks: u32, pegs: usize, fewest: u64) {
    quickly(format!("fewest_moves(disks={disks}, pegs={pegs})"));
    assert_eq!(fewest_moves(disks, pegs), fewest);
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
            Failure::new(TOO_MANY).expected(format!("{fewest} moves")).got("more").raise();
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
    judge_count(8, 6, 21);
    judge_count(5, 100, 9);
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
