//! One student's whole way, with the handout's own `cargo course`.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

use crate::sandbox::{COURSE, Sandbox, checkout, reference, run};

#[test]
fn unpack_fail_hint_solve_submit_and_grade() {
    let sandbox = Sandbox::handout(&["--stage", "hanoi/moves"]);
    sandbox.cargo("test").fails().says("Open exercises/hanoi/src/towers.rs");
    sandbox.cargo("course hint").passes().says("hanoi/towers").says("Hint 1 of 3");
    sandbox.save("towers", &reference("towers"));
    (sandbox.cargo("course submit").passes())
        .says("✓ hanoi/towers done")
        .says("hanoi/moves not started")
        .says("submission.zip");

    // This builds the grader too, and has nothing to do under plain `cargo test`.
    let course = checkout();
    run(Command::new(env!("CARGO")).args(["test", "--no-run"]).current_dir(&course.root)).passes();
    let mut grade = Command::new(Path::new(COURSE).with_file_name(format!("grade{EXE_SUFFIX}")));
    grade.args([
        "run",
        "submission.zip",
        "--out",
        "results",
        "--stage",
        "towers",
        "--stage",
        "moves",
    ]);
    grade.args((!cfg!(target_os = "linux")).then_some("--unconfined"));
    run(grade.arg("--course").arg(&course.root).current_dir(&sandbox.root)).passes();

    let [towers, moves] = ["towers", "moves"].map(|name| course.stage(name).unwrap().points);
    let grades = sandbox.read("results/grades.csv");
    let row: Vec<&str> = grades.lines().nth(1).unwrap().split(',').collect();
    let marks = [3, 4, 6, 7].map(|column| row[column].parse::<f64>().unwrap());
    assert_eq!(marks, [towers, towers + moves, towers, 0].map(f64::from), "{grades}");
    assert_eq!((row[0], row[5]), ("submission", "graded"));
}
