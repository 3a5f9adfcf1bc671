//! Boards with known answers, from `boards.txt`.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use tictactoe_kit::referee::{SYMMETRIES, image, representative};
use tictactoe_kit::{Board, Player, Tally};

/// A board, and all that the stages can be asked about it.
#[derive(Clone)]
pub struct Known {
    pub board: Board,
    pub rating: i32,
    pub games: Tally,
    pub positions: usize,
    /// How many boards a search looks at, if it skips nothing.
    pub tree: u64,
    /// Each move, and the rating that it leads to. A finished game has none.
    pub moves: Vec<(usize, i32)>,
}

impl Known {
    pub fn score(&self) -> i32 {
        self.rating.signum()
    }

    pub fn is_over(&self) -> bool {
        self.moves.is_empty()
    }

    /// Who has a line already.
    pub fn winner(&self) -> Option<Player> {
        (self.is_over() && self.rating != 0).then(|| self.board.turn().opponent())
    }

    /// The rating that a move leads to, if it is a legal one.
    pub fn rating_of(&self, cell: usize) -> Option<i32> {
        self.moves.iter().find(|&&(at, _)| at == cell).map(|&(_, rating)| rating)
    }

    /// The same board turned or flipped, which changes only the cells' numbers.
    pub fn turned(&self, symmetry: &[usize; 9]) -> Self {
        let mut moves: Vec<_> = self.moves.iter().map(|&(at, to)| (symmetry[at], to)).collect();
        moves.sort();
        Self { board: image(&self.board, symmetry), moves, ..*self }
    }

    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split([' ', ':']).filter(|word| !word.is_empty());
        let board = words.next()?.parse().ok()?;
        let numbers: Vec<i32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let (&[rating, x, o, draws, positions, tree], moves) = numbers.split_first_chunk()?;
        Some(Self {
            board,
            rating,
            games: Tally { x_wins: x as u64, o_wins: o as u64, draws: draws as u64 },
            positions: positions as usize,
            tree: tree as u64,
            moves: moves.chunks(2).map(|pair| (pair[0] as usize, pair[1])).collect(),
        })
    }
}

/// The table's boards with so many moves to choose from, fewest first. 0 is a finished game.
pub fn with_moves(moves: RangeInclusive<usize>) -> Vec<Known> {
    let lines = include_str!("boards.txt").lines().filter(|line| !line.starts_with('#'));
    let wanted = lines.filter(|line| moves.contains(&line.matches(':').count()));
    wanted.map(|line| Known::parse(line).expect("the table is well formed")).collect()
}

/// The same boards, each turned or flipped at random.
pub fn turned(moves: RangeInclusive<usize>) -> Vec<Known> {
    let mut rng = check::rng();
    with_moves(moves).iter().map(|known| known.turned(&SYMMETRIES[rng.usize(..8)])).collect()
}

/// The same boards, turned and flipped in every way.
pub fn every_way(moves: RangeInclusive<usize>) -> Vec<Known> {
    let boards = with_moves(moves);
    boards.iter().flat_map(|known| SYMMETRIES.map(|symmetry| known.turned(&symmetry))).collect()
}

/// The answers for this board, if the table has it in any of its turns.
pub fn find(board: &Board) -> Option<Known> {
    static TABLE: LazyLock<HashMap<Board, Known>> = LazyLock::new(|| {
        with_moves(0..=9).into_iter().map(|known| (representative(&known.board), known)).collect()
    });
    let known = TABLE.get(&representative(board))?;
    SYMMETRIES.iter().map(|symmetry| known.turned(symmetry)).find(|known| known.board == *board)
}

/// The table's boards with as many free cells as this one, each turned or flipped at random.
pub fn as_open_as(example: &str) -> Vec<Known> {
    let moves = example.matches('.').count();
    turned(moves..=moves)
}
