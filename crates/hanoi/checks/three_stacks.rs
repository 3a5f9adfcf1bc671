use check::{Diagnosis, Failure, Trial, check, rstest};
use hanoi::three_stacks::{Stacks, solve};
use hanoi_kit::referee::Notation;
use hanoi_kit::{EmptyPeg, Move, Peg};
use stack::vec_stack::Stack;
use trace::Counts;

use super::umpire::{JOBS, Umpire};

const NUMBERING: Diagnosis = Diagnosis::new(
    "the lecture's numbering",
    "In this stage the largest disk is 1, so it is pushed first and the highest number is on top.",
);

/// A fault in the student's `Stack` is not this topic's.
pub fn stack_must_work() {
    let trial = |input| Trial::new(input).blaming("stack/vec_stack").begin();
    trial("your Stack: push(1), push(2), to_string()");
    let mut stack = Stack::new();
    stack.push(1);
    stack.push(2);
    check::same_text("[1, 2]", &stack.to_string());
    trial("your Stack: push(1), push(2), pop(), pop(), pop()");
    check::same([Some(2), Some(1), None], [stack.pop(), stack.pop(), stack.pop()]);
}

/// Starts a trial with `total` disks on `begin`, of which the top `disks` are to move.
pub fn set_up(
    total: u32,
    disks: u32,
    [begin, end, temp]: [Peg; 3],
    neighbour: Option<fn()>,
) -> (Stacks, Umpire) {
    stack_must_work();
    check::trying(format!("Stacks::new({total}), then shift() to pile the disks on {begin}"));
    let mut stacks = Stacks::new(total);
    if begin != Peg::A {
        let by = Peg(3 - begin.index());
        (0..total).for_each(|_| _ = stacks.shift(Peg::A, by));
        (0..total).for_each(|_| _ = stacks.shift(by, begin));
    }
    let trial = Trial::new(format!(
        "solve(disks={disks}, begin={begin}, end={end}, temp={temp})\nwith {stacks}"
    ));
    neighbour.into_iter().fold(trial, Trial::beside).begin();
    (stacks, Umpire::new(Notation::Article, total, disks, begin, end))
}

/// The stacks must have followed the moves that were reported.
pub fn judge_ending(stacks: &Stacks, umpire: &Umpire) {
    let piles: Vec<String> =
        umpire.board.pegs().map(|peg| format!("{peg}={:?}", umpire.board.pile(peg))).collect();
    check::same_text(&piles.join(" "), &stacks.to_string());
}

pub fn judge(total: u32, disks: u32, jobs: [usize; 3]) -> Counts {
    let pegs @ [begin, end, temp] = jobs.map(Peg);
    let one_disk = || _ = solve(&mut Stacks::new(1), 1, Peg::A, Peg::C, Peg::B, &mut |_| {});
    let (mut stacks, mut umpire) = set_up(total, disks, pegs, Some(one_disk));
    let result = solve(&mut stacks, disks, begin, end, temp, &mut |step| umpire.see(step));
    let counts = trace::counts();
    umpire.finish(result);
    judge_ending(&stacks, &umpire);
    counts
}

#[rstest]
#[case::none(0, "A=[] B=[] C=[]")]
#[case::one(1, "A=[1] B=[] C=[]")]
#[case::three(3, "A=[1, 2, 3] B=[] C=[]")]
#[test_attr(check)]
fn starts_on_a(#[case] disks: u32, #[case] expected: &str) {
    stack_must_work();
    check::trying(format!("Stacks::new({disks}).to_string()"));
    let got = Stacks::new(disks).to_string();
    if got.contains("[3, 2, 1]") {
        Failure::new(NUMBERING).expected(expected).got(got).raise();
    }
    check::same_text(expected, &got);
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
    ] {
        check::trying(format!("shift({from}, {to})\nwith {stacks}"));
        check::same(
            disk.map(|disk| Move { disk, from, to }).ok_or(EmptyPeg(from)),
            stacks.shift(from, to),
        );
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
    check::transcript("article-moves-3", &format!("{text}{stacks}"));
}

#[check]
fn solves_between_any_pegs() {
    let mut rng = check::rng();
    for (disks, jobs) in (1..).zip(JOBS) {
        judge(disks + rng.u32(0..3), disks, jobs);
    }
    check::trying("solve(disks=2, begin=B, end=C, temp=A)\nwith A=[1, 2] B=[] C=[]");
    check::same(
        Err(EmptyPeg(Peg::B)),
        solve(&mut Stacks::new(2), 2, Peg::B, Peg::C, Peg::A, &mut |_| {}),
    );
}

#[check]
fn is_recursive() {
    check::recursive(judge(3, 3, JOBS[0]), judge(7, 7, JOBS[0]));
}
