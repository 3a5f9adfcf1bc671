use check::{Trial, check};
use insta::assert_snapshot;
use maze::dfs_stack::solve;
use maze_kit::Maze;
use maze_kit::referee::Style;
use pretty_assertions::assert_eq;
use stack::vec_stack::Stack;

use super::mazes::{self, EXITS, SHUT, SMALL};
use super::trail::Walker;

/// A fault in the student's `Stack` is not this topic's.
fn stack_must_work() {
    Trial::new("your Stack: push(1), push(2), peek(), len(), pop(), pop(), is_empty(), pop()")
        .blaming("stack/vec_stack")
        .begin();
    let mut stack = Stack::new();
    stack.push(1);
    stack.push(2);
    assert_eq!((stack.peek(), stack.len()), (Some(&2), 2));
    assert_eq!([stack.pop(), stack.pop()], [Some(2), Some(1)]);
    assert_eq!((stack.is_empty(), stack.pop()), (true, None));
}

/// Runs `judge`, and then sees that the solver is a loop. Every check does both, or handing
/// the work to the recursive solver would earn marks.
pub fn as_a_loop(judge: fn(Walker)) {
    stack_must_work();
    super::neighbours::must_work();
    let walker = Walker { solve, style: Style::OwnStack };
    judge(walker);
    let (shallow, deep) = walker.shallow_and_deep();
    check::iterative(shallow, deep);
}

#[check]
fn solves_small_mazes() {
    as_a_loop(|walker| {
        walker.judge_all(&SMALL);
        walker.judge(&mazes::solved_already());
    });
}

#[check]
fn knows_when_there_is_no_way_out() {
    as_a_loop(|walker| walker.judge_all(&SHUT));
}

#[check]
fn finds_the_path_of_the_lecture() {
    as_a_loop(|walker| {
        walker.judge_all(&EXITS);
        let path = walker.answer(&Maze::lecture()).unwrap_or_default();
        assert_snapshot!("maze", format!("Path to exit: {path:?}"));
    });
}

#[check]
fn solves_random_mazes() {
    as_a_loop(|walker| mazes::growing().for_each(|maze| _ = walker.judge(&maze)));
}

#[check]
fn follows_a_long_corridor() {
    as_a_loop(|walker| _ = walker.judge(&mazes::winding(30, 50)));
}
