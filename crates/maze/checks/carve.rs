use std::ops::Range;

use check::{Diagnosis, Failure, Trial, check};
use maze::carve::carve;
use maze_kit::site::{Flaw, Site};
use maze_kit::{Cell, Maze, Rng};

use super::picture::Picture;

const STRAY_DOOR: Diagnosis = Diagnosis::new(
    "door in the wrong place",
    "Join two rooms of the block that share a wall. A range stops before its `end`, and the \
     last room before a cut is at `cut - 1`.",
);

const LOOP: Diagnosis = Diagnosis::new(
    "maze has a loop",
    "That door makes a second way between two rooms. Parts must not overlap, \
     and two parts need one door between them, no more.",
);

const CUT_OFF: Diagnosis = Diagnosis::new(
    "room cut off",
    "Every room must be in one of the parts, and the parts need a door between them. \
     Only a single room needs no work: a single row still does.",
);

const ENDLESS_CUTS: Diagnosis = Diagnosis::new(
    "recursion too deep",
    "Stop at a single room, and cut so that both parts hold a room. If each call carves just \
     one room, a large block needs too many: split the block, or keep a stack of your own.",
);

const NOT_SEEDED: Diagnosis = Diagnosis::new(
    "same seed, another maze",
    "Take every choice from `rng`. The order of a `HashSet` or `HashMap` changes from run to run.",
);

const NOT_RANDOM: Diagnosis =
    Diagnosis::new("other seeds, same maze", "Let `rng` choose where each cut and each door goes.");

/// Fails unless these rooms become a perfect maze.
pub fn judge(rows: Range<u32>, columns: Range<u32>, seed: u64) -> Maze {
    let input = format!("carve(rows={rows:?}, columns={columns:?}) with seed {seed}");
    Trial::new(input).if_deep(ENDLESS_CUTS).begin();
    let mut site = Site::new(2 * rows.len() as u32 + 1, 2 * columns.len() as u32 + 1);
    let corner = Cell::new(rows.start, columns.start);
    let on_site = |room: Cell| {
        Cell::new(room.row.wrapping_sub(corner.row), room.column.wrapping_sub(corner.column))
    };

    carve(rows, columns, &mut Rng::with_seed(seed), &mut |one, other| {
        let Err(flaw) = site.join(on_site(one), on_site(other)) else { return };
        let picture = Picture::of(&site.maze());
        let (diagnosis, fault, picture) = match flaw {
            Flaw::Loop(one, other) => {
                (LOOP, "were connected already", picture.at("this door", Site::between(one, other)))
            }
            Flaw::NoSuchRoom(_) => (STRAY_DOOR, "are not both in the block", picture),
            _ => (STRAY_DOOR, "share no wall", picture),
        };
        let got = format!("join({one}, {other}), but those rooms {fault}");
        Failure::new(diagnosis).got(got).picture(picture).raise()
    });
    site.finish().unwrap_or_else(|flaw| {
        let Flaw::CutOff(room) = flaw else { unreachable!("any other flaw is in a door") };
        let named = Cell::new(corner.row + room.row, corner.column + room.column);
        Failure::new(CUT_OFF)
            .expected("a way between any two rooms")
            .got(format!("none from room {corner} to room {named}"))
            .picture(Picture::of(&site.maze()).at("cut off", Site::between(room, room)))
            .raise()
    })
}

/// One seed must give one maze, and twelve seeds in a row several.
pub fn judge_seeds(first: u64) {
    let mut mazes: Vec<Maze> = Vec::new();
    for seed in first..first + 12 {
        let (maze, again) = (judge(0..5, 0..7, seed), judge(0..5, 0..7, seed));
        if let Some(cell) = maze.cells().find(|&cell| maze.is_wall(cell) != again.is_wall(cell)) {
            Failure::new(NOT_SEEDED)
                .expected("the same maze from a second call")
                .got("another")
                .picture(Picture::of(&maze).at("differs", cell))
                .raise();
        }
        if !mazes.contains(&maze) {
            mazes.push(maze);
        }
    }
    check::trying("carve(rows=0..5, columns=0..7) with 12 seeds");
    if mazes.len() < 6 {
        Failure::new(NOT_RANDOM).expected("at least 6 different mazes").got(mazes.len()).raise();
    }
}

#[check]
fn carves_small_blocks() {
    for (rows, columns) in [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2)] {
        (0..3).for_each(|seed| _ = judge(0..rows, 0..columns, seed));
    }
}

#[check]
fn carves_any_block() {
    let mut rng = check::rng();
    for size in 1..=8 {
        let (top, left) = (rng.u32(1..9), rng.u32(1..9));
        judge(top..top + size, left..left + rng.u32(2..8), rng.u64(..1000));
    }
}

#[check]
fn follows_its_seed() {
    judge_seeds(0);
}

#[check]
fn carves_a_large_block() {
    judge(0..40, 0..40, 1);
}
