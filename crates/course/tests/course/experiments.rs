//! What is learnt from changed copies: a mistake's line, and the value of an expression.

use insta::assert_snapshot;
use pretty_assertions::assert_eq;

use crate::sandbox::{Sandbox, file_of};

/// The places that `check` names, from the first to the line before the notes.
fn places(old: &str, new: &str) -> String {
    let sandbox = Sandbox::solved(&[]);
    sandbox.save_with("total", old, new);
    let written = sandbox.read(&file_of("total"));
    let said = sandbox.fails("course check total");
    assert_eq!(sandbox.read(&file_of("total")), written);
    let lines = said.lines().skip_while(|line| !line.starts_with("exercises/"));
    lines.take_while(|line| !line.starts_with("Notes:")).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_call_that_gets_no_nearer_is_pointed_at() {
    assert_snapshot!(places("add_up(rungs - 1)", "add_up(rungs)"));
}

#[test]
fn an_endless_loop_is_pointed_at() {
    let counting =
        "let mut left = rungs;\n    while left > 0 {\n        left -= 0;\n    }\n    rungs +";
    assert_snapshot!(places("rungs +", counting));
}

#[test]
fn a_dropped_answer_is_pointed_at() {
    assert_snapshot!(places("rungs + add_up(rungs - 1)", "add_up(rungs - 1);\n    rungs"));
}

#[test]
fn a_lone_bracket_is_told_as_python() {
    let sandbox = Sandbox::solved(&[]);
    sandbox.save_with("total", "rungs - 1)", "rungs // 2)");
    assert_snapshot!(sandbox.fails("course check total"));
}

#[test]
fn try_gives_a_value_or_says_whose_the_mistake_is() {
    let sandbox = Sandbox::solved(&["total"]);
    sandbox.passes("course try total add_up(4)");
    sandbox.passes("course try total add_up(2) --trace");
    sandbox.fails("course try total add_up(true)");
    sandbox.save_with("total", "rungs - 1", "rungs");
    sandbox.fails("course try total add_up(4)");
    sandbox.save_with("total", "return 0;", "return ground;");
    sandbox.fails("course try total add_up(4)");
    assert_snapshot!(sandbox.transcript());
}
