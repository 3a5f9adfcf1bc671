//! Follows a three-peg solver. The shortest solution is unique, so each move is right or wrong.

use std::fmt::Debug;

use check::{Diagnosis, Failure};
use hanoi_kit::referee::{Board, Notation};
use hanoi_kit::smaller_puzzles::blame_wrong_call;
use hanoi_kit::{Move, Peg};

const WRONG_PUZZLE: Diagnosis = Diagnosis::new(
    "wrong smaller puzzle",
    "The smaller disks must first go to the spare. After the largest disk has moved, they must go \
     on top of it. Your calls do not ask for that, in that order.",
);

const WRONG_MOVE: Diagnosis = Diagnosis::new(
    "wrong move",
    "Only one solution has the fewest moves, and the reported move is not the next move of that \
     solution.",
);

const TOO_FEW: Diagnosis = Diagnosis::new(
    "too few moves",
    "The moves reported leave the puzzle unsolved. Every move must be made, and reported.",
);

const EXTRA_MOVE: Diagnosis = Diagnosis::new(
    "extra move",
    "The moves before this one had already brought all the requested disks to their goal.",
);

pub const FAIR_PUZZLE: Diagnosis = Diagnosis::new(
    "error in a fair puzzle",
    "This puzzle can be solved, so your code must not return an error.",
);

const LATE_ERROR: Diagnosis = Diagnosis::new(
    "error after the last move",
    "The puzzle was solved, so the answer must be `Ok(())`. Your code returned an error instead.",
);

pub const OUT_OF_STEP: Diagnosis = Diagnosis::new(
    "moves made and reported differ",
    "The disks are not where the reported moves would leave them. Each move must be made once, and \
     reported immediately after it is made.",
);

/// Every way to give three pegs the jobs of start, goal and spare.
pub const JOBS: [[usize; 3]; 6] =
    [[0, 2, 1], [0, 1, 2], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Every puzzle of one to three disks, alone and on a larger one, and then one of five disks.
/// Each is how many disks there are, how many are to move, and the pegs' jobs.
pub fn small_puzzles() -> Vec<(u32, u32, [usize; 3])> {
    let mut puzzles = Vec::new();
    for disks in 1..=3 {
        for jobs in JOBS {
            puzzles.extend([(disks, disks, jobs), (disks + 1, disks, jobs)]);
        }
    }
    puzzles.push((7, 5, JOBS[check::rng().usize(1..6)]));
    puzzles
}

/// The shortest solution, as far as a solver has got with it.
pub struct Shortest {
    pub board: Board,
    pub made: u64,
    disks: u32,
    goal: Peg,
}

impl Shortest {
    /// Of `total` disks on `start`, the top `disks` are to go to `goal`.
    pub fn new(notation: Notation, total: u32, disks: u32, start: Peg, goal: Peg) -> Self {
        Self { board: Board::new(notation, total, start), made: 0, disks, goal }
    }

    /// Fails unless this is the next move.
    pub fn see(&mut self, got: Move<Peg>) {
        let next = self.next();
        if next != Some(got) {
            let diagnosis = if next.is_some() { WRONG_MOVE } else { EXTRA_MOVE };
            // A disk that is not on top may mean a move that was never reported. Then we do
            // not know how far each call had got, and cannot judge the calls.
            let in_step = self.board.pile(got.from).last() == Some(&got.disk);
            self.fail(diagnosis, self.board.reject(got), in_step.then(blame_wrong_call).flatten());
        }
        self.board.play(got).expect("the best move is legal");
        self.made += 1;
    }

    /// Fails unless every move was made, and the solver ended well.
    pub fn finish(&self, result: Result<(), impl Debug>) {
        let (diagnosis, got) = match (result, self.next()) {
            (Ok(()), None) => return,
            (Ok(()), Some(_)) => (TOO_FEW, "no more moves".into()),
            (Err(error), None) if self.made > 0 => (LATE_ERROR, format!("Err({error:?})")),
            (Err(error), _) => (FAIR_PUZZLE, format!("Err({error:?})")),
        };
        self.fail(diagnosis, got, blame_wrong_call())
    }

    fn next(&self) -> Option<Move<Peg>> {
        self.board.best_move(self.disks, self.goal)
    }

    fn fail(&self, diagnosis: Diagnosis, got: String, wrong_call: Option<String>) -> ! {
        let expected = match self.next() {
            Some(next) => format!("move {}: {}", self.made + 1, self.board.describe(next)),
            None => "no more moves, and no error".into(),
        };
        let position = format!("with {:#}", self.board);
        let failure = match wrong_call {
            Some(call) => Failure::new(WRONG_PUZZLE).picture(format!("{position}\n{call}")),
            None => Failure::new(diagnosis).picture(position),
        };
        failure.expected(expected).got(got).raise()
    }
}
