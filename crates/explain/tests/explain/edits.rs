//! The small edits: each kind of slip has one that undoes it.

use check::Failure;
use check::diagnosis::WRONG_ANSWER;
use explain::edits::{Kind, TICK, edits};
use rstest::rstest;
use syllabus::code::spliced;
use syllabus::stub::squeezed;

/// The kind of each edit of a function with this body, and the body that it makes.
fn edited(body: &str, forbidden: &[String]) -> Vec<(Kind, String)> {
    let head = "fn f(n: u64, seen: &mut Vec<u64>) -> u64 {";
    let text = format!("{head}\n{body}\n}}");
    let (_, all) = edits(&text, &Failure::new(WRONG_ANSWER), forbidden);
    let body = |text: String| squeezed(&text[head.len()..text.len() - 1].replace(TICK, ""));
    all.iter().map(|edit| (edit.kind, body(spliced(&text, &edit.splices)))).collect()
}

#[rstest]
#[case("n + 1", Kind::Operator, "n - 1")]
#[case("if n < 1 { 0 } else { 1 }", Kind::Operator, "if n <= 1 { 0 } else { 1 }")]
#[case("n * 0", Kind::Value, "n * 1")]
#[case("f(n, seen)", Kind::Value, "f((n - 1), seen)")]
#[case("n.min(2)", Kind::Call, "n.max(2)")]
#[case("n - 2 * 3", Kind::Order, "(n - 2) * 3")]
#[case("if n > 1 { 0 } else { 1 }", Kind::Test, "if !(n > 1) { 0 } else { 1 }")]
#[case("loop { break; } 0", Kind::Flow, "loop { continue; } 0")]
#[case("f(0, seen); 1", Kind::Result, "return f(0, seen); 1")]
#[case("seen.pop(); seen.push(n); 0", Kind::Position, "seen.push(n); seen.pop(); 0")]
#[case("seen.push(n); 0", Kind::Missing, "seen.push(n); seen.pop(); 0")]
#[case("n * f(n - 1, seen)", Kind::Missing, "if n == 0 { return 1; } n * f(n - 1, seen)")]
#[case("(n + 1) * (n + 2)", Kind::Operator, "(n - 1) * (n - 2)")]
fn a_slip_is_undone(#[case] slip: &str, #[case] kind: Kind, #[case] right: &str) {
    assert!(edited(slip, &[]).contains(&(kind, squeezed(right))));
}

#[test]
fn no_edit_changes_nothing_or_is_made_twice() {
    let body = "if n == 0 { return 1; } n * f(n - 1, seen)";
    let mut all: Vec<String> = edited(body, &[]).into_iter().map(|it| it.1).collect();
    let count = all.len();
    all.retain(|edited| *edited != squeezed(body));
    all.sort();
    all.dedup();
    assert!(count > 50 && all.len() == count, "{} of {count}", all.len());
}

#[test]
fn no_edit_brings_in_a_call_that_is_ruled_out() {
    let body = "// Do not write `seen.sort()`.\nseen.pop();\n0";
    let sorts =
        |rules: &[String]| edited(body, rules).iter().any(|it| it.1.matches("sort").count() > 1);
    assert!(sorts(&[]));
    assert!(!sorts(&["slice::sort".into()]));
}
