use check::check;
use insta::assert_snapshot;
use maze::backtrack::solve;
use maze_kit::Maze;
use maze_kit::referee::Style;
use pretty_assertions::assert_eq;
use rstest::rstest;

use super::mazes::{self, EXITS, SHUT, cells, drawn};
use super::trail::Walker;

/// The solver, once what it stands on has been tried.
pub fn walker() -> Walker {
    super::neighbours::must_work();
    Walker { solve, style: Style::Recursive }
}

#[rstest]
#[case::one_move("SE", &[(0, 0), (0, 1)])]
#[case::a_dead_end("ES.", &[(0, 1), (0, 0)])]
#[case::left_before_up("E./.S", &[(1, 1), (1, 0), (0, 0)])]
#[case::the_long_way("S../E..", &[(0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0)])]
#[test_attr(check)]
fn solves_small_mazes(#[case] rows: &str, #[case] path: &[(u32, u32)]) {
    assert_eq!(walker().answer(&drawn(rows)), Some(cells(path)));
}

#[check]
fn knows_when_there_is_no_way_out() {
    walker().judge_all(&SHUT);
}

#[check]
fn finds_the_path_of_the_lecture() {
    let walker = walker();
    walker.judge_all(&EXITS);
    let path = walker.answer(&Maze::lecture()).unwrap_or_default();
    assert_snapshot!("maze", format!("Path to exit: {path:?}"));
}

#[check]
fn is_recursive() {
    let (shallow, deep) = walker().shallow_and_deep();
    check::recursive(shallow, deep);
}

#[check]
fn solves_random_mazes() {
    let walker = walker();
    walker.judge(&mazes::solved_already());
    mazes::growing().for_each(|maze| _ = walker.judge(&maze));
}
