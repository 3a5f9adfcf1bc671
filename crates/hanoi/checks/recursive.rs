use check::{Diagnosis, Failure, Trial, check, rstest};
use hanoi::moves::move_disk;
use hanoi::recursive::{solve, transcript};
use hanoi::towers::Towers;
use hanoi_kit::Illegal::{self, NotEnoughDisks, SameSpindle};
use hanoi_kit::Spindle::{self, Left, Middle, Right};
use hanoi_kit::referee::Notation;
use trace::Counts;

use super::towers::{Piles, drawn, piles_of, towers_of};
use super::umpire::{JOBS, Umpire};

const OUT_OF_STEP: Diagnosis = Diagnosis::new(
    "report out of step",
    "Make the move with `move_disk` first, then report it with the towers as they now are.",
);

const REFUSED: Diagnosis = Diagnosis::new(
    "fair puzzle refused",
    "The three spindles differ and the start holds enough disks, so look again at the tests for those errors.",
);

const NOT_REFUSED: Diagnosis = Diagnosis::new(
    "impossible puzzle started",
    "Test the spindles and the height before any disk moves, so that an error changes nothing.",
);

const NOT_COMPLETE: Diagnosis = Diagnosis::new(
    "complete too soon",
    "`disks` may be only the top of the tower. The puzzle is complete when no disk at all \
     is on the left or in the middle.",
);

/// Solves the top `disks` of `total`, and follows every move.
pub fn judge(total: u32, disks: u32, jobs: [usize; 3]) -> Counts {
    let [start, goal, spare] = jobs.map(|index| Spindle::ALL[index]);
    let mut piles = Piles::default();
    piles[start.index()] = (1..=total).rev().collect();
    let call = format!("solve(disks={disks}, start={start:?}, goal={goal:?}, spare={spare:?})");
    Trial::new(format!("{call}\nwith {}", drawn(&piles)))
        .beside(|| _ = solve(&mut Towers::new(1), 1, Left, Right, Middle, &mut |_, _| {}))
        .begin();

    let mut towers = towers_of(&piles);
    let mut umpire = Umpire::new(Notation::Lecture, total, disks, start.into(), goal.into());
    let result = solve(&mut towers, disks, start, goal, spare, &mut |step, towers| {
        umpire.see(step.into());
        if towers.top_disk(step.to) != Some(step.disk) {
            out_of_step(&umpire, towers);
        }
    });
    let counts = trace::counts();
    if result.is_err() && counts.calls == 1 && umpire.made == 0 {
        umpire.fail(REFUSED, format!("{result:?}"));
    }
    umpire.finish(result);
    if drawn(&piles_of(&towers)) != format!("{:#}", umpire.board) {
        out_of_step(&umpire, &towers);
    }
    counts
}

fn out_of_step(umpire: &Umpire, towers: &Towers) -> ! {
    let expected = format!("{:#} after move {}", umpire.board, umpire.made);
    Failure::new(OUT_OF_STEP).expected(expected).got(drawn(&piles_of(towers))).raise()
}

fn judge_refusal(total: u32, disks: u32, [start, goal, spare]: [Spindle; 3], expected: Illegal) {
    check::trying(format!(
        "solve(disks={disks}, start={start:?}, goal={goal:?}, spare={spare:?}) on Towers::new({total})"
    ));
    let mut towers = Towers::new(total);
    let refused = Failure::new(NOT_REFUSED).expected(format!("Err({expected:?}), and no move"));
    let got = solve(&mut towers, disks, start, goal, spare, &mut |step, _| {
        refused.clone().got(step).raise()
    });
    check::same(Err(expected), got);
    check::same_text(&Towers::new(total).to_string(), &towers.to_string());
}

pub fn transcript_of(total: u32, disks: u32) -> String {
    check::trying(format!("transcript(&mut Towers::new({total}), {disks})"));
    let text = transcript(&mut Towers::new(total), disks);
    let text = text.unwrap_or_else(|error| {
        Failure::new(REFUSED).expected("Ok").got(format!("Err({error:?})")).raise()
    });
    if disks < total && text.contains("Puzzle complete") {
        Failure::new(NOT_COMPLETE).expected("no `Puzzle complete`").got("that line").raise();
    }
    if !text.ends_with('\n') || text.ends_with("\n\n") {
        check::same_text(&format!("{}\n", text.trim_end()), &text);
    }
    text
}

#[check]
fn solves_small_puzzles() {
    (0..=4).for_each(|disks| _ = judge(disks, disks, JOBS[0]));
}

#[check]
fn solves_between_any_spindles() {
    let mut rng = check::rng();
    for (disks, jobs) in (1..).zip(JOBS) {
        judge(disks + rng.u32(0..3), disks, jobs);
    }
}

#[check]
fn is_recursive() {
    check::recursive(judge(3, 3, JOBS[0]), judge(7, 7, JOBS[0]));
}

#[check]
fn refuses_what_cannot_be_done() {
    judge_refusal(1, 2, [Left, Right, Middle], NotEnoughDisks { disks: 2, start: Left });
    judge_refusal(2, 1, [Middle, Right, Left], NotEnoughDisks { disks: 1, start: Middle });
    judge_refusal(2, 2, [Left, Left, Middle], SameSpindle(Left));
    judge_refusal(1, 1, [Left, Right, Left], SameSpindle(Left));
    judge_refusal(2, 2, [Left, Right, Right], SameSpindle(Right));

    check::trying("the lecture's three errors");
    let mut towers = Towers::new(3);
    let too_many = solve(&mut towers, 4, Left, Right, Middle, &mut |_, _| {}).err();
    let empty = move_disk(&mut towers, Middle, Right).err();
    let larger =
        move_disk(&mut towers, Left, Right).and_then(|_| move_disk(&mut towers, Left, Right)).err();
    let lines = [empty, larger, too_many].into_iter().flatten().map(|error| format!("{error}\n"));
    check::transcript("hanoi-errors", &lines.collect::<String>());
}

#[rstest]
#[test_attr(check)]
fn tells_it_as_the_lecture_does(#[values(0, 1, 2, 3, 4)] disks: u32) {
    check::transcript(&format!("hanoi-{disks}"), &transcript_of(disks, disks));
}

#[check]
fn tells_an_unfinished_puzzle() {
    let start = "L: [2, 1]\nM: []\nR: []\n";
    check::same_text(start, &transcript_of(2, 0));
    check::same_text(
        &format!("{start}Move disk 1 from spindle L to R\nL: [2]\nM: []\nR: [1]\n"),
        &transcript_of(2, 1),
    );
    check::trying("transcript(&mut Towers::new(1), 2)");
    check::same(Err(NotEnoughDisks { disks: 2, start: Left }), transcript(&mut Towers::new(1), 2));
}
