//! Boards as text, both ways.

use std::error::Error;
use std::fmt::{self, Debug, Display};
use std::str::FromStr;

use crate::{Board, LINES, Player};

/// Why some text is not a board that a game could reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadBoard {
    Unknown(char),
    Cells(usize),
    Unfair { crosses: u32, noughts: u32 },
    BothWon,
    PlayedOn { winner: Player },
}

impl FromStr for Board {
    type Err = BadBoard;

    fn from_str(text: &str) -> Result<Self, BadBoard> {
        let is_cell = |&c: &char| !c.is_whitespace() && !"/|,".contains(c);
        let cells = text.chars().filter(is_cell).map(|character| match character {
            'X' | 'x' => Ok(Some(Player::X)),
            'O' | 'o' => Ok(Some(Player::O)),
            '.' | '-' | '_' => Ok(None),
            unknown => Err(BadBoard::Unknown(unknown)),
        });
        let cells: Vec<_> = cells.collect::<Result<_, _>>()?;
        if cells.len() != 9 {
            return Err(BadBoard::Cells(cells.len()));
        }
        let mut board = Board::new();
        for (cell, mark) in cells.into_iter().enumerate() {
            if let Some(owner) = mark {
                board.put(cell, owner);
            }
        }
        reachable(&board).map(|()| board)
    }
}

fn reachable(board: &Board) -> Result<(), BadBoard> {
    let [crosses, noughts] = [Player::X, Player::O].map(|side| board.bits(side).count_ones());
    if crosses != noughts && crosses != noughts + 1 {
        return Err(BadBoard::Unfair { crosses, noughts });
    }
    let has_three =
        |side| LINES.iter().any(|line| line.iter().all(|&cell| board.get(cell) == Some(side)));
    match (has_three(board.turn()), has_three(board.turn().opponent())) {
        (true, true) => Err(BadBoard::BothWon),
        (true, false) => Err(BadBoard::PlayedOn { winner: board.turn() }),
        (false, _) => Ok(()),
    }
}

impl Player {
    pub(crate) fn letter(self) -> char {
        match self {
            Self::X => 'X',
            Self::O => 'O',
        }
    }
}

impl Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

/// One line, such as `XO./.X./...`.
impl Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::with_capacity(11);
        for cell in 0..9 {
            if cell == 3 || cell == 6 {
                text.push('/');
            }
            text.push(self.get(cell).map_or('.', Player::letter));
        }
        f.write_str(&text)
    }
}

/// Three lines, with the numbers of the empty cells beside them.
impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mark = |cell| self.get(cell).map_or('.', Player::letter).to_string();
        let number = |cell: usize| self.get(cell).map_or(cell.to_string(), |_| "-".into());
        let rows = [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
            .map(|row| format!("{}    {}", row.map(mark).join(" "), row.map(number).join(" ")));
        f.write_str(&rows.join("\n"))
    }
}

impl Display for BadBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Unknown(character) => {
                write!(f, "{character:?} is not a mark: write the letter X or O, or . for no mark")
            }
            Self::Cells(count) => write!(
                f,
                "a board has 9 cells, not {count}: write . for each empty one, as in XO./.X./..."
            ),
            Self::Unfair { crosses, noughts } => write!(
                f,
                "X has {crosses} and O has {noughts}: X moves first, \
                 so X has as many marks as O, or one more"
            ),
            Self::BothWon => write!(f, "both have three in a line, but a game ends at the first"),
            Self::PlayedOn { winner } => {
                write!(f, "{} has moved after {winner} won: take that mark away", winner.opponent())
            }
        }
    }
}

impl Error for BadBoard {}
