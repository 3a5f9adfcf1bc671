//! An instructor's own problem, from one file to a student's failures.

use std::fs;
use std::sync::LazyLock;

use insta::assert_snapshot;
use serde_json::Value;

use crate::sandbox::{Sandbox, files};

const FILE: &str = "exercises/mine/src/totals.rs";

/// As an editor on Windows saves it, with no task at its top and no `#[traced]`.
const TOTALS: &str = "\u{feff}/// The sum of the items.\r
//@ items in -1000..=1000\r
//@ hint What is the sum of no items?\r
pub fn total(items: &[i32]) -> i32 {\r
\t// BEGIN SOLUTION\r
\tif items.is_empty() { 0 } else { items[0] + total(&items[1..]) }\r
\t// END SOLUTION\r
}\r
\r
pub fn halvings(n: u32) -> u32 {\r
\t// BEGIN SOLUTION\r
\tif n == 1 { 0 } else { 1 + halvings(n / 2) }\r
\t// END SOLUTION\r
}\r
";

static HANDOUT: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let course = Sandbox::full_course();
    course.passes("cargo metadata --format-version=1");
    course.transcript();
    let before = files(&course.root);
    course.passes("course new-problem ../mine/secret.rs");
    course.write("../mine/totals.rs", TOTALS);
    course.passes("course verify --problems ../mine");
    course.passes("course handout --problems ../mine --stage mine/totals --out ../lab.zip");
    assert_snapshot!("from_a_file_to_a_handout", course.transcript());
    assert!(before == files(&course.root), "something was written into the checkout");
    fs::read(course.outside("lab.zip")).unwrap()
});

fn with_total(body: &str) -> Sandbox {
    let lab = Sandbox::unpacked(&HANDOUT);
    lab.edit(FILE, "todo!()", body);
    lab
}

#[test]
fn the_handout_holds_no_solver_and_nothing_of_another_problem() {
    let lab = Sandbox::unpacked(&HANDOUT);
    let tools = |path: &String| path.starts_with("crates/") && !path.contains("mine");
    for (path, bytes) in files(&lab.root).iter().filter(|it| !tools(it.0)) {
        let text = String::from_utf8_lossy(bytes);
        for secret in ["items[0] + total", "count_vowels", "secret", "//@"] {
            assert!(!text.contains(secret) && !path.contains(secret), "{path} holds {secret}");
        }
    }
    assert_snapshot!(lab.read(FILE));
}

#[test]
fn a_wrong_file_gets_its_name_its_line_and_the_cure() {
    let course = Sandbox::full_course();
    let example = |old: &str, new: &str| TOTALS.replacen(old, new, 1);
    for text in [
        example("items[0] +", "items[0] + \"1\" +"),
        example("else { items", "else ( items"),
        TOTALS.replace("SOLUTION", "PART"),
        example("\t// END SOLUTION\r\n", ""),
        example("n: u32", "n: f64"),
        example("items in", "things in"),
        example("-1000..=1000", "small"),
        example("items in -1000..=1000", "require items.size() < 9"),
        example("items in -1000..=1000", "points many"),
        example(
            "if items.is_empty() { 0 } else { items[0] + total(&items[1..]) }",
            "items.iter().sum()",
        ),
    ] {
        course.write("../mine/totals.rs", text);
        course.fails("course verify --problems ../mine");
    }
    course.fails("course verify --problems ../nowhere");
    course.fails("course new-problem ../mine/totals.rs");
    course.fails("course new-problem ../mine/Week-1.rs");
    course.fails("course new-problem ../ladder/more.rs");
    assert_snapshot!(course.transcript());
}

#[test]
fn base_progress_and_step_are_judged_apart() {
    let transcripts = [
        "if items.is_empty() { 1 } else { items[0] + total(&items[1..]) }",
        "if items.is_empty() { 0 } else { total(items) }",
        "if items.is_empty() { 0 } else { items[0].max(total(&items[1..])) }",
        "items.iter().sum()",
    ];
    let transcript = |body| {
        let lab = with_total(body);
        lab.fails("course check total --no-search");
        format!("{body}\n{}", lab.transcript())
    };
    assert_snapshot!(transcripts.map(transcript).concat());
}

#[test]
fn each_function_has_its_own_state_hints_and_answers() {
    let lab = Sandbox::unpacked(&HANDOUT);
    lab.passes("course hint total");
    lab.passes("course hint total");
    let (start, end) =
        lab.read(FILE).rsplit_once("todo!()").map(|it| (it.0.to_owned(), it.1.to_owned())).unwrap();
    lab.write(FILE, format!("{start}if n == 1 {{ 0 }} else {{ 1 + halvings(n / 3 + 1) }}{end}"));
    lab.fails("cargo test -p mine");
    lab.edit(FILE, "todo!()", "if items.is_empty() { 0 } else { items[0] + total(&items[1..]) }");
    lab.passes("course check total");
    lab.passes("course try total total([2,3])");
    lab.edit(FILE, "n / 3 + 1", "n / 2");
    lab.passes("cargo test -p mine");
    assert_snapshot!(lab.transcript());
}

#[test]
fn right_code_that_is_slow_or_deep_passes_and_a_loop_in_a_helper_does_not() {
    let twice =
        "if items.is_empty() { return 0; } _ = total(&items[1..]); items[0] + total(&items[1..])";
    with_total(twice).passes("course check total");
    let helper = "#[trace::traced] fn add(a: i32, b: i32) -> i32 { a + b } items.iter().fold(0, |a, b| add(a, *b))";
    assert!(with_total(helper).fails("course check total").contains("no recursion seen"));
}

#[test]
fn an_editor_gets_each_failure_at_its_line() {
    let errors = |body: &str, passes: bool| {
        let lab = with_total(body);
        let mut command = lab.command("course check --message-format json");
        let said = lab.run("", command.arg(lab.root.join(FILE)), passes);
        let all = said.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let shown = |it: Value| {
            format!("{}: {}\n", it["spans"][0]["line_start"], it["message"].as_str().unwrap())
        };
        all.map(|it| it["message"].clone())
            .filter(|it| it["level"] == "error")
            .map(shown)
            .collect::<String>()
    };
    assert_eq!(
        errors("if items.is_empty() { 0 } else { items[0] + total(&items[1..]) }", true),
        ""
    );
    let slip = errors("if items.is_empty() { 0 } else { items[0] - total(&items[1..]) }", false);
    assert_snapshot!(slip + &errors("items[0] + total(items[1..].to_vec())", false));
}

#[test]
fn the_notes_own_tests_run_and_carry_no_marks() {
    let notes =
        syllabus::read(&crate::sandbox::checkout().root.join("docs/notes/getting-started.md"))
            .unwrap();
    let tests = notes.split("```").find_map(|it| it.strip_prefix("text\n#[cfg(test)]")).unwrap();
    let lab = with_total("if items.is_empty() { 0 } else { items[0] + total(&items[1..]) }");
    lab.edit(FILE, "todo!()", "if n == 1 { 0 } else { 1 + halvings(n / 2) }");
    let factorial = "pub fn factorial(n: u64) -> u64 { (1..=n).product() }";
    lab.write(
        FILE,
        format!("{}{factorial}\npub fn main() {{}}\n#[cfg(test)]{tests}", lab.read(FILE)),
    );
    lab.passes("cargo test -p mine");
    lab.edit(FILE, "(5, 120)", "(5, 100)");
    lab.fails(
        "cargo test -p mine --lib -- totals::tests::factorial_of_a_small_number::case_3 --exact",
    );
    assert!(lab.passes("course check totals").contains("1 failed"));
    let transcript = lab.transcript();
    let steady = transcript.lines().filter(|line| {
        !line.contains("thread '") && !line.contains("process didn") && !line.starts_with("error:")
    });
    assert_snapshot!(steady.collect::<Vec<_>>().join("\n"));
}
