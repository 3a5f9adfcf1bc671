//! A student's file, made from a solution.

use pretty_assertions::assert_eq;

use check::stub::{cut, stage};

const BEGIN: &str = "// BEGIN SOLUTION";
const END: &str = "// END SOLUTION";

#[test]
fn a_body_leaves_a_todo_and_an_item_leaves_nothing() {
    let solution = format!(
        "fn a() {{\n    {BEGIN}\n    b()\n    {END}\n}}\n\n{BEGIN}\nfn b() {{}}\n{END}\n\nfn c() {{}}\n"
    );
    assert_eq!(cut(&solution).unwrap(), "fn a() {\n    todo!()\n}\n\nfn c() {}\n");
}

#[test]
fn a_stray_marker_is_refused_with_its_line() {
    for (solution, line) in
        [(format!("\n{BEGIN}"), 2), (END.into(), 1), (format!("{BEGIN}\n\n{BEGIN}"), 3)]
    {
        assert!(cut(&solution).unwrap_err().to_string().starts_with(&format!("line {line}:")));
    }
}

#[test]
fn a_stage_with_nothing_marked_is_refused() {
    assert!(stage("//! Task.\n\nfn answer() {}\n").is_err());
}
