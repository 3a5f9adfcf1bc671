//! Code that never returns costs its own checks, is named, and keeps its prints.

use crate::sandbox::{Ran, Sandbox, edited};

/// Puts `code` at the top of the recursive solver, after a print.
fn check_with(code: &str) -> Ran {
    let sandbox = Sandbox::solved(&["towers", "moves", "legend"]);
    let start = format!("println!(\"I was here\"); {code}\n if disks == 0 {{");
    sandbox.save("recursive", &edited("recursive", "if disks == 0 {", &start));
    let ran = sandbox.cargo("test -p hanoi").fails().says("✓ hanoi/moves done");
    ran.says("printed I was here").says("Open exercises/hanoi/src/recursive.rs")
}

#[test]
fn endless_recursion_shows_the_repeating_calls_and_the_rest_still_run() {
    check_with("if disks > 0 { solve(towers, disks, start, goal, spare, report)?; }")
        .says("hanoi/recursive: argument does not shrink")
        .says("spare=Middle) │ solve(disks=1")
        .says("✓ hanoi/legend done");
}

#[test]
fn endless_recursion_in_an_untraced_helper() {
    check_with("fn down(n: u64) -> u64 { down(n + 1) + 1 } down(0);")
        .says("hanoi/recursive: endless recursion")
        .says("#[trace::traced]");
}

#[test]
fn an_endless_loop() {
    check_with("if disks == 2 { loop {} }")
        .says("hanoi/recursive: endless loop")
        .says("input solve(disks=2,");
}

#[test]
fn endless_printing_is_capped() {
    let ran = check_with("loop { println!(\"{}\", \"on and \".repeat(50)); }");
    assert!(ran.says("hanoi/recursive: endless printing").text.len() < 5_000);
}

#[test]
fn endless_allocation() {
    check_with("let mut all = Vec::new(); loop { all.push(vec![0_u8; 1 << 20]); }")
        .says("hanoi/recursive: endless allocation");
}

#[test]
fn exiting_with_success_is_no_pass() {
    check_with("if disks == 2 { std::process::exit(0); }")
        .says("hanoi/recursive: early exit")
        .says("input solve(disks=2,");
}
