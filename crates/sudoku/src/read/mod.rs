//! Puzzles from text: each on one line of 81 cells, or on nine lines of 9.

mod gaps;
mod line;

use std::error::Error;
use std::fmt::{self, Display};
use std::str::FromStr;

use gaps::Gaps;
use line::{EmptyFields, SEPARATORS, cells, is_title};

use crate::Grid;

/// A puzzle, and the line on which it starts. Lines and characters count from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub line: usize,
    pub grid: Grid,
}

/// Why some text cannot be read as puzzles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadText {
    Unknown { line: usize, position: usize, character: char },
    Width { line: usize, cells: usize },
    Short { line: usize, rows: usize },
    NoPuzzle,
    SeveralPuzzles,
}

/// Every puzzle in the text. Titles, `#` comments, empty lines and ruled lines are skipped, and so
/// is whatever follows a whole puzzle on its line.
pub fn puzzles(text: &str) -> Result<Vec<Puzzle>, BadText> {
    let text = &without_a_tenth_field(text);
    read(text, EmptyFields::Nothing).or_else(|bad| match bad {
        BadText::Short { .. } => read(text, EmptyFields::Blanks).map_err(|_| bad),
        _ => Err(bad),
    })
}

/// Some programs end every field with a separator. In one row alone, it could be a mistake.
fn without_a_tenth_field(text: &str) -> String {
    let drawn = || text.lines().filter(|line| !line.trim().is_empty());
    let ends_all =
        |&mark: &char| drawn().all(|l| l.ends_with(mark) && l.matches(mark).count() == 9);
    match SEPARATORS.into_iter().find(ends_all) {
        Some(mark) => {
            text.lines().flat_map(|l| [l.strip_suffix(mark).unwrap_or(l), "\n"]).collect()
        }
        None => text.into(),
    }
}

fn read(text: &str, empty_fields: EmptyFields) -> Result<Vec<Puzzle>, BadText> {
    let mut puzzles = Vec::new();
    let (mut start, mut pending) = (0, Vec::new());
    let mut gaps = Gaps::default();

    for (line, text) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let rows = pending.len() / 9;
        let cells = if is_title(text) { None } else { Some(cells(line, text, empty_fields)?) };
        match (cells.as_ref().map(Vec::len), rows) {
            (Some(0), 0) => {}
            (Some(0), _) => gaps.note(text, rows),
            (None, 0) => gaps = Gaps::default(),
            (Some(9 | 81), 0) => start = line,
            (Some(9), _) => {}
            (Some(81) | None, _) => return Err(gaps.blame(start, rows)),
            (Some(cells), _) => return Err(BadText::Width { line, cells }),
        }
        pending.extend(cells.into_iter().flatten());
        if pending.len() == 81 {
            let grid = Grid::from_fn(|cell| pending[cell.row * 9 + cell.column]);
            puzzles.push(Puzzle { line: start, grid });
            pending.clear();
            gaps.end_puzzle(start);
        }
    }
    match pending.len() / 9 {
        0 if puzzles.is_empty() => Err(BadText::NoPuzzle),
        0 => Ok(puzzles),
        rows => Err(gaps.blame(start, rows)),
    }
}

impl FromStr for Grid {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let [puzzle] = puzzles(text)?.try_into().map_err(|_: Vec<_>| BadText::SeveralPuzzles)?;
        Ok(puzzle.grid)
    }
}

impl Display for BadText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unknown { line, position, character } => write!(
                f,
                "line {line}, character {position}: {character:?} is not a cell; \
                 write 1 to 9, 0 or . for a blank, or # before a comment"
            ),
            Self::Width { line, cells } => write!(
                f,
                "line {line}: a row has 9 cells and a whole puzzle 81, but this has {cells}; \
                 write 0 or . for every blank"
            ),
            Self::Short { line, rows } => write!(
                f,
                "line {line}: the puzzle that starts here has {rows} of its 9 rows; add the rest"
            ),
            Self::NoPuzzle => {
                write!(f, "there is no puzzle; write one as a line of 81 cells, or nine lines of 9")
            }
            Self::SeveralPuzzles => write!(f, "there are several puzzles; give just one"),
        }
    }
}

impl Error for BadText {}
