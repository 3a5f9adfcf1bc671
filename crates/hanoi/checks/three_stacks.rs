use check::{Failure, Trial, check, rstest};
use hanoi::three_stacks::{Stacks, solve};
use hanoi_kit::referee::{Board, Notation};
use hanoi_kit::{EmptyPeg, Move, Peg};
use insta::assert_snapshot;
use pretty_assertions::assert_eq;
use stack::vec_stack::Stack;
use trace::Counts;

use super::shortest::{JOBS, OUT_OF_STEP, Shortest, small_puzzles};

/// A fault in the student's `Stack` is not this topic's.
pub fn stack_must_work() {
    let trial = |input| Trial::new(input).blaming("stack/vec_stack").begin();
    trial("your Stack: push(1), push(2), to_string()");
    let mut stack = Stack::new();
    stack.push(1);
    stack.push(2);
    check::same_text("[1, 2]", &stack.to_string());
    trial("your Stack: push(1), push(2), pop(), pop(), pop()");
    assert_eq!([stack.pop(), stack.pop(), stack.pop()], [Some(2), Some(1), None]);
}

/// Starts a trial with `total` disks on `begin`, of which the top `disks` are to move.
pub fn set_up(total: u32, disks: u32, [begin, end, temp]: [Peg; 3]) -> (Stacks, Shortest) {
    stack_must_work();
    check::trying(format!("Stacks::new({total}), then shift() to pile the disks on {begin}"));
    let mut stacks = Stacks::new(total);
    if begin != Peg::A {
        let by = Peg(3 - begin.index());
        (0..total).for_each(|_| _ = stacks.shift(Peg::A, by));
        (0..total).for_each(|_| _ = stacks.shift(by, begin));
    }
    let position = drawn(&Board::new(Notation::Article, total, begin));
    check::same_text(&position, &stacks.to_string());

    let call = format!("solve(disks={disks}, begin={begin}, end={end}, temp={temp})");
    check::trying(format!("{call}\nwith {position}"));
    (stacks, Shortest::new(Notation::Article, total, disks, begin, end))
}

fn drawn(board: &Board) -> String {
    let [a, b, c] = [Peg::A, Peg::B, Peg::C].map(|peg| board.pile(peg));
    format!("A={a:?} B={b:?} C={c:?}")
}

/// The stacks must have followed the moves that were reported, and those must solve the puzzle.
pub fn judge_ending(stacks: &Stacks, shortest: &Shortest, result: Result<(), EmptyPeg>) {
    let (expected, got) = (drawn(&shortest.board), stacks.to_string());
    if result.is_ok() && got != expected {
        let expected = format!("{expected} (moves reported: {})", shortest.made);
        Failure::new(OUT_OF_STEP).expected(expected).got(got).raise();
    }
    shortest.finish(result);
}

pub fn judge(total: u32, disks: u32, jobs: [usize; 3]) -> Counts {
    let pegs @ [begin, end, temp] = jobs.map(Peg);
    let (mut stacks, mut shortest) = set_up(total, disks, pegs);
    let result = solve(&mut stacks, disks, begin, end, temp, &mut |step| shortest.see(step));
    let counts = trace::counts();
    judge_ending(&stacks, &shortest, result);
    counts
}

/// Asks for too many disks, so that the first move finds an empty peg, or a later one does.
pub fn judge_errors(solve: fn(&mut Stacks, u32, [Peg; 3]) -> Result<(), EmptyPeg>) {
    let pegs = [Peg::B, Peg::C, Peg::A];
    for (total, disks) in [(0, 1), (0, 2), (1, 2), (2, 3)] {
        let (mut stacks, _) = set_up(total, disks, pegs);
        assert_eq!(solve(&mut stacks, disks, pegs), Err(EmptyPeg(Peg::B)));
    }
}

#[rstest]
#[case::none(0, "A=[] B=[] C=[]")]
#[case::one(1, "A=[1] B=[] C=[]")]
#[case::three(3, "A=[1, 2, 3] B=[] C=[]")]
#[test_attr(check)]
fn starts_on_a(#[case] disks: u32, #[case] expected: &str) {
    stack_must_work();
    check::trying(format!("Stacks::new({disks}).to_string()"));
    check::same_text(expected, &Stacks::new(disks).to_string());
}

#[check]
fn shifts_the_top_disk() {
    stack_must_work();
    check::trying("Stacks::new(2)");
    let mut stacks = Stacks::new(2);
    for (from, to, disk, after) in [
        (Peg::A, Peg::B, Some(2), "A=[1] B=[2] C=[]"),
        (Peg::C, Peg::A, None, "A=[1] B=[2] C=[]"),
        (Peg::A, Peg::C, Some(1), "A=[] B=[2] C=[1]"),
        (Peg::B, Peg::C, Some(2), "A=[] B=[] C=[1, 2]"),
        (Peg::C, Peg::A, Some(2), "A=[2] B=[] C=[1]"),
        (Peg::C, Peg::A, Some(1), "A=[2, 1] B=[] C=[]"),
    ] {
        check::trying(format!("shift({from}, {to})\nwith {stacks}"));
        let expected = disk.map(|disk| Move { disk, from, to }).ok_or(EmptyPeg(from));
        assert_eq!(stacks.shift(from, to), expected);
        check::same_text(after, &stacks.to_string());
    }
}

#[check]
fn solves_small_puzzles() {
    (0..=4).for_each(|disks| _ = judge(disks, disks, JOBS[0]));

    check::trying("the article's three disks");
    let (mut stacks, mut text) = (Stacks::new(3), String::new());
    _ = solve(&mut stacks, 3, Peg::A, Peg::C, Peg::B, &mut |Move { disk, from, to }| {
        text += &format!("{disk} {from} {to}\n");
    });
    assert_snapshot!("article-moves-3", format!("{text}{stacks}"));
}

#[check]
fn solves_between_any_pegs() {
    for (total, disks, jobs) in small_puzzles() {
        judge(total, disks, jobs);
    }
    judge_errors(|stacks, disks, [begin, end, temp]| {
        solve(stacks, disks, begin, end, temp, &mut |_| {})
    });
}

#[check]
fn is_recursive() {
    check::recursive(judge(3, 3, JOBS[0]), judge(7, 7, JOBS[0]));
}
