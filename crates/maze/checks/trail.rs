//! Watches a depth-first solver. The order of moves is fixed, so each report is right or wrong.

use check::diagnosis::RECURSION_NOT_LOOP;
use check::{Diagnosis, Failure};
use maze_kit::Event::{self, DeadEnd, Visited};
use maze_kit::referee::{Foul, Referee, Style};
use maze_kit::{Cell, Maze, Solver};
use trace::Counts;

use super::mazes::{self, drawn};
use super::neighbours::touching;
use super::verdict::{CIRCLES, GAVE_UP, NOT_REPORTED, excerpt, foul_step, judge_path, search};

const WRONG_TURN: Diagnosis = Diagnosis::new(
    "wrong turn",
    "From the end of the trail, take the first unvisited neighbour in the order right, down, \
     left, up, and follow it as far as it goes before you try the next.",
);

const SILENT_RETREAT: Diagnosis = Diagnosis::new(
    "dead end not reported",
    "Go on to one neighbour at a time. When a cell has none left to visit, take it off the \
     trail and report `Event::DeadEnd(cell)`: each cell on the way back, the start too.",
);

const MARK_ERASED: Diagnosis = Diagnosis::new(
    "dead end tried again",
    "A cell that failed once will fail again, so leave its mark. Take it off the path only. \
     All calls must share one grid of marks, and not each have a copy.",
);

const PAST_THE_EXIT: Diagnosis = Diagnosis::new(
    "did not stop at the exit",
    "An exit ends the search. Test for it before trying any neighbour, and when a neighbour \
     succeeds, pass that success straight on.",
);

const OTHER_ANSWER: Diagnosis = Diagnosis::new(
    "answer is not the trail",
    "The search was right. Give the trail that it ended on, or `None` if it found no exit.",
);

/// A depth-first solver, and the checks that both of them must pass.
#[derive(Clone, Copy)]
pub struct Walker {
    pub solve: Solver,
    pub style: Style,
}

impl Walker {
    /// Follows one solve, report by report.
    pub fn judge(self, maze: &Maze) -> (Option<Vec<Cell>>, Counts) {
        let too_deep = if self.style == Style::Recursive { CIRCLES } else { RECURSION_NOT_LOOP };
        mazes::trial(maze).if_deep(too_deep).begin();
        let mut referee = Referee::new(maze, self.style);
        let answer = (self.solve)(maze, &mut |event| {
            let due = due(&referee);
            if Some(event) != due {
                wrong_report(&referee, due, event);
            }
            referee.see(event).expect("the report that is due is legal");
        });
        let counts = trace::counts();
        judge_answer(&referee, answer.as_deref());
        (answer, counts)
    }

    pub fn judge_all(self, drawings: &[&str]) {
        drawings.iter().for_each(|rows| _ = self.judge(&drawn(rows)));
    }

    /// The counts for a short trail and for a long one, each with a dead end.
    pub fn shallow_and_deep(self) -> (Counts, Counts) {
        (self.judge(&drawn("E.S..")).1, self.judge(&drawn("E...........S..")).1)
    }

    pub fn judge_lecture(self) {
        let path = self.judge(&Maze::lecture()).0.unwrap_or_default();
        check::transcript("maze", &format!("Path to exit: {path:?}\n"));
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

fn wrong_report(referee: &Referee, due: Option<Event>, got: Event) -> ! {
    referee.reject(got);
    let told = |diagnosis| {
        let picture = search(referee).at("the wrong step", got.cell());
        Failure::new(diagnosis).got(format!("{got:?}")).picture(picture)
    };
    let failure = match (due, got, referee.foul(got)) {
        (None, ..) if !referee.trail().is_empty() => told(PAST_THE_EXIT),
        (_, _, Some(Foul::Revisit(cell))) if !referee.trail().contains(&cell) => told(MARK_ERASED),
        (Some(DeadEnd(_)), Visited(_), None | Some(Foul::Jump { .. })) => told(SILENT_RETREAT),
        (Some(Visited(due)), DeadEnd(cell), _) if due == cell => told(NOT_REPORTED),
        (Some(Visited(_)), Visited(_), None) => told(WRONG_TURN),
        (Some(Visited(_)), Visited(cell), Some(Foul::Jump { .. }))
            if referee.trail().iter().any(|earlier| earlier.is_beside(cell)) =>
        {
            told(WRONG_TURN)
        }
        (.., Some(foul)) => foul_step(referee, got, foul),
        (.., None) => told(GAVE_UP),
    };
    failure.expected(due.map_or("no more reports".into(), |due| format!("{due:?}"))).raise()
}

fn judge_answer(referee: &Referee, answer: Option<&[Cell]>) {
    if let Some(path) = answer {
        judge_path(referee, path);
    }
    let shown = |path: Option<&[Cell]>| {
        path.map_or("None".into(), |path| format!("Some({})", excerpt(path, 0)))
    };
    if let Some(due) = due(referee) {
        let diagnosis = match due {
            DeadEnd(_) => SILENT_RETREAT,
            Visited(_) if answer.is_some() || referee.visits() == 0 => NOT_REPORTED,
            Visited(_) => GAVE_UP,
        };
        Failure::new(diagnosis)
            .expected(format!("{due:?}"))
            .got(format!("no more reports, and the answer {}", shown(answer)))
            .picture(search(referee).at("the step that was due", due.cell()))
            .raise();
    }
    let trail = Some(referee.trail()).filter(|trail| !trail.is_empty());
    if answer != trail {
        let failure = Failure::new(OTHER_ANSWER).expected(shown(trail)).got(shown(answer));
        failure.picture(search(referee)).raise();
    }
}
