use std::ops::Range;

use check::{Diagnosis, Failure, check};
use maze::carve::carve;
use maze_kit::site::{Flaw, Site};
use maze_kit::{Cell, Maze, Rng};

use super::picture::Picture;

const STRAY_DOOR: Diagnosis = Diagnosis::new(
    "door in the wrong place",
    "A door joins two rooms of the block that share a wall. A range holds its `start`, and \
     stops before its `end`.",
);

const SECOND_WAY: Diagnosis = Diagnosis::new(
    "rooms connected already",
    "A perfect maze has exactly one way between any two rooms, so each door must join two rooms \
     that are not connected yet.",
);

const CUT_OFF: Diagnosis = Diagnosis::new(
    "room cut off",
    "When `carve` returns, its doors must connect every room of the block.",
);

const NOT_SEEDED: Diagnosis = Diagnosis::new(
    "same seed, another maze",
    "One seed must always give one maze, so every random choice comes from `rng`.",
);

const NOT_RANDOM: Diagnosis = Diagnosis::new(
    "too few different mazes",
    "Other seeds must give other mazes, so the doors must depend on what `rng` gives.",
);

/// Rows and columns.
const SMALL_BLOCKS: [(u32, u32); 8] =
    [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2)];

/// Fails unless these rooms become a perfect maze.
pub fn judge(rows: Range<u32>, columns: Range<u32>, seed: u64) -> Maze {
    check::trying(format!("carve(rows={rows:?}, columns={columns:?}) with seed {seed}"));
    let mut site = Site::new(2 * rows.len() as u32 + 1, 2 * columns.len() as u32 + 1);
    let corner = Cell::new(rows.start, columns.start);
    let on_site = |room: Cell| {
        Cell::new(room.row.wrapping_sub(corner.row), room.column.wrapping_sub(corner.column))
    };

    carve(rows, columns, &mut Rng::with_seed(seed), &mut |one, other| {
        let Err(flaw) = site.join(on_site(one), on_site(other)) else { return };
        let picture = Picture::of(&site.maze());
        let (diagnosis, fault, picture) = match flaw {
            Flaw::Loop(one, other) => (
                SECOND_WAY,
                "were connected already",
                picture.at("this door", Site::between(one, other)),
            ),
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
    check::then("carve(rows=0..5, columns=0..7) with 12 seeds");
    if mazes.len() < 6 {
        Failure::new(NOT_RANDOM).expected("at least 6 different mazes").got(mazes.len()).raise();
    }
}

#[check]
fn carves_small_blocks() {
    for (rows, columns) in SMALL_BLOCKS {
        (0..3).for_each(|seed| _ = judge(0..rows, 0..columns, seed));
    }
}

#[check]
fn carves_any_block() {
    for (rows, columns) in SMALL_BLOCKS {
        judge(2..2 + rows, 5..5 + columns, 0);
    }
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
