use hanoi_kit::referee::{Board, Notation};
use hanoi_kit::{Move, Peg};
use insta::assert_snapshot;

/// These are the moves of a solver whose first call aims at the goal.
#[test]
fn a_legal_move_off_the_shortest_solution_is_the_first_shown_as_wrong() {
    let (_, recording) = trace::record(trace::Limits::default(), || {
        let mut board = Board::new(Notation::Lecture, 2, Peg::A);
        board.play_to_solve(Move { disk: 1, from: Peg::A, to: Peg::C }).unwrap();
        board.play_to_solve(Move { disk: 2, from: Peg::A, to: Peg::C }).unwrap_err();
    });
    assert_snapshot!(recording.tree(), @r"
    move disk 1 from L to R   ← wrong
    move disk 2 from L to R   ← wrong
    ");
}
