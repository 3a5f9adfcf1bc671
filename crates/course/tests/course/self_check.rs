//! `cargo test -p <topic>`.

use insta::assert_snapshot;
use pretty_assertions::assert_eq;

use crate::sandbox::{Sandbox, file_of, files};

#[test]
fn untouched_stubs_fail_briefly_and_name_the_first_file() {
    let (sandbox, line) = (Sandbox::solved(&[]), "cargo test -p ladder");
    sandbox.run(line, sandbox.command(line).env("RUST_BACKTRACE", "1"), false);
    assert_snapshot!(sandbox.transcript());
}

#[test]
fn the_solutions_files_pass_in_the_exercises_place() {
    let sandbox = Sandbox::solved(&["counting_digits", "total", "climb", "width"]);
    sandbox.passes("cargo test");
    sandbox.passes("course check");
    assert_snapshot!(sandbox.transcript());
}

#[test]
fn it_is_never_green_while_a_stage_is_unfinished() {
    let sandbox = Sandbox::solved(&["total"]);
    sandbox.fails("cargo test -p ladder");
    sandbox.passes("cargo test -p ladder total");
    assert_snapshot!(sandbox.transcript());
}

#[test]
fn arguments_mean_what_they_do_to_libtest() {
    let sandbox = Sandbox::solved(&[]);
    sandbox.save_with("total", "return 0", "println!(\"ground\"); return 0");
    sandbox.passes("cargo test total");
    for choice in ["totl", "-- --ignored", "total -- --skip=total", "total -- --skip small"] {
        sandbox.passes(&format!("cargo test -p ladder {choice}"));
    }
    for flag in ["--nocapture", "--no-capture", "--show-output"] {
        sandbox.passes(&format!("cargo test -p ladder tall -- {flag}"));
    }
    assert_snapshot!(sandbox.transcript());

    // Cargo goes on to name the checks' program, by a path that differs from run to run.
    let refusal = sandbox.fails("cargo test -p ladder -- --format=json -Zunstable-options");
    assert_snapshot!(
        refusal.lines().next().unwrap(),
        @"error: the checks write text only; for JSON, run `cargo course list --json`"
    );
}

#[test]
fn a_prerequisite_in_another_topic_is_named() {
    let sandbox = Sandbox::solved(&["total", "width"]);
    sandbox.fails("cargo test -p ladder width");
    assert_snapshot!(sandbox.transcript());
}

#[test]
fn a_failure_gives_input_expected_got_and_calls() {
    let sandbox = Sandbox::solved(&[]);
    sandbox.save_with("total", "rungs + add_up", "1 + add_up");
    sandbox.fails("cargo test -p ladder");
    sandbox.fails("course check ladder/total --html run.html");
    assert_snapshot!(sandbox.transcript());
    assert!(sandbox.read("run.html").contains(r#""failure":{"text":"wrong answer"#));
}

#[test]
fn a_panic_inside_a_library() {
    let sandbox = Sandbox::solved(&[]);
    sandbox.save_with("total", "return 0", "return 2_u64.pow(64 + rungs as u32)");
    sandbox.fails("cargo test -p ladder total");
    assert_snapshot!(sandbox.transcript());
}

#[test]
fn no_insta_setting_accepts_a_wrong_transcript_or_writes_a_file() {
    let (sandbox, line) = (Sandbox::solved(&["total"]), "cargo test -p ladder climb");
    // The two texts look alike, so the difference must be spelt out.
    sandbox.save_with("climb", " makes", "\u{a0}makes");
    for folder in [".", ".config", "exercises/ladder", "crates/ladder"] {
        let settings = "behavior:\n  update: always\n  force_pass: true\n";
        sandbox.write(&format!("{folder}/insta.yaml"), settings);
    }
    let before = files(&sandbox.root);

    let mut test = sandbox.command(line);
    test.env("INSTA_UPDATE", "always").env("INSTA_FORCE_PASS", "1");
    test.env("INSTA_FORCE_UPDATE", "1").env("INSTA_WORKSPACE_ROOT", &sandbox.root);
    sandbox.run(line, &mut test, false);
    assert_snapshot!(sandbox.transcript());
    assert!(before == files(&sandbox.root), "a file was written");
}

#[test]
fn emptying_a_stage_does_not_remove_its_checks() {
    let sandbox = Sandbox::solved(&["total"]);
    sandbox.write(&file_of("climb"), "");
    sandbox.fails("cargo test -p ladder");
    assert_snapshot!(sandbox.fails("course check climb"));
}

#[test]
fn checks_run_in_one_process_for_a_debugger() {
    let sandbox = Sandbox::solved(&[]);
    sandbox.save_with("total", "return 0", "println!(\"pid {}\", std::process::id()); return 0");
    let text = sandbox.passes("cargo test -p ladder --test checks total -- --in-process");
    let pids: Vec<&str> = text.lines().filter(|line| line.starts_with("pid ")).collect();
    assert_eq!(pids, [pids[0]; 5], "{text}");
}
