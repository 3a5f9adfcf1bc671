use check::{Diagnosis, Failure, Trial, check, rstest};
use hanoi::legend::{Moves, move_count, nth_move, towers_after};
use hanoi_kit::Spindle::{Left, Middle, Right};
use hanoi_kit::referee::{Board, Notation};
use hanoi_kit::{Move, Peg, Spindle};
use pretty_assertions::assert_eq;
use trace::Call;

use super::shortest::Shortest;
use super::towers::{drawn, piles_of};

const OFF_THE_PATH: Diagnosis = Diagnosis::new(
    "not on the shortest solution",
    "After k moves the towers hold every disk in a legal position. That position is k moves from \
     the start, and the remaining moves lead from it to the goal.",
);

/// Starts a trial that must not take a step for each move.
fn quickly(input: String) {
    Trial::new(input).within_calls(1_000_000).expecting(known_count).begin();
}

/// What a call of `move_count` should give.
fn known_count(call: &Call) -> Option<String> {
    let disks: u32 =
        call.argument(0).filter(|&disks| call.function == "move_count" && disks <= 64)?;
    Some(((1_u128 << disks) - 1).to_string())
}

fn spindles(Move { disk, from, to }: Move<Peg>) -> Move {
    Move { disk, from: Spindle::ALL[from.index()], to: Spindle::ALL[to.index()] }
}

fn judge_move(disks: u32, number: u64, expected: Option<Move>) {
    quickly(format!("nth_move({disks}, {number})"));
    assert_eq!(nth_move(disks, number), expected);
}

fn judge_position(disks: u32, made: u64, expected: Option<String>) {
    quickly(format!("towers_after({disks}, {made})"));
    assert_eq!(towers_after(disks, made).map(|towers| drawn(&piles_of(&towers))), expected);
}

/// Each position of a small puzzle, from the first to the last.
fn positions(disks: u32) -> impl Iterator<Item = (u64, Board)> {
    let next = move |board: &Board| {
        let mut board = board.clone();
        board.play(board.best_move(disks, Peg::C)?).ok().map(|()| board)
    };
    (0..).zip(std::iter::successors(Some(Board::new(Notation::Lecture, disks, Peg::A)), next))
}

/// Judges a position by its distance from both ends, and the next move by that position.
pub fn judge_random_moment(disks: u32) {
    let total = u64::MAX >> (64 - disks);
    let made = check::rng().u64(..total);
    quickly(format!("towers_after({disks}, {made})"));
    let piles = towers_after(disks, made).map(|towers| piles_of(&towers));
    let on_the_path = |board: &Board| {
        board.disks() == disks
            && board.distance(Peg::A) == made
            && board.distance(Peg::C) == total - made
    };
    let Some(board) = piles.as_ref().and_then(Board::of_piles).filter(on_the_path) else {
        Failure::new(OFF_THE_PATH)
            .expected(format!("the towers after {made} moves"))
            .got(piles.as_ref().map_or("None".into(), drawn))
            .raise();
    };
    judge_move(disks, made + 1, board.best_move(disks, Peg::C).map(spindles));
}

pub fn judge_iterator(disks: u32) {
    check::trying(format!("every move of Moves::new({disks})"));
    let mut shortest = Shortest::new(Notation::Lecture, disks, disks, Peg::A, Peg::C);
    Moves::new(disks).for_each(|step| shortest.see(step.into()));
    shortest.finish(Ok::<(), ()>(()));
}

#[rstest]
#[case::none(0, 0)]
#[case::one(1, 1)]
#[case::three(3, 7)]
#[case::twenty(20, 1_048_575)]
#[case::sixty_three(63, 9_223_372_036_854_775_807)]
#[case::the_legend(64, 18_446_744_073_709_551_615)]
#[test_attr(check)]
fn counts_the_moves(#[case] disks: u32, #[case] expected: u64) {
    quickly(format!("move_count({disks})"));
    assert_eq!(move_count(disks), expected);
}

#[check]
fn finds_each_move_of_a_small_puzzle() {
    for disks in 0..=4 {
        for (made, board) in positions(disks) {
            judge_move(disks, made + 1, board.best_move(disks, Peg::C).map(spindles));
        }
        [0, (1 << disks) + 1, u64::MAX].into_iter().for_each(|none| judge_move(disks, none, None));
    }
}

#[check]
fn finds_each_position_of_a_small_puzzle() {
    for disks in 0..=4 {
        for (made, board) in positions(disks) {
            judge_position(disks, made, Some(format!("{board:#}")));
        }
        judge_position(disks, 1 << disks, None);
        judge_position(disks, u64::MAX, None);
    }
}

#[check]
fn finds_a_move_of_the_legend() {
    // The disk moved at each step is OEIS A001511.
    for (number, disk) in (1..).zip([1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 5]) {
        quickly(format!("the disk of nth_move(64, {number})"));
        assert_eq!(nth_move(64, number).map(|step| step.disk), Some(disk));
    }
    judge_move(64, 1 << 63, Some(Move { disk: 64, from: Left, to: Right }));
    judge_move(64, u64::MAX, Some(Move { disk: 1, from: Middle, to: Right }));
}

#[check]
fn finds_any_moment_of_the_legend() {
    [5, 8, 20, 33, 63, 64].into_iter().for_each(judge_random_moment);
    quickly(format!("towers_after(64, {}), and the height of Right", u64::MAX));
    assert_eq!(towers_after(64, u64::MAX).map(|towers| towers.height(Right)), Some(64));
}

#[check]
fn yields_moves_lazily() {
    (0..=5).for_each(judge_iterator);
    quickly("the first 20 moves of Moves::new(64)".into());
    let mut shortest = Shortest::new(Notation::Lecture, 64, 64, Peg::A, Peg::C);
    Moves::new(64).take(20).for_each(|step| shortest.see(step.into()));
    if shortest.made < 20 {
        shortest.finish(Ok::<(), ()>(()));
    }
}
