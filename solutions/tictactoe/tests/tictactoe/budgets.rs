use std::collections::HashMap;

use pretty_assertions::assert_eq;
use tictactoe_kit::{Board, Player};
use tictactoe_solution::minimax::{final_score, minimax};
use tictactoe_solution::rules::moves;

use crate::{after, board};

#[path = "../../../../crates/tictactoe/checks/budgets.rs"]
mod table;

type Bounds = (i32, i32);

/// The most boards that alpha-beta can search, whatever order each call tries its cells in.
#[derive(Default)]
struct Worst(HashMap<(Board, Vec<usize>, Bounds), u64>);

impl Worst {
    fn of_call(&mut self, board: &Board, bounds: Bounds) -> u64 {
        1 + if final_score(board).is_some() { 0 } else { self.of_loop(board, moves(board), bounds) }
    }

    fn of_loop(&mut self, board: &Board, untried: Vec<usize>, (alpha, beta): Bounds) -> u64 {
        let key = (board.clone(), untried.clone(), (alpha, beta));
        if let Some(&most) = self.0.get(&key) {
            return most;
        }
        let mut most = 0;
        for &cell in untried.iter().filter(|_| alpha < beta) {
            let mut next = after(board, cell);
            let score = minimax(&mut next, board.turn().opponent());
            let narrowed = match board.turn() {
                Player::X => (alpha.max(score), beta),
                Player::O => (alpha, beta.min(score)),
            };
            let rest = untried.iter().copied().filter(|&other| other != cell).collect();
            most =
                most.max(self.of_call(&next, (alpha, beta)) + self.of_loop(board, rest, narrowed));
        }
        self.0.insert(key, most);
        most
    }
}

#[test]
fn each_budget_is_what_the_worst_order_of_moves_takes() {
    for (text, bounds, most) in table::BUDGETS {
        assert_eq!(Worst::default().of_call(&board(text), bounds), most, "{text}, {bounds:?}");
    }
}
