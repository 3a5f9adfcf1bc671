//! Code that never returns costs its own checks, is named, and keeps its prints.

use insta::assert_snapshot;

use crate::sandbox::Sandbox;

/// Puts `code` at the top of `climb`, after a print. The stages on each side of it are solved.
fn check_with(code: &str) -> String {
    let sandbox = Sandbox::solved(&["counting_digits", "total", "width"]);
    let start = format!("println!(\"I was here\");\n    {code}\n    if rungs == 0");
    sandbox.save_with("climb", "if rungs == 0", &start);
    sandbox.fails("cargo test -p ladder")
}

#[test]
fn endless_recursion_shows_the_repeating_calls() {
    assert_snapshot!(check_with("if rungs > 0 { return tell(rungs); }"));
}

#[test]
fn endless_recursion_in_an_untraced_helper() {
    let helper = "fn down(n: u64) -> u64 { if n == 0 { 0 } else { down(n + 1) + 1 } } down(1);";
    assert_snapshot!(check_with(helper));
}

#[test]
fn an_endless_loop() {
    assert_snapshot!(check_with("if rungs == 1 { loop {} }"));
}

#[test]
fn endless_printing_is_capped() {
    assert_snapshot!(check_with("while rungs > 0 { println!(\"{}\", \"on and \".repeat(50)); }"));
}

#[test]
fn endless_allocation() {
    let hoard = "let mut all = Vec::new(); while rungs > 0 { all.push(vec![0_u8; 1 << 20]); }";
    assert_snapshot!(check_with(hoard));
}

#[test]
fn exiting_with_success_is_no_pass() {
    assert_snapshot!(check_with("if rungs == 1 { std::process::exit(0); }"));
}
