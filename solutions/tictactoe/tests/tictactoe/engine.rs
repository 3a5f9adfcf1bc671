use pretty_assertions::assert_eq;
use tictactoe_kit::{Board, Player};
use tictactoe_solution::alpha_beta::alpha_beta;
use tictactoe_solution::best_move::{best_move, rate};
use tictactoe_solution::minimax::{final_score, minimax};
use tictactoe_solution::rules::{moves, winner};

use crate::after;

/// Plays the engine against every reply there is, and counts the games that it wins and draws.
fn face_everyone(board: &Board, engine: Player, results: &mut (u32, u32)) {
    match (final_score(board), winner(board)) {
        (Some(_), None) => results.1 += 1,
        (Some(_), Some(side)) => {
            assert_eq!(side, engine, "the engine lost on {board:?}");
            results.0 += 1;
        }
        (None, _) if board.turn() == engine => {
            let next = after(board, best_move(&mut board.clone(), engine).expect("a move"));
            let can_win = moves(board).iter().any(|&cell| winner(&after(board, cell)).is_some());
            assert_eq!(winner(&next).is_some(), can_win, "a win was skipped on {board:?}");
            face_everyone(&next, engine, results);
        }
        (None, _) => moves(board)
            .iter()
            .for_each(|&cell| face_everyone(&after(board, cell), engine, results)),
    }
}

#[check::rstest]
fn never_loses_and_never_skips_a_win(#[values(Player::X, Player::O)] engine: Player) {
    let mut results = (0, 0);
    face_everyone(&Board::new(), engine, &mut results);
    assert!(results.0 > 0 && results.1 > 0, "won and drawn: {results:?}");
}

#[test]
fn the_searches_agree_along_random_games() {
    let mut rng = check::Rng::with_seed(3);
    for _ in 0..40 {
        let mut board = Board::new();
        while final_score(&board).is_none() {
            board = after(&board, rng.choice(moves(&board)).expect("a move"));
            if moves(&board).len() > 6 {
                continue;
            }
            let (start, side) = (board.clone(), board.turn());
            let (score, rating) = (minimax(&mut board, side), rate(&mut board, side));
            assert_eq!(rating.signum(), score, "{start:?}");

            let alpha = rng.i32(-2..2);
            for (alpha, beta) in [(-2, 2), (alpha, rng.i32(alpha + 1..=2))] {
                let pruned = alpha_beta(&mut board, side, alpha, beta);
                assert_eq!(pruned.clamp(alpha, beta), score.clamp(alpha, beta), "{start:?}");
            }
            if let Some(cell) = best_move(&mut board, side) {
                assert_eq!(rate(&mut after(&start, cell), side.opponent()), rating, "{start:?}");
            }
            assert_eq!(board, start);
        }
    }
}
