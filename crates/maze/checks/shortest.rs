use check::{Diagnosis, Failure, Trial, check};
use maze::shortest::{retrace, solve};
use maze_kit::{Cell, Maze, UNREACHED};

use super::mazes::{self, EXITS, SHUT, SMALL, drawn, named};
use super::picture::Picture;
use super::spread::{self, Spread, distances};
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
    "Begin at `end`, and step to a neighbour whose number is one less, until you are at 0. \
     Keep both ends, once each, and give the cells with the start first.",
);

/// Numbers the maze, and asks the way to each cell that has a number.
pub fn judge_retrace(maze: &Maze) {
    judge_retrace_as(maze, |trial| trial);
}

/// For `astar`: a fault in `retrace` is not that stage's.
pub fn retrace_must_work() {
    judge_retrace_as(&drawn("..#E/.S.."), |trial| trial.blaming("maze/shortest"));
}

fn judge_retrace_as(maze: &Maze, sign: fn(Trial) -> Trial) {
    let (moves, name) =
        (distances(maze, &[maze.start()], &|cell| !maze.is_wall(cell)), named(maze));
    let mut ends: Vec<Cell> = maze.cells().filter(|&cell| moves[cell] < UNREACHED).collect();
    ends.sort_by_key(|&end| moves[end]);
    for end in ends {
        // A search stops early, and leaves the further cells without a number.
        let mut known = moves.clone();
        maze.cells()
            .filter(|&cell| moves[cell] > moves[end])
            .for_each(|cell| known[cell] = UNREACHED);
        sign(Trial::new(format!("retrace to {end} in {name}")).if_slow(WRONG_WAY_BACK)).begin();
        let path = retrace(maze, &known, end);

        let counts_up = (0..).zip(&path).all(|(count, &cell)| known.get(cell) == Some(&count));
        let is_joined = path.windows(2).all(|pair| pair[0].is_beside(pair[1]));
        if !(counts_up && is_joined && path.last() == Some(&end)) {
            Failure::new(WRONG_WAY_BACK)
                .expected(format!("a path of length {} from {} to {end}", moves[end], maze.start()))
                .got(excerpt(&path, 0))
                .picture(Picture::of(maze).with('*', "your path", &path).at("the end", end))
                .raise();
        }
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
    super::neighbours::must_work();
    SMALL.into_iter().map(drawn).chain([Maze::lecture()]).for_each(|maze| judge_retrace(&maze));
}

#[check]
fn solves_small_mazes() {
    let more = [drawn("..S.E"), mazes::solved_already(), Maze::lecture()];
    judge_all(&mut SMALL.into_iter().map(drawn).chain(more));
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
