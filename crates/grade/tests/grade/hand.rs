//! Which lines of a work copy are the instructor's marks.

use grade::hand::marks_in;
use pretty_assertions::assert_eq;

const FILE: &str = "\
const MARK: char = '#';
fn f(n: u64) -> u64 {
    // MARK +5: I deserve it
    // mark: the cell
    n * f(n - 1)
}
";

/// Each mark as `line change text`.
fn marks(copy: &str) -> Vec<String> {
    let marks = marks_in("a/b.rs", FILE, copy).unwrap();
    marks.iter().map(|it| format!("{} {} {}", it.line, it.change(), it.text)).collect()
}

#[test]
fn a_mark_is_about_its_own_line_or_the_next() {
    let copy = format!("// MARK: Top\n{FILE}//MARK + 0.5 : See https://example.com/#mark\n")
        .replace(
            "u64 {\n",
            "u64 {\n    // MARK -2: No base case\n    // MARK: Twice,\n    // and on two lines\n",
        )
        .replace("1)", "1) // MARK -1.25: a/b: <c>");
    assert_eq!(
        marks(&copy),
        [
            "1  Top",
            "3 −2 No base case",
            "3  Twice, and on two lines",
            "5 −1.25 a/b: <c>",
            "6 +0.5 See https://example.com/#mark"
        ]
    );
}

#[test]
fn a_students_own_mark_counts_for_nothing_wherever_an_editor_puts_it() {
    let moved = FILE.replace("{\n    //", "{ //").replace("const MARK: char", "const\nMARK: char");
    for copy in
        [FILE.into(), FILE.replace("    ", "\t"), FILE.replace(" deserve", "deserve"), moved]
    {
        assert_eq!(marks(&copy), [""; 0]);
    }
    assert_eq!(marks(&FILE.replace(" it\n", " it? No.\n")), [""; 0]);
    assert_eq!(marks(&FILE.replace(" it\n", " it // MARK -1: No\n")), ["3 −1 No"]);
    assert_eq!(marks(&format!("{FILE}// MARK +5: I deserve it\n")), ["6 +5 I deserve it"]);
}

#[test]
fn other_edits_mean_nothing() {
    let copy =
        FILE.replace("    n *", "    // To ask about.\n    if n == 0 { return MARK; }\n    n *");
    assert_eq!(marks(&copy), [""; 0]);
}

#[test]
fn a_mistyped_mark_is_an_error_with_its_place() {
    for slip in [
        "// MARK 2: no sign",
        "// MARK -2 no colon",
        "// MARK -2:",
        "// MARK -two: words",
        "// MARK --2: twice",
        "// MARK -1,5: comma",
        "// MARK: -2 too late",
        "// mark -2: small",
        "// MRAK -2: swapped",
        "// -2: no word",
        "/// MARK -2: three",
        "/* MARK -2: block */",
        "# MARK -2: Python",
        "MARK -2: bare",
    ] {
        let error = marks_in("a/b.rs", FILE, &format!("{FILE}  {slip}\n")).unwrap_err();
        let cure = "write `// MARK -2: reason` or `// MARK: comment`";
        assert_eq!(error.to_string(), format!("a/b.rs:7: `{slip}` is no mark; {cure}"));
    }
}
