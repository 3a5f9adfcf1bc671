//! The visible checks, and the grader's: the same judges on inputs drawn from its seed.

extern crate hanoi_solution as hanoi;

#[path = "../../../crates/hanoi/checks/main.rs"]
mod visible;

use visible::main;

/// For each way to name the pegs: how many disks there are, and how many are to move.
fn puzzles() -> [(u32, u32, [usize; 3]); 6] {
    let mut rng = check::rng();
    visible::shortest::JOBS.map(|jobs| {
        let disks = rng.u32(2..=8);
        (disks + rng.u32(0..4), disks, jobs)
    })
}

mod towers {
    use crate::visible::towers::{judge_position, judge_reset, random_piles};

    #[check::check]
    fn other_positions() {
        for disks in 0..=20 {
            judge_position(&random_piles(disks));
            judge_reset(&random_piles(disks), check::rng().u32(..=64));
        }
    }
}

mod moves {
    use crate::visible::moves::judge_every_move;
    use crate::visible::towers::random_piles;

    #[check::check]
    fn other_positions() {
        (4..=20).for_each(|disks| judge_every_move(&random_piles(disks)));
    }
}

mod recursive {
    use hanoi_kit::referee::{Board, Notation};
    use hanoi_kit::{Move, Peg};

    use crate::visible::recursive::{judge, on_the_left, transcript_of};

    #[check::check]
    fn other_puzzles() {
        crate::puzzles().into_iter().for_each(|(total, disks, jobs)| _ = judge(total, disks, jobs));
        check::recursive(judge(3, 3, [1, 0, 2]), judge(9, 9, [1, 0, 2]));
    }

    #[check::check]
    fn other_transcripts() {
        let total = check::rng().u32(5..=7);
        for disks in [total - 1, total] {
            let mut board = Board::new(Notation::Lecture, total, Peg::A);
            let mut expected = format!("{board}\n");
            while let Some(step) = board.best_move(disks, Peg::C) {
                board.play(step).expect("the best move is legal");
                let told = Move {
                    disk: step.disk,
                    from: board.label(step.from),
                    to: board.label(step.to),
                };
                expected += &format!("{told}\n{board}\n");
            }
            expected += if disks == total { "Puzzle complete\n" } else { "" };
            check::same_text(&expected, &transcript_of(&on_the_left(total), disks));
        }
    }
}

mod three_stacks {
    use crate::visible::three_stacks::judge;

    #[check::check]
    fn other_puzzles() {
        crate::puzzles().into_iter().for_each(|(total, disks, jobs)| _ = judge(total, disks, jobs));
        check::recursive(judge(3, 3, [1, 0, 2]), judge(9, 9, [1, 0, 2]));
    }
}

mod explicit_stack {
    use crate::visible::explicit_stack::{Watch, judge, needs_no_call_stack};

    #[check::check]
    fn other_puzzles() {
        for (total, disks, jobs) in crate::puzzles() {
            judge(total, disks, jobs, Watch::Frames);
        }
        needs_no_call_stack();
    }
}

mod legend {
    use crate::visible::legend::{judge_iterator, judge_random_moment};

    #[check::check]
    fn other_moments() {
        (1..=64).step_by(3).for_each(judge_random_moment);
    }

    #[check::check]
    fn other_iterators() {
        let disks = check::rng().u32(6..=8);
        (disks..=disks + 1).for_each(judge_iterator);
    }
}

mod many_pegs {
    use crate::visible::many_pegs::{judge_count, judge_solution};

    /// The closed form: each disk costs a power of two, and 2^t is the cost of
    /// C(t + pegs - 3, t) of them.
    fn fewest(disks: u32, pegs: usize) -> u64 {
        let run = |t: usize| (1..=t).fold(1, |choose, i| choose * (pegs - 3 + i) / i);
        (0..).flat_map(|t| std::iter::repeat_n(1_u64 << t, run(t))).take(disks as usize).sum()
    }

    #[check::check]
    fn other_counts() {
        let mut rng = check::rng();
        for pegs in 3..=8 {
            let disks = rng.u32(11..=50);
            judge_count(disks, pegs, fewest(disks, pegs));
        }
    }

    #[check::check]
    fn other_puzzles() {
        let mut rng = check::rng();
        for pegs in 4..=8 {
            let disks = rng.u32(9..=15);
            judge_solution(disks, pegs, fewest(disks, pegs));
        }
    }
}
