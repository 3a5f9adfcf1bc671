//! Why a text is not a maze, and how to fix it.

use std::fmt;

use crate::{Cell, LONGEST_SIDE};

/// A cell, and the line of the file that it is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub line: usize,
    pub cell: Cell,
}

/// Why a text is not a maze.
#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    Empty,
    TooLarge {
        line: usize,
        side: &'static str,
    },
    Unknown {
        place: Place,
        character: char,
        wall: Option<char>,
    },
    Illegible {
        place: Place,
        character: char,
    },
    ThinWalls {
        place: Place,
        character: char,
    },
    NoStart {
        lines: (usize, usize),
    },
    TwoStarts(Place, Place),
    NoExit {
        lines: (usize, usize),
    },
    ClosedBorder,
    InWall {
        flag: &'static str,
        place: Place,
    },
    Outside {
        flag: &'static str,
        cell: Cell,
        rows: u32,
        columns: u32,
    },
    MapHeader {
        line: usize,
    },
    MapWidth {
        line: usize,
        width: usize,
        found: usize,
    },
    MapHeight {
        height: usize,
        found: usize,
    },
    NotARow {
        line: usize,
    },
    Numbered,
    WideCell(Place),
    /// Two lines, each with its number of cells.
    Uneven((usize, usize), (usize, usize)),
    MostlyExits {
        first: Place,
        exits: usize,
    },
}

/// As an editor counts, from 1.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.cell.column + 1)
    }
}

/// A cell as a flag takes it.
fn typed(Cell { row, column }: Cell) -> String {
    format!("{row},{column}")
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let message = match *self {
            Self::Empty => "there is no maze here; draw one with # for walls, S and E".into(),
            Self::TooLarge { line, side } => format!(
                "line {line}: the maze has more than {LONGEST_SIDE} {side}, which is the limit; \
                 make it smaller"
            ),
            Self::Unknown { place, character, wall } => format!(
                "{place}: {character:?} is not a wall, floor, start or exit. If it is a wall, add \
                 --wall \"{}\". If it is floor, name the walls{}: any unknown character is then \
                 floor. If it is the start or the exit, give --start or --exit {}",
                String::from_iter(wall.into_iter().chain([character])),
                wall.map_or(" with --wall".into(), |wall| format!(", as in --wall \"{wall}\"")),
                typed(place.cell)
            ),
            Self::Illegible { place, character: '\t' } => {
                format!("{place}: a tab could be any number of cells; replace it with spaces")
            }
            Self::Illegible { place, character } => {
                format!("{place}: {character:?} is not text; save the maze as plain text in UTF-8")
            }
            Self::ThinWalls { place, character } => format!(
                "{place}: {character:?} belongs to a drawing with thin walls between its cells, \
                 and here a wall must fill a cell. Redraw it with a # for each cell of wall"
            ),
            Self::NoStart { lines: (first, last) } => format!(
                "lines {first} to {last} mark no start; give one with --start ROW,COLUMN, \
                 counted from 0, or in a drawing mark it with S"
            ),
            Self::TwoStarts(first, second) => format!(
                "{second}: a second start, after the one at {first}; choose with --start {} \
                 or --start {}",
                typed(first.cell),
                typed(second.cell)
            ),
            Self::NoExit { lines: (first, last) } => format!(
                "lines {first} to {last} mark no exit; give one with --exit ROW,COLUMN or \
                 --exit border, or in a drawing mark it with E"
            ),
            Self::ClosedBorder => {
                "the border has no opening for an exit; give --exit ROW,COLUMN".into()
            }
            Self::InWall { flag, place } => format!(
                "{flag} {} is the wall at {place}; give an open cell, row first, counted from 0",
                typed(place.cell)
            ),
            Self::Outside { flag, cell, rows, columns } => format!(
                "{flag} {} is outside the maze; give a row from 0 to {}, then a column from 0 to {}",
                typed(cell),
                rows - 1,
                columns - 1
            ),
            Self::MapHeader { line } => format!(
                "line {line}: a Moving AI map begins with the lines `type octile`, `height N`, \
                 `width N` and `map`; fix this line"
            ),
            Self::MapWidth { line, width, found } => format!(
                "line {line}: the header says width {width}, but this row has width {found}; fix \
                 the row, or download the map again"
            ),
            Self::MapHeight { height, found } => format!(
                "the header says height {height}, but the map has height {found}; fix the header, \
                 or download the map again"
            ),
            Self::NotARow { line } => format!(
                "line {line} does not look like the rows of the maze, and does not give their \
                 size. If it is a row, fix it. If it is a header or a footer, delete it, and give \
                 any cells that it names with --start and --exit"
            ),
            Self::Numbered => "the rows or the columns are numbered; delete the numbers".into(),
            Self::WideCell(place) => format!(
                "{place}: this cell has more than one character; write one for each cell, \
                 with the same separator between them all"
            ),
            Self::Uneven((first, width), (line, found)) => format!(
                "line {first} has {width} cells and line {line} has {found}; give every row \
                 the same number, and delete any line that is not a row"
            ),
            Self::MostlyExits { first, exits } => format!(
                "{first}: this is one of {exits} exits, so there are more exits than floor cells. \
                 Give the exit with --exit ROW,COLUMN: the others are then floor, unless --wall \
                 names their letter"
            ),
        };
        f.write_str(&message)
    }
}

impl std::error::Error for Error {}
