use check::diagnosis::RECURSION_NOT_LOOP;
use check::{Diagnosis, Failure, Trial, check};
use maze::shortest::{retrace, solve};
use maze_kit::{Cell, Grid, Maze};

use super::mazes::{self, EXITS, SHUT, SMALL, drawn};
use super::picture::Picture;
use super::spread::{self, Spread};
use super::verdict::{NOT_REPORTED, excerpt};

const QUEUED_TWICE: Diagnosis = Diagnosis::new(
    "going in circles",
    "A cell came out of the queue twice. Mark a cell when it joins the queue, the start too, \
     and never queue one that is marked.",
);

const OUT_OF_TURN: Diagnosis = Diagnosis::new(
    "not breadth first",
    "Nearer cells go first. Add cells at the back of the queue and take them from the front: \
     using one end for both makes it a stack.",
);

const WRONG_WAY_BACK: Diagnosis = Diagnosis::new(
    "wrong way back",
    "Begin at `end`, and step to where each cell came from until one came from itself. \
     Keep both ends, once each, and give the cells with the start first.",
);

/// Notes that lead back along `path`, and one that leads elsewhere, must give `path` again.
fn judge_retrace(path: &[Cell], sign: fn(Trial) -> Trial) {
    let (start, end) = (path[0], path[path.len() - 1]);
    let corner = Cell::new(end.row + 1, start.column + 1);
    let mut notes = Grid::new(corner.row + 1, corner.column + 1, None);
    notes[corner] = Some(end);
    notes[start] = Some(start);
    path.windows(2).for_each(|pair| notes[pair[1]] = Some(pair[0]));

    let input = format!("retrace to {end}, with the notes made along {}", excerpt(path, 0));
    sign(Trial::new(input).if_slow(WRONG_WAY_BACK).if_deep(RECURSION_NOT_LOOP)).begin();
    let got = retrace(&notes, end);
    if got != path {
        let at = path.iter().zip(&got).take_while(|(one, other)| one == other).count();
        Failure::new(WRONG_WAY_BACK).expected(excerpt(path, at)).got(excerpt(&got, at)).raise();
    }
}

/// A path of this many moves that goes left or down at random.
fn staircase(moves: u32) -> Vec<Cell> {
    let mut rng = check::rng();
    let mut cell = Cell::new(1, moves + 1);
    let mut cells = vec![cell];
    for _ in 0..moves {
        if rng.bool() {
            cell.row += 1
        } else {
            cell.column -= 1
        }
        cells.push(cell);
    }
    cells
}

pub fn judge_staircase(moves: u32) {
    judge_retrace(&staircase(moves), |trial| trial);
}

/// For `astar`: a fault in `retrace` is not that stage's.
pub fn retrace_must_work() {
    for moves in [0, 3] {
        judge_retrace(&staircase(moves), |trial| trial.blaming("maze/shortest"));
    }
}

pub fn judge_all(mazes: &mut dyn Iterator<Item = Maze>) {
    super::neighbours::must_work();
    for maze in mazes {
        let spread = spread::judge(&maze, solve, &QUEUED_TWICE);
        judge_order(&spread);
        // A search that stops on first sight of the exit leaves the last ring unfinished.
        let inner = maze.cells().filter(|&cell| spread.from_start[cell] + 1 < spread.best);
        spread.must_have_visited(inner.collect(), NOT_REPORTED);
    }
}

fn judge_order(Spread { referee, order, from_start, .. }: &Spread) {
    let Some(at) = order.windows(2).position(|pair| from_start[pair[0]] > from_start[pair[1]])
    else {
        return;
    };
    let [far, near] = [order[at], order[at + 1]];
    let picture = Picture::of(referee.maze()).with('o', "visited before", &order[..at]);
    Failure::new(OUT_OF_TURN)
        .expected(format!("{near}, at distance {}, before any cell further out", from_start[near]))
        .got(format!("{far} first, at distance {}", from_start[far]))
        .picture(picture.at("visited too soon", far))
        .raise();
}

#[check]
fn retraces_a_path() {
    [1, 2, 0, 5, 40].into_iter().for_each(judge_staircase);
}

#[check]
fn solves_small_mazes() {
    judge_all(&mut SMALL.into_iter().map(drawn).chain([mazes::solved_already(), Maze::lecture()]));
}

#[check]
fn knows_when_there_is_no_way_out() {
    judge_all(&mut SHUT.into_iter().map(drawn));
}

#[check]
fn finds_the_nearest_exit() {
    judge_all(&mut EXITS.into_iter().map(drawn));
}

#[check]
fn solves_random_mazes() {
    judge_all(&mut mazes::growing());
}
