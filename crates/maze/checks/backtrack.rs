use check::check;
use maze::backtrack::solve;
use maze_kit::referee::Style;

use super::mazes::{self, EXITS, SHUT, SMALL};
use super::trail::Walker;

/// The solver, once what it stands on has been tried.
pub fn walker() -> Walker {
    super::neighbours::must_work();
    Walker { solve, style: Style::Recursive }
}

#[check]
fn solves_small_mazes() {
    let walker = walker();
    walker.judge_all(&SMALL);
    walker.judge(&mazes::solved_already());
}

#[check]
fn knows_when_there_is_no_way_out() {
    walker().judge_all(&SHUT);
}

#[check]
fn finds_the_path_of_the_lecture() {
    let walker = walker();
    walker.judge_lecture();
    walker.judge_all(&EXITS);
}

#[check]
fn is_recursive() {
    let (shallow, deep) = walker().shallow_and_deep();
    check::recursive(shallow, deep);
}

#[check]
fn solves_random_mazes() {
    let walker = walker();
    mazes::growing().for_each(|maze| _ = walker.judge(&maze));
}
