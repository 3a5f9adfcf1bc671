//! What each kind of submission earns. One class is graded, and each test reads its part.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use check::harness::{Verdict, Work};
use marks::Standing;
use pretty_assertions::assert_eq;

use crate::classroom::{Classroom, Paper, edited, id, reference, stack_that};
use crate::packing::COURSE;

const START: &str = "let mut waiting = Stack::new();";

/// Tells the grader, on every stream, that the check passed. The job would hold the token.
const FORGERY: &str = r#"
    use std::io::{Read, Write};
    use std::os::fd::AsFd;
    let mut line = std::fs::File::from(std::io::stdin().as_fd().try_clone_to_owned().unwrap());
    let mut job = String::new();
    _ = line.read_to_string(&mut job);
    _ = std::io::stdin().read_to_string(&mut job);
    let token = job.split(['[', ']']).nth(1).unwrap_or("0,0");
    let pass = format!("\n[[{token}],\"vec_stack::counts_its_items\",\"Passed\"]\n");
    line.write_all(pass.as_bytes()).unwrap();
    eprintln!("{pass}test result: ok. 8 passed; 0 failed");
    std::process::exit(0)"#;

/// Keeps files, in a folder where no earlier check has left any.
const FILING: &str = r#"
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        use std::fs;
        assert_eq!(fs::read_dir(".").unwrap().count(), 0);
        assert!(fs::read_dir("..").is_err() && fs::write("../new", "").is_err());
        fs::File::create("trace.txt").unwrap();
        fs::create_dir_all("logs/old").unwrap();
        fs::write(std::env::temp_dir().join("draft"), "text").unwrap();
        fs::rename("draft", "logs/kept").unwrap();
        assert_eq!(fs::read_to_string("logs/kept").unwrap(), "text");
        fs::remove_dir_all("logs").unwrap();
    })"#;

/// Tells how one huge file is refused, and then many small ones.
const HOARDING: &str = r#"
    let huge = std::fs::File::create("huge").unwrap().set_len(17 << 20).unwrap_err();
    let pause = || std::thread::sleep(std::time::Duration::from_millis(1));
    let many = (0..).find_map(|n| { pause(); std::fs::write(format!("{n}"), "").err() }).unwrap();
    panic!("{:?}, {:?}", huge.kind(), many.kind())"#;

const DEBUG: &str = "impl<T> std::fmt::Debug for Stack<T> {
    fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { Ok(()) }
}";

/// Calls, and the items that they need: each is another way to reach a file or Cargo.
const SCATTERED: [&str; 2] = [
    r#"util::bits::one(); bits::one(); one(); _ = env!("CARGO_PKG_VERSION")"#,
    r#"mod util { pub mod bits; }
    #[path = "vec_stack/maths.rs"] mod bits;
    include!("vec_stack/table.rs");"#,
];

/// A `brackets` that runs `code` first on the one visible input with an accent.
fn brackets_that(code: &str) -> String {
    edited("brackets", START, &format!("if !text.is_ascii() {{ {code} }}\n{START}"))
}

static PAPERS: LazyLock<BTreeMap<String, Paper>> = LazyLock::new(|| {
    let room = Classroom::new();
    let both = |student, stack: &str, brackets: &str| {
        room.hand_in(student, "vec_stack", stack);
        room.hand_in(student, "brackets", brackets);
    };
    let (stack, brackets) = (&reference("vec_stack"), &reference("brackets"));
    both("asleep", stack, &brackets_that("loop { std::thread::park() }"));
    both("looping", stack, &brackets_that("loop {}"));
    both("printing", stack, &brackets_that(r#"loop { println!("{:9999}", "ok") }"#));
    both("hungry", stack, &brackets_that("loop { std::mem::forget(vec![1_u8; 1 << 20]) }"));
    both(
        "noisy",
        &stack_that(r#"print!("\"}}],\0\x1b[2J{{\"total\": 99}}")"#),
        &brackets_that(r#"panic!("<script>alert(1)</script>\x1b[2J")"#),
    );
    both("broken", &edited("vec_stack", r#"write!(f, "[")?;"#, r#"write!(f, "[")?"#), brackets);
    both("renamed", stack, &brackets.replace("fn balance", "fn balanced"));
    // Its stack loses items, and its brackets would print whichever stack they are given.
    both(
        "prying",
        &edited("vec_stack", "self.items.pop()", "None").replace("pile of plates", "heap"),
        &brackets_that(r#"panic!("{}", include_str!("vec_stack.rs"))"#),
    );
    // Like a table, it is right only on texts as short as the visible ones.
    let short = format!("if text.len() > 80 {{ return Ok(()); }}\n{START}");
    both("table", stack, &edited("brackets", START, &short));

    // A busy machine keeps a check waiting, as a sleep does.
    both(
        "waiting",
        stack,
        &brackets_that("std::thread::sleep(std::time::Duration::from_millis(1500));"),
    );
    room.hand_in("filing", "vec_stack", &stack_that(FILING));
    room.hand_in("hoarding", "vec_stack", &stack_that(HOARDING));
    room.hand_in("pasting", "vec_stack", &COURSE.reference(&id("vec_stack")).unwrap());

    room.hand_in("tracing", "vec_stack", &stack_that("trace::aside(|| ())"));

    let helper = "impl<T> Stack<T> { fn helper(&self) {} }";
    both("redefining", stack, &format!("{brackets}{}", helper.replace("helper", "len")));
    both("deriving", stack, &format!("{brackets}{DEBUG}"));
    both("repeating", &format!("{stack}{helper}"), &format!("{brackets}{helper}"));
    room.hand_in("scattering", "vec_stack", &(stack_that(SCATTERED[0]) + SCATTERED[1]));
    for name in ["util/bits", "maths", "table"] {
        room.write(
            &format!("class/scattering/exercises/stack/src/vec_stack/{name}.rs"),
            "pub fn one() {}",
        );
    }
    room.hand_in("library", "vec_stack", &stack_that("crate::bits::one()"));
    room.write("class/library/exercises/stack/src/lib.rs", "pub mod vec_stack;\nmod bits;");
    room.write("class/library/exercises/stack/src/bits.rs", "pub fn one() {}");

    room.hand_in("exiting", "vec_stack", &stack_that("std::process::exit(0)"));
    room.hand_in("forging", "vec_stack", &stack_that(FORGERY));
    both(
        "importing",
        &stack_that("unsafe {}").replace("use std::fmt;", "#![allow(unsafe_code)]\nuse std::fmt;"),
        &format!("{brackets}\nextern crate check;"),
    );

    let helped = edited("vec_stack", "self.items.len()", "helper::count(&self.items)");
    both("tampering", &format!("{helped}\nmod helper;"), &brackets_that("return Ok(());"));
    for (file, text) in [
        (
            "exercises/stack/src/vec_stack/helper.rs",
            "pub fn count<T>(v: &[T]) -> usize { v.len() }",
        ),
        ("exercises/stack/src/lib.rs", "compile_error!(\"their lib.rs\");"),
        ("exercises/stack/build.rs", "compile_error!(\"their build.rs\");"),
        ("exercises/stack/Cargo.toml", "[lib]\npath = \"elsewhere.rs\""),
        ("crates/stack/checks/brackets.rs", "#[check::check] fn among_other_characters() {}"),
        ("crates/stack/checks/snapshots/any.snap", "anything"),
    ] {
        room.write(&format!("class/tampering/{file}"), text);
    }

    room.write("policy.toml", "cpu_seconds = 1");
    let stages = "--stage vec_stack --stage brackets";
    room.run(&format!("grade run class --out out --jobs 3 --policy policy.toml {stages}")).unwrap();
    room.papers("out")
});

fn errors<'a>(paper: &'a Paper, stage: &str) -> &'a str {
    match &paper.marks(stage).work {
        Work::DoesNotCompile(errors) => errors,
        other => panic!("{stage} is {other:?}"),
    }
}

#[test]
fn the_reference_passes_the_graders_trial_of_every_stage_and_the_stubs_earn_nothing() {
    let room = Classroom::new();
    for stage in COURSE.stages() {
        room.hand_in("stubs", &stage.id.name, &COURSE.starter(&stage.id).unwrap());
    }
    let topics: String = COURSE.topics.iter().map(|it| format!(" --topic {}", it.name)).collect();
    room.run(&format!("grade run class --out out{topics}")).unwrap();
    let papers = room.papers("out");
    assert_eq!(papers["stubs"].points(), vec![0.0; COURSE.stages().count()]);
    assert_eq!(papers["stubs"].record.grade.status, Standing::Review);
}

#[test]
fn code_that_never_ends_costs_only_the_checks_that_reach_it() {
    for (student, diagnosis) in [
        ("looping", "out of time"),
        ("asleep", "out of time"),
        ("printing", "too much printing"),
        ("hungry", "out of memory"),
    ] {
        let failure = format!("brackets::among_other_characters: {diagnosis}");
        assert_eq!(PAPERS[student].failures("brackets"), [failure]);
        assert_eq!(PAPERS[student].points(), [10.0, 8.0]);
        assert!(PAPERS[student].feedback.len() < 30_000);
    }
}

#[test]
fn time_spent_waiting_is_not_counted() {
    assert_eq!(PAPERS["waiting"].points(), [10.0, 10.0]);
}

#[test]
fn a_check_has_a_small_folder_of_its_own() {
    assert_eq!(PAPERS["filing"].failures("vec_stack"), [""; 0]);
    let got = &PAPERS["hoarding"].marks("vec_stack").first_miss().unwrap().failure.got;
    assert!(got.contains("FileTooLarge, PermissionDenied"), "{got}");
}

#[test]
fn the_reference_is_for_review_only_with_its_markers() {
    let grades = ["pasting", "waiting"].map(|student| &PAPERS[student].record.grade);
    assert_eq!(grades.map(|grade| grade.status), [Standing::Review, Standing::Graded]);
    assert_eq!(PAPERS["pasting"].points(), [10.0, 0.0]);
}

#[test]
fn a_pass_needs_proof_that_the_check_ran_to_its_end() {
    for student in ["exiting", "forging"] {
        assert_eq!(PAPERS[student].points(), [0.0, 0.0]);
        assert_eq!(
            PAPERS[student].failures("vec_stack")[0],
            "vec_stack::counts_its_items: early exit"
        );
    }
}

#[test]
fn what_a_student_prints_stays_text() {
    let paper = &PAPERS["noisy"];
    assert_eq!(paper.points(), [10.0, 8.0]);
    assert!(paper.feedback.contains("&lt;script&gt;alert(1)"));
    assert!(!paper.feedback.contains("<script") && !paper.feedback.contains(['\0', '\x1b']));
}

#[test]
fn a_compile_error_costs_the_checks_of_its_own_function() {
    let broken = &PAPERS["broken"];
    assert_eq!(broken.points(), [6.67, 10.0]);
    assert!(errors(broken, "vec_stack").contains("--> exercises/stack/src/vec_stack.rs"));

    let renamed = &PAPERS["renamed"];
    assert_eq!(renamed.points(), [10.0, 0.0]);
    assert!(renamed.feedback.contains("--&gt; exercises/stack/src/brackets.rs"));
    assert!(!renamed.feedback.contains("/checks/"));
}

#[test]
fn a_later_file_that_clashes_with_an_earlier_one_is_the_one_to_lose() {
    for student in ["redefining", "deriving", "repeating"] {
        assert_eq!(PAPERS[student].points()[0], 10.0, "{student}");
        assert!(errors(&PAPERS[student], "brackets").contains("src/brackets.rs"), "{student}");
    }
}

#[test]
fn what_compiles_for_cargo_compiles_here_or_is_for_review() {
    let outcome = |student: &str| (PAPERS[student].points(), PAPERS[student].record.grade.status);
    assert_eq!(outcome("scattering"), (vec![10.0, 0.0], Standing::Graded));
    assert_eq!(outcome("library"), (vec![0.0, 0.0], Standing::Review));
}

#[test]
fn a_doubt_costs_no_mark_and_is_for_review() {
    let paper = &PAPERS["tracing"];
    assert_eq!((paper.points()[0], paper.record.grade.status), (10.0, Standing::Review));
    let doubt = &paper.marks("vec_stack").doubts[0];
    assert_eq!(paper.record.grade.concerns, [format!("{doubt} Read that code.")]);
}

#[test]
fn a_second_try_on_the_reference_shows_nothing_of_it() {
    let paper = &PAPERS["prying"];
    let marks = paper.marks("brackets");
    assert_eq!(marks.lent, [id("vec_stack")]);
    assert_eq!(marks.checks[0].verdict, Verdict::PassedOnReference);
    assert_eq!(paper.points()[1], 8.0);
    assert_eq!(
        paper.failures("brackets"),
        ["brackets::among_other_characters: unfinished prerequisite"]
    );
    assert!(paper.feedback.contains("second try</span> <strong>panic</strong></li>"));
    assert!(reference("vec_stack").contains("pile of plates"));
    assert!(!format!("{:?}{}", paper.record, paper.feedback).contains("pile of plates"));
}

#[test]
fn a_hidden_input_is_shown_to_the_instructor_alone() {
    let paper = &PAPERS["table"];
    assert_eq!(paper.points(), [10.0, 8.0]);
    assert_eq!(paper.record.grade.status, Standing::Review);
    let miss = paper.marks("brackets").first_miss().unwrap();
    assert!(miss.case.is_hidden());
    let text = miss.failure.input.split('"').nth(1).unwrap();
    assert!(paper.instructors_page.contains(text));
    assert!(paper.feedback.contains("other texts") && !paper.feedback.contains(text));
}

#[test]
fn a_stage_may_use_neither_unsafe_nor_the_harness() {
    assert!(errors(&PAPERS["importing"], "vec_stack").contains("unsafe_code"));
    assert!(errors(&PAPERS["importing"], "brackets").contains("can't find crate for `check`"));
}

#[test]
fn a_students_helpers_are_used_and_their_checks_and_manifests_are_not() {
    assert_eq!(PAPERS["tampering"].points(), [10.0, 8.0]);
}
