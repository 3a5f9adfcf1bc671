//! The visible checks, and the grader's: the same judges on inputs drawn from its seed.

extern crate tictactoe_solution as tictactoe;

mod oracle;
#[path = "../../../crates/tictactoe/checks/main.rs"]
mod visible;

use visible::main;

mod rules {
    use crate::oracle;
    use crate::visible::rules::{judge_fullness, judge_moves, judge_winner};

    #[check::check]
    fn other_boards() {
        for known in oracle::boards(3, 40) {
            judge_winner(&known.board, known.winner());
            judge_fullness(&known);
            judge_moves(&known);
        }
    }
}

mod minimax {
    use crate::oracle;
    use crate::visible::minimax::{judge, judge_ending, judge_shape};

    #[check::check]
    fn other_boards() {
        for known in oracle::boards(5, 8) {
            judge_ending(&known);
            judge(&known);
        }
        judge_shape(judge);
    }
}

mod best_move {
    use crate::oracle;
    use crate::visible::best_move::{judge_move, judge_rating};

    #[check::check]
    fn other_ratings() {
        oracle::boards(5, 8).iter().chain([&oracle::with_moves(6)]).for_each(judge_rating);
    }

    #[check::check]
    fn other_choices() {
        oracle::boards(5, 12).iter().chain([&oracle::with_moves(6)]).for_each(judge_move);
    }
}

mod alpha_beta {
    use tictactoe_kit::referee::SYMMETRIES;

    use crate::oracle;
    use crate::visible::alpha_beta::{NARROW, OPEN, judge, judge_pruning};

    #[check::check]
    fn other_boards() {
        for (known, bounds) in oracle::boards(5, 8).iter().zip(NARROW.into_iter().cycle()) {
            judge(known, OPEN);
            judge(known, bounds);
        }
        judge(&oracle::with_moves(7), OPEN);
        judge_pruning(&SYMMETRIES[check::rng().usize(1..8)]);
    }
}

mod census {
    use crate::oracle;
    use crate::visible::census::{judge_games, judge_positions};
    use crate::visible::known;

    #[check::check]
    fn other_games() {
        oracle::boards(6, 3).iter().chain(&known::turned(8..=8)).for_each(judge_games);
    }

    #[check::check]
    fn other_positions() {
        oracle::boards(6, 3).iter().chain(&known::turned(8..=8)).for_each(judge_positions);
    }
}
