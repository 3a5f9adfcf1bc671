//! Checks that are only linked again give the verdicts of a full build.

use std::sync::LazyLock;
use std::{env, fs};

use check::Rng;
use check::harness::{Pace, StageResult};
use pretty_assertions::assert_eq;
use syllabus::{Course, Sources, StageId, catalogue};
use tempfile::TempDir;
use verdict::{Builder, Checker, Toolchain};

static COURSE: LazyLock<Course> = LazyLock::new(|| Course::find(None).unwrap());
static TOOLCHAIN: LazyLock<Toolchain> = LazyLock::new(|| Toolchain::build(&COURSE).unwrap());

fn checker(folder: &TempDir, relinks: bool) -> Checker<'static> {
    let mut builder = Builder::new(&COURSE, &TOOLCHAIN, folder.path());
    builder.relinks = relinks;
    Checker { pace: Pace::Thorough, ..Checker::new(builder) }
}

fn verdict(checker: &mut Checker, id: &StageId, text: &str) -> StageResult {
    let sources = Sources::of_reference(&COURSE).unwrap().with(id, text.into());
    let stage = COURSE.stage(&id.name).unwrap();
    checker.check(&[stage], &sources).unwrap().remove(id).unwrap()
}

/// All of a verdict but what depends on the clock, on chance, or on the order of a `HashSet`.
fn steady(result: &StageResult) -> String {
    let varies = |got: &str| ["no answer", "deep", "another"].iter().any(|it| got.contains(it));
    let check = |it: &check::harness::CheckResult| match it.verdict.miss().map(|it| &it.failure) {
        Some(failure) if varies(&failure.got) || failure.calls.contains("→ {") => {
            format!("{}: {}\n", it.check, failure.diagnosis.name)
        }
        _ => format!("{it:?}\n"),
    };
    format!(
        "{:?} {:?}\n{}",
        result.work,
        result.doubts,
        String::from_iter(result.checks.iter().map(check))
    )
}

/// Gives how many of the answers were only linked.
fn compare(mut answers: Vec<(StageId, String)>, count: usize) -> usize {
    Rng::with_seed(24).shuffle(&mut answers);
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let (mut quick, mut full) = (checker(&folders[0], true), checker(&folders[1], false));
    let (mut linked, mut verdicts) = (0, [String::new(), String::new()]);
    for (id, text) in answers.iter().take(count) {
        let pair = [&mut quick, &mut full].map(|it| steady(&verdict(it, id, text)));
        verdicts.iter_mut().zip(pair).for_each(|(all, one)| *all += &format!("{id}: {one}"));
        assert!(!full.builder.was_relinked);
        linked += usize::from(quick.builder.was_relinked);
    }
    assert_eq!(verdicts[0], verdicts[1]);
    linked
}

fn catalogue_of(topics: &[&str]) -> Vec<(StageId, String)> {
    let stages = COURSE.stages().filter(|it| topics.is_empty() || topics.contains(&&*it.id.topic));
    let entries = stages.flat_map(|stage| catalogue::entries(&COURSE, &stage.id).unwrap());
    entries.map(|entry| (entry.stage, entry.source)).collect()
}

#[test]
fn a_sample_of_the_catalogue_gets_the_same_verdicts() {
    let linked = compare(catalogue_of(&["basics", "tictactoe"]), 10);
    assert!(linked >= 5 || cfg!(windows), "only {linked} were linked");
}

/// `ANSWERS` may name a folder of more files, each called `<topic>--<stage>--<what>.rs`.
#[test]
#[ignore = "it takes twenty minutes"]
fn the_whole_catalogue_gets_the_same_verdicts() {
    let mut answers = catalogue_of(&[]);
    for file in env::var("ANSWERS").iter().flat_map(|it| fs::read_dir(it).unwrap()).flatten() {
        let name = file.file_name().into_string().unwrap();
        let id = COURSE.stage(name.split("--").nth(1).unwrap()).unwrap().id.clone();
        answers.push((id, syllabus::read(&file.path()).unwrap()));
    }
    let all = answers.len();
    println!("{} of {all} were only linked", compare(answers, all));
}

#[test]
fn whatever_the_checks_compile_in_is_compiled_again() {
    let id = &COURSE.stage("structs").unwrap().id;
    let base = COURSE.reference(id).unwrap()
        + "pub enum Mood { Glad }
        pub const START: u32 = 0;
        pub struct Badge { pub mood: Mood, pub stars: [u8; START as usize] }
        impl Drop for Badge { fn drop(&mut self) { let _ = 1; } }
        impl Player {
            pub fn any<T>(_: T) -> u32 { 2 }
            #[inline] pub fn quick() -> u32 { 3 }
            pub fn plain() -> u32 { 4 }
        }";
    let edits = [
        ("a plain body", "{ 4 }", "{ 5 }", true),
        ("a struct's fields", "pub mood: Mood,", "pub mood: Mood, pub age: u8,", false),
        ("an enum's variants", "Glad }", "Glad, Sad }", false),
        ("a constant", "u32 = 0;", "u32 = 1;", false),
        ("a `Drop`", "let _ = 1;", "let _ = 9;", false),
        ("a generic body", "{ 2 }", "{ 6 }", false),
        ("an inlined body", "{ 3 }", "{ 7 }", false),
        ("a macro", "{ 4 }", "{ macro_rules! four { () => { 4 } } four!() }", false),
        ("a nested `impl`", "{ 4 }", "{ impl Drop for Player { fn drop(&mut self) {} } 4 }", false),
    ];
    let folder = TempDir::new().unwrap();
    let checker = &mut checker(&folder, true);
    for (what, old, new, links) in edits {
        assert!(verdict(checker, id, &base).is_complete());
        assert_eq!(base.matches(old).count(), 1, "{what}");
        assert!(verdict(checker, id, &base.replace(old, new)).is_complete(), "{what}");
        assert!(checker.builder.was_relinked == links || links && cfg!(windows), "{what}");
    }
}
