//! Builds the maze that a carver describes, and checks that it is perfect.
//!
//! A carver thinks in rooms. In the maze a wall is a cell too, so room `(r, c)` is
//! the cell `(2r + 1, 2c + 1)`, and joining two rooms opens the cell between them.

use std::fmt;
use std::ops::Range;

use trace::{Change, Look, Step, StepKind, Tile};

use crate::{Cell, Grid, Maze, Rng};

/// The `carve` of the last stage.
pub type Carver = fn(Range<u32>, Range<u32>, &mut Rng, &mut dyn FnMut(Cell, Cell));

/// Why some rooms are not a perfect maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    NoSuchRoom(Cell),
    NotBeside(Cell, Cell),
    Loop(Cell, Cell),
    CutOff(Cell),
}

/// A maze being built.
pub struct Site {
    walls: Grid<bool>,
    /// Rooms that are connected lead, by following these, to the same room.
    leaders: Grid<Cell>,
}

impl Site {
    /// As many closed rooms as fit in a maze of this size, which is at least 3 by 3.
    /// An even side ends in a wall of double thickness.
    pub fn new(rows: u32, columns: u32) -> Self {
        let mut walls = Grid::new(rows, columns, true);
        let mut leaders = Grid::new((rows - 1) / 2, (columns - 1) / 2, Cell::new(0, 0));
        for room in leaders.cells() {
            (walls[Self::between(room, room)], leaders[room]) = (false, room);
        }
        let site = Self { walls, leaders };
        trace::scene(|| site.maze().scene());
        site
    }

    /// The rows and the columns of the rooms.
    pub fn rooms(&self) -> (Range<u32>, Range<u32>) {
        (0..self.leaders.rows(), 0..self.leaders.columns())
    }

    /// The cell of the maze that is half way between two rooms.
    pub fn between(one: Cell, other: Cell) -> Cell {
        Cell::new(one.row + other.row + 1, one.column + other.column + 1)
    }

    /// Opens a door and shows it in the trace, or says what is wrong with it.
    pub fn join(&mut self, one: Cell, other: Cell) -> Result<(), Flaw> {
        let door = self.connect(one, other).map(|()| Self::between(one, other));
        trace::step(|| {
            let kind = if door.is_ok() { StepKind::Made } else { StepKind::Wrong };
            let index = door.ok().and_then(|door| self.walls.position(door));
            let tile = Tile { mark: None, look: Look::Empty };
            let changes = index.map(|index| Change::Paint { index, tile }).into_iter().collect();
            Step { kind, text: format!("join {one} and {other}"), changes }
        });
        door.map(|door| self.walls[door] = false)
    }

    /// The maze so far. It starts in the first room, and its exit is the last.
    pub fn maze(&self) -> Maze {
        let (rows, columns) = self.rooms();
        let last = Cell::new(rows.end - 1, columns.end - 1);
        Maze::new(&self.walls, Cell::new(1, 1), vec![Self::between(last, last)])
    }

    /// The maze, if every room can be reached.
    pub fn finish(&mut self) -> Result<Maze, Flaw> {
        let first = self.leader(Cell::new(0, 0));
        match self.leaders.cells().find(|&room| self.leader(room) != first) {
            Some(room) => Err(Flaw::CutOff(room)),
            None => Ok(self.maze()),
        }
    }

    fn connect(&mut self, one: Cell, other: Cell) -> Result<(), Flaw> {
        if let Some(room) = [one, other].into_iter().find(|&room| self.leaders.get(room).is_none())
        {
            return Err(Flaw::NoSuchRoom(room));
        }
        if !one.is_beside(other) {
            return Err(Flaw::NotBeside(one, other));
        }
        let (leader, follower) = (self.leader(one), self.leader(other));
        self.leaders[follower] = leader;
        if leader == follower { Err(Flaw::Loop(one, other)) } else { Ok(()) }
    }

    /// Halves the way as it goes, so that the next search is short.
    fn leader(&mut self, mut room: Cell) -> Cell {
        while self.leaders[room] != room {
            self.leaders[room] = self.leaders[self.leaders[room]];
            room = self.leaders[room];
        }
        room
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoSuchRoom(room) => write!(f, "there is no room {room}"),
            Self::NotBeside(one, other) => write!(f, "rooms {one} and {other} share no wall"),
            Self::Loop(one, other) => write!(f, "rooms {one} and {other} were connected already"),
            Self::CutOff(room) => write!(f, "no way leads from the first room to room {room}"),
        }
    }
}
