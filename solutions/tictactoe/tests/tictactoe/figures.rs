use std::collections::HashSet;

use pretty_assertions::assert_eq;
use tictactoe_kit::Player::X;
use tictactoe_kit::referee::{representative, watch};
use tictactoe_kit::{Board, Tally};
use tictactoe_solution::alpha_beta::alpha_beta;
use tictactoe_solution::best_move::{best_move, rate};
use tictactoe_solution::census::{games, positions};
use tictactoe_solution::minimax::{final_score, minimax};
use tictactoe_solution::rules::{moves, winner};

use crate::{after, board, every_board};

/// OEIS A061526 and A061527.
#[test]
fn games_by_result() {
    let tally = games(&mut Board::new(), X);
    assert_eq!(tally, Tally { x_wins: 131_184, o_wins: 77_904, draws: 46_080 });
    assert_eq!(tally.total(), 255_168);
}

/// OEIS A061221.
#[test]
fn games_by_the_move_that_wins_them() {
    fn walk(board: &Board, made: usize, wins: &mut [u32; 10]) {
        match winner(board) {
            Some(_) => wins[made] += 1,
            None => moves(board).iter().for_each(|&cell| walk(&after(board, cell), made + 1, wins)),
        }
    }
    let mut wins = [0; 10];
    walk(&Board::new(), 0, &mut wins);
    assert_eq!(wins, [0, 0, 0, 0, 0, 1_440, 5_328, 47_952, 72_576, 81_792]);
}

/// OEIS A008907 sums to 765. The UCI endgame set has the 958 final boards.
#[test]
fn positions_and_final_boards() {
    assert_eq!(every_board().count(), 5_478);
    assert_eq!(every_board().map(|b| representative(&b)).collect::<HashSet<_>>().len(), 765);
    let scores: Vec<i32> = every_board().filter_map(|board| final_score(&board)).collect();
    assert_eq!(scores.len(), 958);
    assert_eq!(scores.iter().filter(|&&score| score == 1).count(), 626);
}

#[test]
fn calls_from_the_empty_board() {
    let calls = |search: fn() -> i32| {
        let (score, recording) = trace::record(trace::Limits::default(), search);
        (score.ok(), recording.counts.calls)
    };
    assert_eq!(calls(|| minimax(&mut Board::new(), X)), (Some(0), 549_946));
    assert_eq!(calls(|| alpha_beta(&mut Board::new(), X, -2, 2)), (Some(0), 18_297));
}

#[test]
fn kopecs_positions() {
    assert_eq!(best_move(&mut board("XOXX.O..O"), X), Some(6));
    assert_eq!(best_move(&mut board("X....O.XO"), X), Some(2));
    assert!(matches!(best_move(&mut board("X....OOX."), X), Some(1 | 4)));
}

#[test]
fn the_first_best_score_would_skip_392_immediate_wins_and_the_engine_skips_none() {
    let (mut chances, mut skipped) = (0, 0);
    for mut board in every_board().filter(|board| winner(board).is_none()) {
        let (start, side) = (board.clone(), board.turn());
        let wins_now = |cell| winner(&after(&start, cell)).is_some();
        if moves(&start).into_iter().any(wins_now) {
            let win = if side == X { 1 } else { -1 };
            let wins = |&cell: &usize| minimax(&mut after(&start, cell), side.opponent()) == win;
            chances += 1;
            skipped += u32::from(!moves(&start).into_iter().find(wins).is_some_and(wins_now));
            assert!(best_move(&mut board, side).is_some_and(wins_now), "{start:?}");
        }
    }
    assert_eq!((skipped, chances), (392, 2_358));
}

const TABLE: &str = include_str!("../../../../crates/tictactoe/checks/boards.txt");

#[test]
fn the_table_of_the_checks_has_every_board_near_the_end() {
    let listed = TABLE.lines().filter_map(|line| line.split(' ').next()?.parse().ok());
    let listed: HashSet<Board> = listed.map(|board| representative(&board)).collect();
    let near_the_end = |board: &Board| final_score(board).is_some() || moves(board).len() <= 2;
    let missing =
        every_board().filter(near_the_end).filter(|it| !listed.contains(&representative(it)));
    assert_eq!(missing.collect::<Vec<_>>(), []);
}

/// To add a board to the table, write it on a line of its own: this prints the rest.
#[test]
fn the_table_of_the_checks_is_current() {
    for line in TABLE.lines().filter(|line| !line.starts_with('#')) {
        let mut board = board(line.split(' ').next().unwrap_or_default());
        let side = board.turn();
        let open = if final_score(&board).is_some() { Vec::new() } else { moves(&board) };
        let (ratings, log) = watch(|| {
            let rated = |&cell: &usize| rate(&mut after(&board, cell), side.opponent());
            open.iter().map(rated).collect::<Vec<_>>()
        });
        let best = if side == X { ratings.iter().max() } else { ratings.iter().min() };
        let rating = best.copied().unwrap_or_else(|| rate(&mut board, side));
        let Tally { x_wins, o_wins, draws } = games(&mut board, side);
        let counts =
            [x_wins, o_wins, draws, positions(&mut board, side).len() as u64, log.moves + 1];
        let counts = counts.map(|count| format!("{count:>8}")).concat();
        let pairs: String =
            open.iter().zip(ratings).map(|(at, to)| format!(" {at}:{to}")).collect();
        assert_eq!(line, format!("{board:?}{rating:>6}{counts} {pairs}").trim_end());
    }
}
