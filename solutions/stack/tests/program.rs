use assert_cmd::cargo::cargo_bin_cmd;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

fn demo(format: &str) -> String {
    let run =
        cargo_bin_cmd!("stack-solution").args(["demo", "--format", format]).assert().success();
    String::from_utf8_lossy(&run.get_output().stdout).into()
}

#[test]
fn the_demo_shows_every_stage() {
    assert_snapshot!(demo("text"), @r"
    push(1) leaves [1]
    push(2) leaves [1, 2]
    push(3) leaves [1, 2, 3]
    pop() gives Some(3) and leaves [1, 2]
    f(a[i]) is balanced
    in ([)], the bracket at 2 does not match the one at 1
    the tour of A(B(D) C) is [Enter(A), Enter(B), Enter(D), Leave(D), Leave(B), Enter(C), Leave(C), Leave(A)]
    a linked stack holds 1000000 items
    ");
}

#[test]
fn json_holds_the_same_lines() {
    let lines = demo("text").trim().replace('\n', "\",\"");
    assert_eq!(demo("json"), format!("{{\"lines\":[\"{lines}\"]}}\n"));
}
