//! Each rule is tried on the real pages, and on a page that breaks it.

use std::sync::LazyLock;

use crate::rules::commands::{self, Programs};
use crate::rules::{Fault, Page, examples, links, stages};
use pretty_assertions::assert_eq;
use syllabus::Course;

static COURSE: LazyLock<Course> = LazyLock::new(|| Course::find(None).unwrap());
static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| Page::all(&COURSE.root).unwrap());
static PROGRAMS: LazyLock<Programs> = LazyLock::new(|| Programs::build(&COURSE).unwrap());

#[track_caller]
fn assert_none(faults: Vec<Fault>) {
    let told: Vec<String> = faults.iter().map(Fault::to_string).collect();
    assert!(told.is_empty(), "\n{}\n", told.join("\n\n"));
}

/// A chapter of these fenced blocks.
fn chapter(blocks: &[(&str, &str)]) -> [Page; 1] {
    let fenced: Vec<_> =
        blocks.iter().map(|(name, text)| format!("```{name}\n{text}\n```\n")).collect();
    [Page::parse("docs/notes/sample.md", &fenced.concat())]
}

fn first_lines(faults: &[Fault]) -> Vec<&str> {
    faults.iter().filter_map(|fault| fault.problem.lines().next()).collect()
}

#[test]
fn rust_blocks_do_what_is_shown() {
    assert_none(examples::faults(&PAGES).unwrap());
}

#[test]
fn commands_print_what_is_shown() {
    assert_none(commands::faults(&PAGES, &PROGRAMS).unwrap());
}

#[test]
fn links_lead_somewhere() {
    assert_none(links::faults(&PAGES, &COURSE.root));
}

#[test]
fn every_stage_is_taught() {
    assert_none(stages::untaught(&PAGES, &COURSE));
}

#[test]
fn no_solution_is_given_away() {
    assert_none(stages::given_away(&PAGES, &COURSE).unwrap());
}

#[test]
fn untrue_rust_blocks_are_found() {
    let page = chapter(&[
        ("rust,ignore", "anything"),
        ("rust", r#"println!("one\ntwo\nthree");"#),
        ("output", "one\n…\nthree"),
        ("output", "a second"),
        ("rust", r#"println!("{}", 1 + 1);"#),
        ("output", "3"),
        ("rust", r#"println!("not shown");"#),
        ("rust", "panic!();"),
        ("rust,should_panic", "fn main() {}"),
        ("rust,compile_fail", "let x = 1;"),
        ("output", "error"),
        ("rust,compile_fail", "let x = 1; x = 2;"),
        ("output", "error[E0382]: …"),
    ]);
    let expected = [
        "`rust,ignore` would go unchecked; see the fences in crates/upkeep/src/notes/mod.rs",
        "this is the output of no `rust` block",
        "it really prints",
        "it really prints",
        "it crashes:",
        "it does not crash",
        "it compiles",
        "the compiler really says",
    ];
    assert_eq!(first_lines(&examples::faults(&page).unwrap()), expected);
    assert!(examples::faults(&chapter(&[("rust", "no such thing")])).is_err());
}

#[test]
fn untrue_commands_are_found() {
    let page = chapter(&[
        ("console", "$ cargo hanoi nth 3 4\n3 L R\n$ cargo hanoi nth 3 4\n3 L M"),
        ("console", "$ cargo hanoi play 1\n…\n> L R\nPuzzle complete…"),
        ("console", "$ cat keys\nL R\n$ cargo hanoi play 1 < keys\n…Puzzle complete…"),
        ("console", "$ ls"),
    ]);
    let faults = commands::faults(&page, &PROGRAMS).unwrap();
    assert_eq!(faults.iter().map(|fault| fault.line).collect::<Vec<_>>(), [4, 20]);
}

#[test]
fn broken_links_are_found() {
    let text = "# A `b`, c\n# A b c\n[.](#a-b-c) [.](sample.md#a-b-c-1) [.](https://example.com)\n\
                [.](#a-b) ![.](none.svg) [.](../../Cargo.toml)";
    let faults = links::faults(&[Page::parse("docs/notes/sample.md", text)], &COURSE.root);
    let expected = [
        "#a-b: docs/notes/sample.md has no such heading",
        "none.svg: there is no docs/notes/none.svg",
        "../../Cargo.toml: the handout has no Cargo.toml",
    ];
    assert_eq!(first_lines(&faults), expected);
}

#[test]
fn untaught_stages_are_found() {
    let page = Page::parse("docs/notes/hanoi.md", "# The towers\nhanoi/towers\n# The rules");
    let faults = stages::untaught(&[page], &COURSE);
    let problems = first_lines(&faults);
    assert_eq!(problems.len(), COURSE.stages().count() - 1);
    assert!(problems.contains(&"it never names hanoi/moves"));
    assert!(problems.contains(&"hanoi/legend needs a heading for #the-legend"));
    assert!(problems.contains(&"stack/linked needs this page"));
}

#[test]
fn a_quoted_solution_is_found_however_it_is_indented() {
    let solution = COURSE.reference(&COURSE.stage("hanoi/moves").unwrap().id).unwrap();
    let page = chapter(&[("text", &solution.replace("    ", " "))]);
    let faults = stages::given_away(&page, &COURSE).unwrap();
    assert_eq!(first_lines(&faults), ["it gives away hanoi/moves:"]);
}
