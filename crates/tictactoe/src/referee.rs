//! What the checks and the program use to follow a search. The stages need none of
//! it.

use std::cell::Cell;

use trace::{Change, Look, Scene, Step, StepKind, Tile};

use crate::{Board, Player};

/// The eight ways to turn or flip a board: where each cell goes.
pub const SYMMETRIES: [[usize; 9]; 8] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [2, 5, 8, 1, 4, 7, 0, 3, 6],
    [8, 7, 6, 5, 4, 3, 2, 1, 0],
    [6, 3, 0, 7, 4, 1, 8, 5, 2],
    [2, 1, 0, 5, 4, 3, 8, 7, 6],
    [6, 7, 8, 3, 4, 5, 0, 1, 2],
    [0, 3, 6, 1, 4, 7, 2, 5, 8],
    [8, 5, 2, 7, 4, 1, 6, 3, 0],
];

/// The moves that a search made, on its board and on any copies.
#[derive(Clone, Copy, Debug, Default)]
pub struct Log {
    pub moves: u64,
    /// Whether a player moved when it was the other's turn.
    pub out_of_turn: bool,
}

thread_local! {
    static LOG: Cell<Log> = const { Cell::new(Log { moves: 0, out_of_turn: false }) };
    /// The board as a trace now shows it.
    static SHOWN: Cell<Board> = Cell::default();
}

/// Runs a search, and tells what moves it made.
pub fn watch<T>(search: impl FnOnce() -> T) -> (T, Log) {
    LOG.take();
    (search(), LOG.take())
}

/// Tells a trace which board the steps to come start from.
pub fn show(board: &Board) {
    trace::scene(|| {
        SHOWN.set(board.clone());
        let tiles = (0..9).map(|cell| board.tile(cell, Look::Given)).collect();
        Scene::Grid { columns: 3, block: Some(1), tiles }
    });
}

/// The board under one of the [`SYMMETRIES`].
pub fn image(board: &Board, symmetry: &[usize; 9]) -> Board {
    let mut image = Board::new();
    for (from, &to) in symmetry.iter().enumerate() {
        if let Some(owner) = board.get(from) {
            image.put(to, owner);
        }
    }
    image
}

/// One board to stand for all eight images of this one.
pub fn representative(board: &Board) -> Board {
    let images = SYMMETRIES.iter().map(|symmetry| image(board, symmetry));
    images.min_by_key(|image| (image.bits(Player::X), image.bits(Player::O))).unwrap_or_default()
}

pub(crate) fn note_move(turn: Player, mover: Player) {
    LOG.with(|log| {
        let Log { moves, out_of_turn } = log.get();
        log.set(Log { moves: moves + 1, out_of_turn: out_of_turn || turn != mover });
    });
}

/// The step after which a trace shows `board`. It may change several cells, because a
/// search that plays on copies takes nothing back.
pub(crate) fn painting(kind: StepKind, text: String, board: &Board) -> Step {
    let shown = SHOWN.replace(board.clone());
    (0..9)
        .filter(|&cell| shown.get(cell) != board.get(cell))
        .map(|index| Change::Paint { index, tile: board.tile(index, Look::Chosen) })
        .fold(Step::new(kind, text), Step::with)
}

impl Board {
    /// How a cell is drawn: with this `look`, unless it is empty.
    fn tile(&self, cell: usize, look: Look) -> Tile {
        let mark = self.get(cell).map(Player::letter);
        Tile { mark, look: mark.map_or(Look::Empty, |_| look) }
    }
}

#[cfg(test)]
mod tests {
    use trace::{Event, Limits};

    use super::*;

    #[test]
    fn a_move_on_a_fresh_copy_wipes_the_move_on_the_last() {
        let limits = Limits { depth: 9, stack_bytes: 1 << 20, calls: 9, steps: 9, events: 9 };
        let (_, recording) = trace::record(limits, || {
            let board = Board::new();
            show(&board);
            board.clone().play(0, Player::X);
            board.clone().play(1, Player::X);
        });
        let paint = |index, mark, look| Change::Paint { index, tile: Tile { mark, look } };
        let second = Step::new(StepKind::Made, "X takes 1")
            .with(paint(0, None, Look::Empty))
            .with(paint(1, Some('X'), Look::Chosen));
        assert_eq!(recording.events[1], Event::Step(second));
    }
}
