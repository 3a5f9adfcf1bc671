//! Watches a depth-first solver. The order of moves is fixed, so each report is right or wrong.

use check::{Diagnosis, Failure};
use maze_kit::Event::{self, DeadEnd, Visited};
use maze_kit::referee::{Referee, Style};
use maze_kit::{Cell, Maze, Solver};
use trace::Counts;

use super::mazes::{self, drawn};
use super::neighbours::touching;
use super::reports::{excerpt, search, wrong_report};

const DEAD_END_AGAIN: Diagnosis = Diagnosis::new(
    "dead end visited again",
    "This cell was reported as a dead end before. A dead end is removed from the path, but still \
     counts as visited for the rest of the search.",
);

const OTHER_ANSWER: Diagnosis = Diagnosis::new(
    "answer is not the trail",
    "Every report was right. The answer must be the trail after the last report: from the start to \
     the exit, without the dead ends. If the reports reach no exit, it must be `None`.",
);

/// A depth-first solver, and the judges that both of them must satisfy.
#[derive(Clone, Copy)]
pub struct Walker {
    pub solve: Solver,
    pub style: Style,
}

impl Walker {
    /// The solver's answer, once its reports have been found right.
    pub fn answer(self, maze: &Maze) -> Option<Vec<Cell>> {
        self.follow(maze).0
    }

    /// Fails unless both the reports and the answer are right.
    pub fn judge(self, maze: &Maze) -> Counts {
        let (answer, referee) = self.follow(maze);
        let counts = trace::counts();
        judge_answer(&referee, answer.as_deref());
        counts
    }

    pub fn judge_all(self, drawings: &[&str]) {
        drawings.iter().for_each(|rows| _ = self.judge(&drawn(rows)));
    }

    /// The counts for a short trail and for a long one, each with a dead end.
    pub fn shallow_and_deep(self) -> (Counts, Counts) {
        (self.judge(&drawn("E.S..")), self.judge(&drawn("E...........S..")))
    }

    /// Follows one solve, report by report.
    fn follow(self, maze: &Maze) -> (Option<Vec<Cell>>, Referee<'_>) {
        mazes::trying(maze);
        let mut referee = Referee::new(maze, self.style);
        let answer = (self.solve)(maze, &mut |event| {
            let due = due(&referee);
            if Some(event) != due {
                let out_of_turn = Diagnosis::new("report out of turn", rule(&referee));
                let mut failure = wrong_report(&referee, event, out_of_turn);
                let cell = event.cell();
                if event == Visited(cell)
                    && referee.has_visited(cell)
                    && !referee.trail().contains(&cell)
                {
                    failure.diagnosis = DEAD_END_AGAIN;
                }
                failure
                    .expected(due.map_or("no more reports".into(), |due| format!("{due:?}")))
                    .raise();
            }
            referee.see(event).expect("the report that is due is legal");
        });
        if let Some(due) = due(&referee) {
            Failure::new(Diagnosis::new("reports end too soon", rule(&referee)))
                .expected(format!("{due:?}"))
                .got(format!("no more reports, and the answer {}", shown(answer.as_deref(), 0)))
                .picture(search(&referee).at("the report that was expected", due.cell()))
                .raise();
        }
        (answer, referee)
    }
}

/// The one report that may come next, or `None` if the search is over.
fn due(referee: &Referee) -> Option<Event> {
    let maze = referee.maze();
    match referee.trail().last() {
        None => (referee.visits() == 0).then_some(Visited(maze.start())),
        Some(&end) if maze.is_exit(end) => None,
        Some(&end) => {
            let mut fresh = touching(maze, end);
            fresh.retain(|&cell| !referee.has_visited(cell));
            Some(fresh.first().map_or(DeadEnd(end), |&cell| Visited(cell)))
        }
    }
}

/// Why that report is due.
fn rule(referee: &Referee) -> &'static str {
    match (due(referee), referee.trail()) {
        (Some(Visited(_)), []) => "The first report of a search is `Visited`, for the start.",
        (Some(Visited(_)), _) => {
            "The last cell of the trail still has a neighbour to visit. The search moves to the \
             first such neighbour, in the order right, down, left, up, and reports `Visited` for \
             it."
        }
        (Some(DeadEnd(_)), _) => {
            "The search follows one neighbour at a time. The last cell of the trail has none \
             left to visit, so `DeadEnd` for that cell comes next, even if it is the start."
        }
        (None, []) => "The start has been reported as a dead end, and that ends the search.",
        (None, _) => "An exit has been visited, and that ends the search.",
    }
}

fn judge_answer(referee: &Referee, answer: Option<&[Cell]>) {
    if let Some(path) = answer {
        _ = referee.finish(path);
    }
    let trail = Some(referee.trail()).filter(|trail| !trail.is_empty());
    if answer != trail {
        let pairs = referee.trail().iter().zip(answer.unwrap_or_default());
        let alike = pairs.take_while(|(one, other)| one == other).count();
        Failure::new(OTHER_ANSWER)
            .expected(shown(trail, alike))
            .got(shown(answer, alike))
            .picture(search(referee))
            .raise();
    }
}

fn shown(answer: Option<&[Cell]>, around: usize) -> String {
    answer.map_or("None".into(), |path| format!("Some({})", excerpt(path, around)))
}
