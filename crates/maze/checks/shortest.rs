use check::{Diagnosis, Failure, Trial, check};
use maze::shortest::{retrace, solve};
use maze_kit::{Cell, Maze, UNREACHED};

use super::mazes::{self, EXITS, SHUT, SMALL, drawn, named};
use super::picture::Picture;
use super::reports::{blame_step, excerpt};
use super::spread::{self, Spread, distances};

const NOT_BREADTH_FIRST: Diagnosis = Diagnosis::new(
    "nearer cell reported later",
    "Breadth-first search visits every cell that is one move from the start, then every cell \
     that is two moves from it, and so on.",
);

const LEFT_OUT: Diagnosis = Diagnosis::new(
    "cell left out",
    "Breadth-first search visits and reports every cell that is nearer than the exit. If there \
     is no way out, that is every cell that it can reach.",
);

const WRONG_WAY_BACK: Diagnosis = Diagnosis::new(
    "wrong way back",
    "`retrace` gives the start first and `end` last. Each cell is beside the one before, and \
     its number in `moves` is one more.",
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
        sign(Trial::new(format!("retrace to {end} in {name}"))).begin();
        let path = retrace(maze, &known, end);

        let is_sound = |&(at, &cell): &(usize, &Cell)| {
            known.get(cell) == Some(&(at as u32)) && (at == 0 || path[at - 1].is_beside(cell))
        };
        let sound = path.iter().enumerate().take_while(is_sound).count();
        if sound < path.len() || path.last() != Some(&end) {
            Failure::new(WRONG_WAY_BACK)
                .expected(format!("a path of length {} from {} to {end}", moves[end], maze.start()))
                .got(excerpt(&path, sound))
                .picture(Picture::of(maze).with('*', "your path", &path).at("the end", end))
                .raise();
        }
    }
}

pub fn judge_all(mazes: &mut dyn Iterator<Item = Maze>) {
    super::neighbours::must_work();
    for maze in mazes {
        let spread = spread::judge(&maze, solve);
        judge_order(&spread);
        // A search that stops on first sight of the exit leaves the last ring unfinished.
        let inner = maze.cells().filter(|&cell| spread.from_start[cell] + 1 < spread.best);
        spread.must_have_visited(inner.collect(), LEFT_OUT);
    }
}

fn judge_order(Spread { referee, order, from_start, .. }: &Spread) {
    let Some(at) = order.windows(2).position(|pair| from_start[pair[0]] > from_start[pair[1]])
    else {
        return;
    };
    let [far, near] = [order[at], order[at + 1]];
    blame_step(&format!("visit {far}"));
    let picture = Picture::of(referee.maze()).with('o', "visited before", &order[..at]);
    Failure::new(NOT_BREADTH_FIRST)
        .expected(format!("{near}, at distance {}, before any cell further away", from_start[near]))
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
