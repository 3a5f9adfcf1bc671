//! Puzzles from text: each on one line of 81 cells, or on nine lines of 9.

use std::error::Error;
use std::fmt::{self, Display};
use std::str::FromStr;

use crate::{BLANK, Grid};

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

/// Every puzzle in the text. Titles, `#` comments, empty lines and ruled lines are passed over.
pub fn puzzles(text: &str) -> Result<Vec<Puzzle>, BadText> {
    let mut puzzles = Vec::new();
    let (mut start, mut pending) = (0, Vec::new());
    // An empty line may lie inside a puzzle, but after eight rows it may also hide a lost one.
    let mut suspect = None;

    for (line, text) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let short = BadText::Short { line: start, rows: pending.len() / 9 };
        let cells = if is_title(text) { None } else { Some(cells(line, text)?) };
        match (cells.as_ref().map(Vec::len), pending.len()) {
            (Some(0), 72) if text.trim().is_empty() => suspect = suspect.or(Some(short)),
            (Some(0), _) | (None, 0) => {}
            (Some(9 | 81), 0) => start = line,
            (Some(9), _) => {}
            (Some(81) | None, _) => return Err(suspect.unwrap_or(short)),
            (Some(cells), _) => return Err(BadText::Width { line, cells }),
        }
        pending.extend(cells.into_iter().flatten());
        if pending.len() == 81 {
            let grid = Grid::from_fn(|cell| pending[cell.row * 9 + cell.column]);
            puzzles.push(Puzzle { line: start, grid });
            pending.clear();
        }
    }
    match pending.len() / 9 {
        0 if puzzles.is_empty() => Err(BadText::NoPuzzle),
        0 => Ok(puzzles),
        rows => Err(suspect.unwrap_or(BadText::Short { line: start, rows })),
    }
}

/// A title such as `Grid 01` opens with a word. `O03020600` and `xx3x2x6xx` do not,
/// and a line that is nearly a row or a whole puzzle is never passed over.
fn is_title(text: &str) -> bool {
    let text = uncommented(text).trim_start_matches(|c: char| !c.is_alphanumeric() && c != '.');
    let mut word = text.chars().take_while(|c| c.is_alphabetic());
    let rest = text.trim_start_matches(|c| value(c).is_none());
    word.any(|letter| !"xXoOlI".contains(letter))
        && rest.chars().filter_map(value).count() < 40
        && !cells(0, rest).is_ok_and(|cells| matches!(cells.len(), 8 | 9))
}

fn uncommented(text: &str) -> &str {
    text.split_once('#').map_or(text, |(before, _)| before)
}

/// The digits and blanks of one line, without whatever is drawn between them.
fn cells(line: usize, text: &str) -> Result<Vec<u8>, BadText> {
    let text = uncommented(text);
    if text.chars().all(|c| is_spacing(c) || "-+=*`".contains(c)) {
        return Ok(Vec::new());
    }
    if let Some(row) = [',', ';', '\t'].into_iter().find_map(|comma| fields(text, comma)) {
        return Ok(row);
    }
    let mut cells = Vec::new();
    for (position, character) in (1..).zip(text.chars()) {
        match character {
            '…' => cells.extend([BLANK; 3]),
            _ if is_spacing(character) => {}
            _ => cells.push(value(character).ok_or(BadText::Unknown {
                line,
                position,
                character,
            })?),
        }
    }
    Ok(cells)
}

/// A row from a spreadsheet: nine fields, of which the empty ones are blanks.
fn fields(text: &str, comma: char) -> Option<Vec<u8>> {
    let field = |field: &str| match field.trim() {
        "" => Some(BLANK),
        field => value(field.parse().ok()?),
    };
    text.split(comma).map(field).collect::<Option<Vec<_>>>().filter(|row| row.len() == 9)
}

fn value(character: char) -> Option<u8> {
    match character {
        '1'..='9' => Some(character as u8 - b'0'),
        '0' | '.' | '_' => Some(BLANK),
        _ => None,
    }
}

fn is_spacing(character: char) -> bool {
    let is_box_drawing = ('─'..='╿').contains(&character);
    character.is_whitespace() || is_box_drawing || "|,;[]\"'\u{feff}".contains(character)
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
