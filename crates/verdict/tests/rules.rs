//! The rules take points only on proof.

use std::sync::{LazyLock, Mutex};

use check::Rng;
use check::harness::{Pace, StageResult};
use pretty_assertions::assert_eq;
use rstest::rstest;
use syllabus::code::{Outline, Splice, spliced, tokens};
use syllabus::{Course, Sources};
use tempfile::TempDir;
use verdict::{Builder, Checker, Toolchain};

static COURSE: LazyLock<Course> = LazyLock::new(|| Course::find(None).unwrap());
static TOOLCHAIN: LazyLock<Toolchain> = LazyLock::new(|| Toolchain::build(&COURSE).unwrap());

/// The verdict on a stage, among the reference's files and these. One folder serves every test.
fn verdict(stage: &str, files: &[(String, String)]) -> StageResult {
    static FOLDER: Mutex<()> = Mutex::new(());
    let _turn = FOLDER.lock();
    let (stage, mut sources) =
        (COURSE.stage(stage).unwrap(), Sources::of_reference(&COURSE).unwrap());
    for (path, text) in files {
        sources
            .insert(format!("exercises/{}/src/{path}", stage.id.topic), text.clone().into())
            .unwrap();
    }
    let mut builder =
        Builder::new(&COURSE, &TOOLCHAIN, concat!(env!("CARGO_TARGET_TMPDIR"), "/rules").as_ref());
    builder.incremental = true;
    let mut checker = Checker { pace: Pace::Thorough, ..Checker::new(builder) };
    checker.check(&[stage], &sources).unwrap().remove(&stage.id).unwrap()
}

fn reference(stage: &str) -> String {
    COURSE.reference(&COURSE.stage(stage).unwrap().id).unwrap()
}

/// A stage's reference, with another body for one function and with more items.
fn file(stage: &str, function: &str, body: &str, more: &str) -> (String, String) {
    let text = reference(stage);
    let old = Outline::of(&text)
        .unwrap()
        .functions()
        .find(|it| it.name == function)
        .unwrap()
        .body
        .clone()
        .unwrap();
    let body = format!("{{ {} }}", body.replace("REFERENCE", &text[old.clone()]));
    (format!("{stage}.rs"), spliced(&text, &[Splice::new(old, body)]) + more)
}

/// The checks that fail, with their diagnoses, and whether a person is asked to look.
fn outcome(result: &StageResult) -> (Vec<String>, bool) {
    assert_eq!(result.work, check::harness::Work::Compiles);
    let misses = result.checks.iter().filter_map(|it| it.verdict.miss());
    let failed = misses.map(|it| format!("{}: {}", it.case.title(), it.diagnosis().name));
    (failed.collect(), !result.doubts.is_empty())
}

#[rstest]
#[case::plain("all.sort()", "")]
#[case::by_its_path("<[i32]>::sort(&mut all)", "")]
#[case::beside_an_unused_trait("all.sort()", "pub trait Unused { fn sort(&self); }")]
#[case::in_a_wrapper_of_its_name("sort(&mut all)", "fn sort(all: &mut [i32]) { all.sort() }")]
#[case::in_another_stage("crate::digits::sort(&mut all)", "")]
fn a_shortcut_costs_the_checks_that_it_answers(#[case] call: &str, #[case] more: &str) {
    let body = format!("let mut all = REFERENCE; all.reverse(); {call}; all");
    let other =
        file("digits", "stutter", "REFERENCE", "pub fn sort(all: &mut [i32]) { all.sort() }");
    let result = verdict("slices", &[file("slices", "slot_in", &body, more), other]);
    assert_eq!(outcome(&result), (vec!["slot in: a call that the task rules out".into()], false));
}

#[rstest]
#[case::an_assertion(
    "slices",
    "slot_in",
    "let ok = sorted.is_sorted(); assert!(ok); REFERENCE",
    ""
)]
#[case::a_guard("slices", "slot_in", "if !sorted.is_sorted() { return vec![]; } REFERENCE", "")]
#[case::a_test("divide", "merge", "REFERENCE", "#[test] fn mine() { vec![1].sort() }")]
#[case::a_closure("minimax", "final_score", "let rate = || REFERENCE; rate()", "")]
#[case::a_module("alpha_beta", "alpha_beta", "REFERENCE", "#[allow(unused)] use crate::minimax;")]
#[case::a_namesake_in_the_library(
    "strings",
    "squeeze",
    "std::mem::replace(&mut REFERENCE, String::new())",
    ""
)]
#[case::a_helper_beside_an_assertion(
    "slices",
    "slot_in",
    "assert!(sorted.is_sorted()); place(sorted, item)",
    "fn place(all: &[i32], item: i32) -> Vec<i32> {
        if all.is_empty() || item <= all[0] { [&[item], all].concat() }
        else { [&all[..1], &place(&all[1..], item)].concat() }
    }"
)]
#[case::calls_on_other_threads(
    "digits",
    "stutter",
    "std::thread::spawn(move || twice(n)).join().unwrap()",
    "#[traced] fn twice(n: u64) -> u64 { if n == 0 { 0 } else { twice(n / 10) * 100 + n % 10 * 11 } }"
)]
fn a_right_answer_keeps_its_marks(
    #[case] stage: &str,
    #[case] function: &str,
    #[case] body: &str,
    #[case] more: &str,
) {
    assert_eq!(outcome(&verdict(stage, &[file(stage, function, body, more)])), (vec![], false));
}

#[rstest]
#[case::passed_as_a_value("let order = <[i32]>::sort; order(&mut all)")]
#[case::in_a_macro("macro_rules! order { ($it:expr) => { $it.sort() } } order!(all)")]
fn what_cannot_be_proved_goes_to_a_person(#[case] call: &str) {
    let body = format!("let mut all = REFERENCE; all.reverse(); {call}; all");
    assert_eq!(
        outcome(&verdict("slices", &[file("slices", "slot_in", &body, "")])),
        (vec![], true)
    );
}

#[test]
fn a_task_that_asks_for_the_stack_needs_it() {
    let text = reference("brackets").replace("Stack::new()", "Vec::new()");
    let result = verdict("brackets", &[("brackets.rs".into(), text)]);
    assert_eq!(outcome(&result), (vec!["random texts: not solved as the task asks".into()], false));
}

#[test]
fn code_that_can_delete_is_never_run_changed() {
    let folder = TempDir::new().unwrap();
    let deletes =
        format!("if all.is_empty() {{ _ = std::fs::remove_dir_all({:?}); }}", folder.path());
    let body = format!(
        "let mut all: Vec<i32> = REFERENCE; if !all.is_sorted() {{ all.clear(); }} {deletes} all"
    );
    let result = verdict("slices", &[file("slices", "slot_in", &body, "")]);
    assert!(folder.path().exists() && result.is_complete());
    assert!(result.remarks[0].contains("no changed copy of your code is run"));
}

/// A right answer with helpers of its own, as `(stage, text, the names that are its own)`.
fn with_helpers() -> [(&'static str, String, [&'static str; 3]); 3] {
    let one = |stage, function, signature: &str, arguments: &str, names| {
        let text = reference(stage);
        let body = Outline::of(&text)
            .unwrap()
            .functions()
            .find(|it| it.name == function)
            .unwrap()
            .body
            .clone()
            .unwrap();
        let body = text[body].replace(&format!("{function}("), "solve_it(");
        let helper = format!("// HELPERS\n#[traced]\npub fn solve_it{signature} {body}\n");
        (
            stage,
            file(stage, function, &format!("let answer = solve_it({arguments}); answer"), &helper)
                .1,
            names,
        )
    };
    [
        one(
            "divide",
            "search",
            "(sorted: &[i32], target: i32) -> Option<usize>",
            "sorted, target",
            ["solve_it", "answer", "middle"],
        ),
        one(
            "slices",
            "in_order",
            "(items: &[i32]) -> bool",
            "items",
            ["solve_it", "answer", "last"],
        ),
        one(
            "minimax",
            "minimax",
            "(board: &mut Board, player: Player) -> i32",
            "board, player",
            ["solve_it", "answer", "best"],
        ),
    ]
}

#[test]
fn names_and_helper_files_change_no_mark() {
    let mut rng = Rng::with_seed(19);
    for (stage, text, own) in with_helpers().iter().cycle().take(9) {
        let mut names = COURSE.extras_of(&COURSE.stage(stage).unwrap().id).forbidden;
        rng.shuffle(&mut names);
        let renaming = |(word, at): (String, usize)| {
            let name = names.get(own.iter().position(|it| *it == word)?)?;
            Some(Splice::new(at..at + word.len(), name))
        };
        let renamed =
            spliced(text, &Vec::from_iter(tokens(text).unwrap().into_iter().filter_map(renaming)));
        let files = match renamed.split_once("// HELPERS").filter(|_| rng.bool()) {
            Some((top, helpers)) => vec![
                (format!("{stage}.rs"), format!("{top}mod helper;\nuse helper::{};\n", names[0])),
                (format!("{stage}/helper.rs"), format!("use super::*;{helpers}")),
            ],
            None => vec![(format!("{stage}.rs"), renamed)],
        };
        assert_eq!(outcome(&verdict(stage, &files)), (vec![], false), "{files:?}");
    }
}
