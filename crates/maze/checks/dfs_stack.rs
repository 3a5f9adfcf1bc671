use check::{Trial, check};
use maze::dfs_stack::solve;
use maze_kit::referee::Style;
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
    check::same((Some(&2), 2), (stack.peek(), stack.len()));
    check::same([Some(2), Some(1)], [stack.pop(), stack.pop()]);
    check::same((true, None), (stack.is_empty(), stack.pop()));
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
        walker.judge_lecture();
        walker.judge_all(&EXITS);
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
