//! Reads a maze as people draw one, or as a Moving AI map.

mod captions;
mod cells;
mod drawing;
mod error;
mod legend;
mod moving_ai;
mod sheet;

use std::str::FromStr;

pub use error::{Error, Place};
use legend::{Legend, Meaning};
use sheet::Sheet;

use crate::{Cell, Grid, Maze};

/// What the user tells the reader. It overrides what the text says.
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
    assumed: Vec<String>,
}

/// What the symbols of a sheet mark.
struct Marks {
    walls: Grid<bool>,
    start: Option<Cell>,
    exits: Vec<Cell>,
    /// The unknown characters that were taken as floor.
    strangers: Vec<char>,
}

/// How many different unknown characters a message lists.
const MOST_STRANGERS: usize = 12;

/// Reads the text of a maze file.
pub fn read(text: &str, options: &Options) -> Result<Reading, Error> {
    // A drawing copied from a web page has no-break spaces.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let map = moving_ai::sheet(&text)?;
    let is_map = map.is_some();
    let ((sheet, mut assumed), legend): (_, Legend) = match map {
        Some(sheet) => ((sheet, Vec::new()), moving_ai::legend),
        None => (drawing::sheet(&text, options.named_walls())?, legend::usual),
    };
    let implied = if is_map || options.walls.is_some() {
        Vec::new()
    } else {
        legend::implied(|symbols| sheet.has(symbols, |cell| !options.points_at(cell)))
    };
    if implied.contains(&('1', Meaning::Wall)) {
        assumed.push("1 is taken as a wall; if the walls are 0, add --wall 0".into());
    }
    let meaning = |symbol: char| {
        let implied = implied.iter().find(|implied| implied.0 == symbol.to_ascii_uppercase());
        let named = options.named_walls().contains(symbol).then_some(Meaning::Wall);
        named.or(legend(symbol)).or(implied.map(|implied| implied.1))
    };

    let Marks { walls, start, exits, strangers } = marks(&sheet, options, &meaning)?;
    if !strangers.is_empty() {
        assumed.push(format!("{strangers:?} taken as floor; add to --wall any that is a wall"));
    }
    let mut open = |flag, cell| match walls.get(cell) {
        Some(false) => Ok(cell),
        // A map's scenarios give the column first, so this is likely to be a mistake.
        Some(true) if is_map => Err(Error::InWall { flag, place: sheet.place(cell) }),
        Some(true) => {
            assumed.push(format!("{flag} is the wall at {}, taken as floor", sheet.place(cell)));
            Ok(cell)
        }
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
    Ok(Reading { maze: Maze::new(&walls, start, exits), sheet, assumed })
}

fn marks(
    sheet: &Sheet,
    options: &Options,
    meaning: &dyn Fn(char) -> Option<Meaning>,
) -> Result<Marks, Error> {
    let mut walls = Grid::new(sheet.rows(), sheet.columns(), false);
    let (mut start, mut exits, mut strangers) = (options.start, Vec::new(), Vec::new());
    let mut floors = 0;
    for (cell, character) in sheet.characters() {
        match meaning(character) {
            Some(Meaning::Wall) => walls[cell] = true,
            Some(Meaning::Exit) => exits.push(cell),
            Some(Meaning::Start) if options.start.is_none() => {
                if let Some(first) = start.replace(cell) {
                    return Err(Error::TwoStarts(sheet.place(first), sheet.place(cell)));
                }
            }
            Some(Meaning::Start | Meaning::Floor) => floors += 1,
            // A tab has no one width, and the other stands for bytes that were not text.
            None if character.is_control() || character == char::REPLACEMENT_CHARACTER => {
                return Err(Error::Illegible { place: sheet.place(cell), character });
            }
            None if options.points_at(cell) => {}
            None if options.walls.is_none() => {
                let mut characters = sheet.characters().map(|(_, character)| character);
                let wall = characters.find(|&other| meaning(other) == Some(Meaning::Wall));
                return Err(Error::Unknown { place: sheet.place(cell), character, wall });
            }
            None => {
                floors += 1;
                if strangers.len() < MOST_STRANGERS && !strangers.contains(&character) {
                    strangers.push(character);
                }
            }
        }
    }
    // `E` may stand for empty, `F` for free and `B` for blocked.
    if options.exit.is_none() && exits.len() > floors.max(3) {
        return Err(Error::MostlyExits { first: sheet.place(exits[0]), exits: exits.len() });
    }
    Ok(Marks { walls, start, exits, strangers })
}

impl Options {
    fn named_walls(&self) -> &str {
        self.walls.as_deref().unwrap_or_default()
    }

    fn points_at(&self, cell: Cell) -> bool {
        self.start == Some(cell) || self.exit == Some(Exit::At(cell))
    }
}

impl Reading {
    /// What the user should know before trusting `path`, a sentence each.
    pub fn notes(&self, path: &[Cell]) -> Vec<String> {
        self.assumed.iter().cloned().chain(self.sheet.doubt(path)).collect()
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
