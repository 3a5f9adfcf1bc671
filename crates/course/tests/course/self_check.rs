//! `cargo test -p hanoi`.

use std::fs;

use crate::sandbox::{Sandbox, checkout, edited, files, reference, run};

#[test]
fn untouched_stubs_fail_briefly_and_name_the_first_file() {
    let sandbox = Sandbox::solved(&[]);
    sandbox.cargo("test -p hanoi --no-run").passes().omits("warning");
    let ran = run(sandbox.command(env!("CARGO"), "test -p hanoi").env("RUST_BACKTRACE", "1"));
    let ran = ran.fails().says("Open exercises/hanoi/src/towers.rs:").omits("test result: ok");
    assert!(ran.text.lines().count() <= 30, "{}", ran.text);
    assert_eq!(ran.text.matches("not started").count(), 7);
}

#[test]
fn the_solutions_files_pass_in_the_exercises_place() {
    let sandbox = Sandbox::handout(&["--topic", "hanoi"]);
    sandbox.save("vec_stack", &reference("vec_stack"));
    for stage in &checkout().topic("hanoi").unwrap().stages {
        sandbox.save(&stage.id.name, &reference(&stage.id.name));
    }
    sandbox.cargo("test").passes().says("✓ hanoi/many_pegs done").says("✓ stack/vec_stack done");
    sandbox.course("check").passes().says("8 of 8 stages done");
}

#[test]
fn it_is_never_green_while_a_stage_is_unfinished() {
    let sandbox = Sandbox::solved(&["towers"]);
    sandbox.cargo("test -p hanoi").fails().says("✓ hanoi/towers done").says("src/moves.rs");
    sandbox.cargo("test -p hanoi towers").passes().says("Other stages were not checked.");
    sandbox.cargo("test -p hanoi towrs").fails().says("Its stages are towers, moves");
}

#[test]
fn a_prerequisite_in_another_topic_is_named() {
    let sandbox = Sandbox::solved(&["three_stacks"]);
    let ran = sandbox.cargo("test -p hanoi three_stacks").fails();
    ran.says("unfinished prerequisite, stack/vec_stack")
        .says("Open exercises/stack/src/vec_stack.rs");
}

#[test]
fn a_failure_gives_input_expected_got_and_calls() {
    let sandbox = Sandbox::solved(&["towers", "moves"]);
    sandbox
        .save("recursive", &edited("recursive", "start, spare, goal, r", "start, goal, spare, r"));
    (sandbox.cargo("test -p hanoi").fails())
        .says("swapped spindles")
        .says("input solve(disks=2, start=Left, goal=Right, spare=Middle)")
        .says("expected move 1: disk 1 from L to M got disk 1 from L to R")
        .says("move disk 1 from L to R ← wrong")
        .says("cargo course check hanoi/recursive --html run.html");

    sandbox.course("check hanoi/recursive --html run.html").fails().says("Wrote run.html");
    assert!(sandbox.read("run.html").contains(r#""failure":{"text":"swapped spindles"#));
}

#[test]
fn a_panic_inside_a_library_promises_no_line() {
    let sandbox = Sandbox::solved(&["towers"]);
    sandbox.save("legend", &edited("legend", "u64::MAX >> (64 - disks)", "2_u64.pow(disks) - 1"));
    (sandbox.cargo("test -p hanoi legend").fails())
        .says("inside a function that your code called")
        .omits("the line named");
}

#[test]
fn no_insta_setting_accepts_a_wrong_transcript_or_writes_a_file() {
    let sandbox = Sandbox::solved(&["towers", "moves"]);
    sandbox.save("recursive", &edited("recursive", "\"Puzzle complete", "\"Puzzle\u{a0}complete"));
    for folder in [".", ".config", "exercises/hanoi", "crates/hanoi"] {
        let settings = "behavior:\n  update: always\n  force_pass: true\n";
        sandbox.write(&format!("{folder}/insta.yaml"), settings);
    }
    let contents = || files(&sandbox.root).map(|file| fs::read(file).unwrap()).collect::<Vec<_>>();
    let before = contents();

    let mut test = sandbox.command(env!("CARGO"), "test -p hanoi recursive");
    test.env("INSTA_UPDATE", "always").env("INSTA_FORCE_PASS", "1");
    test.env("INSTA_FORCE_UPDATE", "1").env("INSTA_WORKSPACE_ROOT", &sandbox.root);
    // The two lines look alike, so the difference is spelt out.
    run(&mut test).fails().says(r#""Puzzle\u{a0}complete\n""#).omits("INSTA").omits("cargo insta");
    assert!(before == contents(), "a file was written");
}

#[test]
fn emptying_a_stage_does_not_remove_its_checks() {
    let sandbox = Sandbox::solved(&[]);
    sandbox.save("towers", "");
    sandbox.cargo("test -p hanoi").fails();
    sandbox.course("check towers").fails().says("does not compile");
}

#[test]
fn one_check_runs_in_process_for_a_debugger() {
    let sandbox = Sandbox::solved(&[]);
    let noisy = "pub fn new(disks: u32) -> Self { println!(\"pid {}\", std::process::id());";
    sandbox.save("towers", &edited("towers", "pub fn new(disks: u32) -> Self {", noisy));
    let ran = sandbox.cargo("test -p hanoi --test checks towers -- --in-process").passes();
    let pids: Vec<&str> = ran.text.lines().filter(|line| line.starts_with("pid ")).collect();
    assert!(pids.len() > 1 && pids.iter().all(|pid| *pid == pids[0]), "{}", ran.text);
}
