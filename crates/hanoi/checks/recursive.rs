use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Failure, check, rstest};
use hanoi::moves::move_disk;
use hanoi::recursive::{solve, transcript};
use hanoi::towers::Towers;
use hanoi_kit::Illegal::{self, NotEnoughDisks, SameSpindle};
use hanoi_kit::Spindle::{self, Left, Middle, Right};
use hanoi_kit::referee::Notation;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;
use trace::Counts;

use super::shortest::{FAIR_PUZZLE, JOBS, OUT_OF_STEP, Shortest, small_puzzles};
use super::towers::{Piles, drawn, judge_piles, piles_of, towers_of};

const NOT_REFUSED: Diagnosis = Diagnosis::new(
    "impossible puzzle started",
    "This puzzle cannot be solved, so it must be refused before any disk moves.",
);

const NOT_COMPLETE: Diagnosis = Diagnosis::new(
    "complete too soon",
    "`disks` may be only the top of the tower. The puzzle is complete when no disk at all \
     is on the left or in the middle.",
);

fn spindles(jobs: [usize; 3]) -> [Spindle; 3] {
    jobs.map(|index| Spindle::ALL[index])
}

/// Starts a trial with `total` disks on `start`, and gives that position.
fn begin(total: u32, disks: u32, [start, goal, spare]: [Spindle; 3]) -> Piles {
    let mut piles = Piles::default();
    piles[start.index()] = (1..=total).rev().collect();
    let call = format!("solve(disks={disks}, start={start:?}, goal={goal:?}, spare={spare:?})");
    check::trying(format!("{call}\nwith {}", drawn(&piles)));
    piles
}

/// Solves the top `disks` of `total`, and follows every move.
pub fn judge(total: u32, disks: u32, jobs: [usize; 3]) -> Counts {
    let jobs @ [start, goal, spare] = spindles(jobs);
    let mut towers = towers_of(&begin(total, disks, jobs));
    let mut shortest = Shortest::new(Notation::Lecture, total, disks, start.into(), goal.into());
    let result = solve(&mut towers, disks, start, goal, spare, &mut |step, towers| {
        shortest.see(step.into());
        if towers.top_disk(step.to) != Some(step.disk) {
            out_of_step(&shortest, towers);
        }
    });
    let counts = trace::counts();
    if result.is_ok() && drawn(&piles_of(&towers)) != format!("{:#}", shortest.board) {
        out_of_step(&shortest, &towers);
    }
    shortest.finish(result);
    counts
}

fn out_of_step(shortest: &Shortest, towers: &Towers) -> ! {
    let expected = format!("{:#} (moves reported: {})", shortest.board, shortest.made);
    Failure::new(OUT_OF_STEP).expected(expected).got(drawn(&piles_of(towers))).raise()
}

/// Asks for a puzzle in which no disk may move.
fn judge_refusal(total: u32, disks: u32, jobs: [Spindle; 3], expected: Result<(), Illegal>) {
    let ([start, goal, spare], piles) = (jobs, begin(total, disks, jobs));
    let mut towers = towers_of(&piles);
    let if_moved = if disks == 0 { WRONG_ANSWER } else { NOT_REFUSED };
    let moved = Failure::new(if_moved.clone()).expected(format!("{expected:?}, and no move"));
    let got = solve(&mut towers, disks, start, goal, spare, &mut |step, _| {
        moved.clone().got(step).raise()
    });
    assert_eq!(got, expected);
    judge_piles(&towers, &piles, if_moved);
}

pub fn transcript_of(piles: &Piles, disks: u32) -> String {
    check::trying(format!("transcript(towers, {disks})\nwith {}", drawn(piles)));
    let text = transcript(&mut towers_of(piles), disks).unwrap_or_else(|error| {
        Failure::new(FAIR_PUZZLE).expected("Ok").got(format!("Err({error:?})")).raise()
    });
    if piles[0].len() + piles[1].len() > disks as usize && text.contains("Puzzle complete") {
        Failure::new(NOT_COMPLETE).expected("no `Puzzle complete`").got("that line").raise();
    }
    text
}

/// The position that a puzzle starts from.
pub fn on_the_left(disks: u32) -> Piles {
    [(1..=disks).rev().collect(), vec![], vec![]]
}

#[check]
fn solves_small_puzzles() {
    (0..=4).for_each(|disks| _ = judge(disks, disks, JOBS[0]));
    for jobs in [[Left, Left, Right], [Left, Right, Left], [Left, Right, Right]] {
        judge_refusal(1, 0, jobs, Ok(()));
    }
}

#[check]
fn solves_between_any_spindles() {
    for (total, disks, jobs) in small_puzzles() {
        judge(total, disks, jobs);
    }
}

#[check]
fn is_recursive() {
    check::recursive(judge(3, 3, JOBS[0]), judge(7, 7, JOBS[0]));
}

#[check]
fn refuses_what_cannot_be_done() {
    for jobs @ [start, ..] in JOBS.map(spindles) {
        judge_refusal(0, 1, jobs, Err(NotEnoughDisks { disks: 1, start }));
        judge_refusal(1, 2, jobs, Err(NotEnoughDisks { disks: 2, start }));
    }
    for [twice, once, _] in JOBS.map(spindles) {
        for jobs in [[twice, twice, once], [twice, once, twice], [once, twice, twice]] {
            judge_refusal(1, 1, jobs, Err(SameSpindle(twice)));
            judge_refusal(2, 2, jobs, Err(SameSpindle(twice)));
        }
    }

    check::trying("the lecture's three errors");
    let mut towers = Towers::new(3);
    let too_many = solve(&mut towers, 4, Left, Right, Middle, &mut |_, _| {}).err();
    let empty = move_disk(&mut towers, Middle, Right).err();
    let larger =
        move_disk(&mut towers, Left, Right).and_then(|_| move_disk(&mut towers, Left, Right)).err();
    let lines = [empty, larger, too_many].into_iter().flatten().map(|error| format!("{error}\n"));
    assert_snapshot!("hanoi-errors", lines.collect::<String>());
}

#[rstest]
#[case::no_disks(0)]
#[case::one_disk(1)]
#[case::two_disks(2)]
#[case::three_disks(3)]
#[case::four_disks(4)]
#[test_attr(check)]
fn tells_it_as_the_lecture_does(#[case] disks: u32) {
    let text = transcript_of(&on_the_left(disks), disks);
    assert_snapshot!(format!("hanoi-{disks}"), text);

    // A snapshot overlooks the kind of line end, and white space around the whole text.
    check::same_text(&format!("{}\n", text.trim().replace("\r\n", "\n")), &text);
}

#[check]
fn tells_an_unfinished_puzzle() {
    let (start, step) = ("L: [2, 1]\nM: []\nR: []\n", "Move disk 1 from spindle L to R");
    check::same_text(start, &transcript_of(&on_the_left(2), 0));
    let text = transcript_of(&on_the_left(2), 1);
    check::same_text(&format!("{start}{step}\nL: [2]\nM: []\nR: [1]\n"), &text);

    for (piles, expected) in [
        (
            [vec![1], vec![2], vec![]],
            format!("L: [1]\nM: [2]\nR: []\n{step}\nL: []\nM: [2]\nR: [1]\n"),
        ),
        (
            [vec![1], vec![], vec![2]],
            format!("L: [1]\nM: []\nR: [2]\n{step}\nL: []\nM: []\nR: [2, 1]\nPuzzle complete\n"),
        ),
    ] {
        // Refusing to move a whole pile costs other checks already.
        check::trying(format!("transcript(towers, 1)\nwith {}", drawn(&piles)));
        if transcript(&mut towers_of(&piles), 1).is_ok() {
            check::same_text(&expected, &transcript_of(&piles, 1));
        }
    }
    check::trying("transcript(&mut Towers::new(1), 2)");
    assert_eq!(transcript(&mut Towers::new(1), 2), Err(NotEnoughDisks { disks: 2, start: Left }));
}
