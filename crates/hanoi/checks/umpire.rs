//! Watches a three-peg solver. The shortest solution is unique, so each move is right or wrong.

use std::fmt::Debug;

use check::{Diagnosis, Failure};
use hanoi_kit::referee::{Board, Notation};
use hanoi_kit::{Move, Peg};

pub const SWAPPED: Diagnosis = Diagnosis::new(
    "swapped spindles",
    "Compare each call's arguments with its caller's. The first smaller puzzle ends on the \
     spare; the second starts there. The spindle left over is that call's spare.",
);

const WRONG_DISK: Diagnosis = Diagnosis::new(
    "wrong disk",
    "Keep the order: clear the smaller disks away, move the largest, bring the smaller back. \
     Report each move once, as it is made.",
);

const STOPPED_EARLY: Diagnosis = Diagnosis::new(
    "stopped early",
    "Disks are still to move. Look for a step that is missing, a move that is not reported, \
     or a base case that returns with work undone.",
);

const EXTRA_MOVE: Diagnosis = Diagnosis::new(
    "extra move",
    "The puzzle was solved, and another move came. Move only the disks asked for.",
);

/// Every way to give three pegs the jobs of start, goal and spare.
pub const JOBS: [[usize; 3]; 6] =
    [[0, 2, 1], [0, 1, 2], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub struct Umpire {
    pub board: Board,
    pub made: u64,
    /// What to say when the right disk goes the wrong way.
    pub if_swapped: Diagnosis,
    disks: u32,
    goal: Peg,
}

impl Umpire {
    /// Of `total` disks on `start`, the top `disks` are to go to `goal`.
    pub fn new(notation: Notation, total: u32, disks: u32, start: Peg, goal: Peg) -> Self {
        Self {
            board: Board::new(notation, total, start),
            made: 0,
            if_swapped: SWAPPED,
            disks,
            goal,
        }
    }

    pub fn see(&mut self, got: Move<Peg>) {
        let diagnosis = match self.board.best_move(self.disks, self.goal) {
            Some(best) if best == got => {
                self.made += 1;
                return self.board.play(got).expect("the best move is legal");
            }
            Some(best) if best.disk == got.disk => self.if_swapped.clone(),
            Some(_) => WRONG_DISK,
            None => EXTRA_MOVE,
        };
        self.fail(diagnosis, self.board.reject(got));
    }

    /// Judges the end of the solve. Right moves followed by an error mean that a call
    /// was sent to the wrong spindle.
    pub fn finish(&self, result: Result<(), impl Debug>) {
        match result {
            Err(error) => self.fail(self.if_swapped.clone(), format!("Err({error:?})")),
            Ok(()) if self.board.best_move(self.disks, self.goal).is_none() => {}
            Ok(()) => self.fail(STOPPED_EARLY, "no more moves".into()),
        }
    }

    pub fn fail(&self, diagnosis: Diagnosis, got: String) -> ! {
        let expected = match self.board.best_move(self.disks, self.goal) {
            Some(best) => format!("move {}: {}", self.made + 1, self.board.describe(best)),
            None => "no more moves, and Ok(())".into(),
        };
        Failure::new(diagnosis)
            .expected(expected)
            .got(got)
            .picture(format!("with {:#}", self.board))
            .raise()
    }
}
