use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Trial, check};
use insta::assert_snapshot;
use pretty_assertions::assert_eq;
use tictactoe::census::{games, positions};
use tictactoe_kit::{Board, Tally};
use trace::{Call, Frame};

use super::calls::{self, Finding};
use super::known::{self, Known};
use super::search::{self, Search, example};

const WRONG_ENDING: Diagnosis = Diagnosis::new(
    "wrong tally for a finished game",
    "A game that is over counts as exactly one: a win for X, a win for O, or a draw.",
);

const NOT_THE_SUM: Diagnosis = Diagnosis::new(
    "tally is not the sum of its moves",
    "The call shown got the right tally for each of its moves, but did not return their sum.",
);

const UNTRIED: Diagnosis = Diagnosis::new(
    "moves left out",
    "Every move leads to different games, and the call shown did not try them all.",
);

const BOARDS_LOST: Diagnosis = Diagnosis::new(
    "positions left out",
    "The set must hold every board on the way, including the given board and the finished boards.",
);

const STRAY_BOARD: Diagnosis = Diagnosis::new(
    "position out of reach",
    "The set holds a board that no game from this one passes through.",
);

const REPEATED_WORK: Diagnosis = Diagnosis::new(
    "boards explored again",
    "The answer is right, but it took more moves than there are in all the positions together. The \
     task is to explore no board twice.",
);

/// The moves that a search may try for each position. Trying each move once takes under 3.
const MOVES_A_POSITION: u64 = 9;

fn judge_work(search: &Search) {
    let known = search.known;
    let most = known.positions as u64 * MOVES_A_POSITION;
    if known.moves.len() > 7 && search.work() > most {
        let expected = format!("at most {most} moves, for {} positions", known.positions);
        let got = format!("{} moves", search.work());
        search.fail(REPEATED_WORK.into(), expected, got, &known.board);
    }
}

pub fn judge_games(known: &Known) {
    Trial::new(search::call("games", known, ""))
        .expecting(|call| tally(call).filter(|_| call.function == "games"))
        .begin();
    let (got, search) = search::watch(known, games);
    if got != known.games {
        let otherwise = if known.is_over() { WRONG_ENDING } else { WRONG_ANSWER };
        let finding = calls::first(wrong_sum).unwrap_or(otherwise.into());
        search.fail(finding, format!("{:?}", known.games), format!("{got:?}"), &known.board);
    }
    judge_work(&search);
}

/// The games from a call's board, as a trace shows them.
fn tally(call: &Call) -> Option<String> {
    Some(format!("{:?}", calls::known(call)?.games))
}

/// A helper that gave the right tally for each move that it tried, and then a wrong one.
fn wrong_sum(frame: &Frame) -> Option<Finding> {
    let (known, replies) = (calls::known(&frame.call)?, calls::replies(frame)?);
    let is_right = |frame: &Frame| frame.result.is_some() && frame.result == tally(&frame.call);
    let got = frame.result.as_ref().filter(|got| !got.ends_with('…'))?;
    if is_right(frame) || !replies.iter().all(|(_, reply)| is_right(reply)) {
        return None;
    }
    let was_tried = |&(cell, _): &(usize, i32)| replies.iter().any(|&(at, _)| at == cell);
    let (diagnosis, fact) = if !known.moves.iter().all(was_tried) {
        (UNTRIED, format!("it {}", calls::cells_tried(&replies, &known)))
    } else {
        let line = |(cell, reply): &(usize, &Frame)| {
            Some(format!("cell {cell} gave {}", reply.result.as_ref()?))
        };
        (NOT_THE_SUM, replies.iter().filter_map(line).collect::<Vec<_>>().join("\n"))
    };
    Some(Finding { diagnosis, evidence: format!("{} → {got}\n{fact}", frame.call) })
}

pub fn judge_positions(known: &Known) {
    check::trying(search::call("positions", known, ""));
    let (got, search) = search::watch(known, positions);
    let fail = |diagnosis: Diagnosis, remark: &str| {
        let got = format!("a set of {}{remark}", got.len());
        search.fail(diagnosis.into(), format!("a set of {}", known.positions), got, &known.board)
    };
    if !got.contains(&known.board) {
        fail(BOARDS_LOST, ", without this board");
    } else if got.len() < known.positions {
        fail(BOARDS_LOST, "");
    }
    let is_stray = |later: &&Board| known.moves.len() < 7 && !can_follow(&known.board, later);
    let stray = got.iter().filter(is_stray).map(|stray| format!(", with {stray:?}")).min();
    if got.len() > known.positions || stray.is_some() {
        fail(STRAY_BOARD, &stray.unwrap_or_default());
    }
    judge_work(&search);
}

/// Whether `later` is a possible board that keeps every mark of `first`.
fn can_follow(first: &Board, later: &Board) -> bool {
    (0..9).all(|at| first.get(at).is_none_or(|mark| later.get(at) == Some(mark)))
        && format!("{later:?}").parse::<Board>().is_ok()
}

#[check]
fn counts_the_games_from_a_board() {
    known::turned(0..=4).iter().for_each(judge_games);
    assert_eq!(example("games", games, "XOX/XX./.OO"), Tally { x_wins: 1, o_wins: 1, draws: 0 });
}

#[check]
fn finds_the_positions_after_a_board() {
    known::turned(0..=4).iter().for_each(judge_positions);

    let boards = example("positions", positions, "XOX/XX./.OO");
    let mut lines: Vec<_> = boards.iter().map(|board| format!("{board:?}")).collect();
    lines.sort();
    assert_snapshot!(lines.join("\n"), @r"
    XOX/XX./.OO
    XOX/XX./OOO
    XOX/XXO/.OO
    XOX/XXO/XOO
    ");
}

#[check]
fn counts_all_games_without_repeating_work() {
    known::with_moves(1..=1).iter().chain(&known::with_moves(9..=9)).for_each(judge_games);
}

#[check]
fn finds_positions_without_repeating_work() {
    known::with_moves(1..=1).iter().chain(&known::turned(8..=8)).for_each(judge_positions);
}
