//! Reads a maze as people draw one, or as a Moving AI map.

mod error;
mod moving_ai;
mod sheet;

use std::str::FromStr;

pub use error::{Error, Place};
use sheet::Sheet;

use crate::{Cell, Grid, Maze};

/// What the reader is told, over what the text says.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub start: Option<Cell>,
    pub exit: Option<Exit>,
    /// More characters that are walls. Given these, an unknown character is floor.
    pub walls: Option<String>,
}

/// Where a maze ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    At(Cell),
    /// Any open cell at the edge of the drawing, other than the start.
    Border,
}

/// A maze, and what was assumed in reading it.
pub struct Reading {
    pub maze: Maze,
    sheet: Sheet,
    /// The unknown characters that were taken as floor.
    strangers: Vec<char>,
}

/// What a character stands for.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Wall,
    Floor,
    Start,
    Exit,
}

/// Says what the characters of one kind of file stand for.
type Legend = fn(char) -> Option<Meaning>;

fn drawn_legend(character: char) -> Option<Meaning> {
    match character.to_ascii_uppercase() {
        '#' | '+' | '@' | 'X' | '%' | '█' => Some(Meaning::Wall),
        ' ' | '.' | '-' | '_' => Some(Meaning::Floor),
        'S' | 'A' => Some(Meaning::Start),
        'E' | 'B' | 'G' | 'F' => Some(Meaning::Exit),
        _ => None,
    }
}

/// Reads the text of a maze file.
pub fn read(text: &str, options: &Options) -> Result<Reading, Error> {
    // A drawing copied from a web page has no-break spaces.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let (sheet, legend): (Sheet, Legend) = match moving_ai::sheet(&text)? {
        Some(sheet) => (sheet, moving_ai::legend),
        None => (Sheet::new(&text, 1)?, drawn_legend),
    };

    let mut walls = Grid::new(sheet.rows(), sheet.columns(), false);
    let (mut start, mut exits, mut strangers) = (options.start, Vec::new(), Vec::new());
    for (cell, character) in sheet.characters() {
        let is_named = options.walls.as_ref().is_some_and(|walls| walls.contains(character));
        match if is_named { Some(Meaning::Wall) } else { legend(character) } {
            Some(Meaning::Wall) => walls[cell] = true,
            Some(Meaning::Exit) => exits.push(cell),
            Some(Meaning::Start) if options.start.is_none() => {
                if let Some(first) = start.replace(cell) {
                    return Err(Error::TwoStarts(sheet.place(first), sheet.place(cell)));
                }
            }
            Some(Meaning::Start | Meaning::Floor) => {}
            None if options.walls.is_none() || !is_legible(character) => {
                return Err(unknown(&sheet, legend, cell, character));
            }
            None if strangers.len() < MOST_STRANGERS && !strangers.contains(&character) => {
                strangers.push(character);
            }
            None => {}
        }
    }

    let open = |flag, cell| match walls.get(cell) {
        Some(false) => Ok(cell),
        Some(true) => Err(Error::InWall { flag, place: sheet.place(cell) }),
        None => Err(Error::Outside { flag, cell, rows: walls.rows(), columns: walls.columns() }),
    };
    let start = open("--start", start.ok_or(Error::NoStart { lines: sheet.lines() })?)?;
    let exits = match options.exit {
        None if exits.is_empty() => return Err(Error::NoExit { lines: sheet.lines() }),
        None => exits,
        Some(Exit::At(cell)) => vec![open("--exit", cell)?],
        Some(Exit::Border) => {
            let is_gap = |&cell: &Cell| sheet.is_border(cell) && !walls[cell] && cell != start;
            walls.cells().filter(is_gap).collect()
        }
    };
    if exits.is_empty() {
        return Err(Error::ClosedBorder);
    }
    Ok(Reading { maze: Maze::new(&walls, start, exits), sheet, strangers })
}

/// How many different unknown characters a message lists.
const MOST_STRANGERS: usize = 12;

/// A tab has no one width, and the replacement character stands for bytes that were not text.
fn is_legible(character: char) -> bool {
    !character.is_control() && character != char::REPLACEMENT_CHARACTER
}

fn unknown(sheet: &Sheet, legend: Legend, cell: Cell, character: char) -> Error {
    let place = sheet.place(cell);
    let has = |wanted| sheet.characters().any(|(_, character)| character == wanted);
    if !is_legible(character) {
        Error::Illegible { place, character }
    } else if has('|') && (has('-') || has('_')) {
        Error::ThinWalls { place, character }
    } else {
        let mut characters = sheet.characters().map(|(_, character)| character);
        let wall = characters.find(|&character| legend(character) == Some(Meaning::Wall));
        Error::Unknown { place, character, wall }
    }
}

impl Reading {
    /// What the user should know before trusting `path`, a sentence each.
    pub fn notes(&self, path: &[Cell]) -> Vec<String> {
        let strangers = (!self.strangers.is_empty()).then(|| {
            format!("{:?} taken as floor; add to --wall any that is a wall", self.strangers)
        });
        strangers.into_iter().chain(self.sheet.doubt(path)).collect()
    }
}

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read(text, &Options::default()).map(|reading| reading.maze)
    }
}

impl FromStr for Exit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("border") {
            return Ok(Self::Border);
        }
        text.parse().map(Self::At).map_err(|_| "give a row and a column, such as 2,5, or `border`")
    }
}
