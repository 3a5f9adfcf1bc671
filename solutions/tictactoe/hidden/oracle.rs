//! Works out the answers for any board, with none of the code under test.

use std::collections::HashSet;

use tictactoe_kit::{Board, LINES, Player, Tally};

use crate::visible::known::Known;

/// The end of a random game, and boards from other games with 1 to `most` moves to choose from.
/// There are `each` of every kind, fewest moves first.
pub fn boards(most: usize, each: usize) -> Vec<Known> {
    (0..=most).flat_map(|moves| (0..each).map(move |_| with_moves(moves))).collect()
}

/// A board from a random game, with so many moves to choose from.
pub fn with_moves(moves: usize) -> Known {
    let mut rng = check::rng();
    let mut board = Board::new();
    loop {
        let mut next = successors(&board);
        board = match next.len() {
            choices if choices == moves => return study(&board, &mut HashSet::new()),
            0 => Board::new(),
            choices => next.swap_remove(rng.usize(..choices)).1,
        };
    }
}

fn is_won(board: &Board) -> bool {
    let last = Some(board.turn().opponent());
    LINES.iter().any(|line| line.iter().all(|&cell| board.get(cell) == last))
}

fn empty_cells(board: &Board) -> impl Iterator<Item = usize> {
    (0..9).filter(|&cell| board.get(cell).is_none())
}

fn successors(board: &Board) -> Vec<(usize, Board)> {
    let after = |cell| {
        let mut next = board.clone();
        trace::aside(|| next.play(cell, board.turn()));
        (cell, next)
    };
    if is_won(board) { Vec::new() } else { empty_cells(board).map(after).collect() }
}

/// `positions` is right only for the call that starts with nothing `seen`.
fn study(board: &Board, seen: &mut HashSet<Board>) -> Known {
    seen.insert(board.clone());
    let (mut games, mut tree, mut moves) = (Tally::default(), 1, Vec::new());
    for (cell, next) in successors(board) {
        let next = study(&next, seen);
        games += next.games;
        tree += next.tree;
        moves.push((cell, next.rating));
    }
    let ratings = moves.iter().map(|&(_, rating)| rating);
    let best = if board.turn() == Player::X { ratings.max() } else { ratings.min() };
    let rating = best.unwrap_or_else(|| {
        let worth = 1 + empty_cells(board).count() as i32;
        let (count, rating) = match (is_won(board), board.turn()) {
            (false, _) => (&mut games.draws, 0),
            (true, Player::O) => (&mut games.x_wins, worth),
            (true, Player::X) => (&mut games.o_wins, -worth),
        };
        *count = 1;
        rating
    });
    Known { board: board.clone(), rating, games, positions: seen.len(), tree, moves }
}
