//! `list`, `check`, `hint` and `reset`.

use std::fs;

use serde_json::Value;

use crate::sandbox::{COURSE, Sandbox, checkout, edited, reference, run};

#[test]
fn progress_comes_from_the_checks_and_carries_on_from_the_last_save() {
    let sandbox = Sandbox::solved(&["towers"]);
    let list = || serde_json::from_str::<Value>(&sandbox.course("list --json").text).unwrap();
    let statuses = |list: &Value| [0, 1, 2].map(|index| list["stages"][index]["status"].clone());
    assert_eq!(statuses(&list()), ["not_started", "done", "not_started"]);
    assert_eq!(list()["current"], "hanoi/moves");
    sandbox.course("").fails().says("1 of 8 stages done").says("Open exercises/hanoi/src/moves.rs");

    sandbox.save("towers", &edited("towers", "'M', ", "'m', "));
    assert_eq!(statuses(&list()), ["not_started", "failing", "not_started"]);
    assert_eq!(list()["current"], "hanoi/towers");
}

#[test]
fn a_compile_error_comes_alone_and_blocks_no_other_stage() {
    let sandbox = Sandbox::solved(&["towers", "moves"]);
    sandbox.save("legend", &(reference("legend") + "fn a() -> u8 { first }\nfn b() { second }"));
    sandbox.course("check moves").passes();
    (sandbox.course("check legend").fails())
        .says("cannot find value `first`")
        .says("Errors after it: 1.")
        .omits("`second`")
        .omits("Hint");
}

#[test]
fn a_renamed_method_is_blamed_on_its_own_file() {
    let sandbox = Sandbox::solved(&["moves", "recursive"]);
    sandbox.save("towers", &reference("towers").replace("height", "tallness"));
    (sandbox.course("check recursive").fails())
        .says("hanoi/recursive waits for hanoi/towers")
        .says("Put that back, and leave the checks as they are.");
}

#[test]
fn a_helper_file_and_a_byte_order_mark_are_taken() {
    let sandbox = Sandbox::solved(&[]);
    let towers = edited("towers", "'M', ", "middle::LABEL, ");
    sandbox.save("towers", &format!("\u{feff}{towers}mod middle;"));
    sandbox.write("exercises/hanoi/src/towers/middle.rs", "pub const LABEL: char = 'M';");
    sandbox.course("check towers").passes();
}

#[test]
fn hints_come_one_at_a_time() {
    let sandbox = Sandbox::solved(&[]);
    let course = checkout();
    let [question, idea, outline] = &course.stage("vec_stack").unwrap().hints;
    sandbox.course("hint").passes().says(question).omits("Hint 2");
    sandbox.course("hint hanoi/moves").omits("Hint 2");
    sandbox.course("hint").says(idea).omits("Hint 3");
    sandbox.course("hint stack/vec_stack").says(outline);
    sandbox.course("hint").passes().says("That was the last.");
}

#[test]
fn reset_keeps_every_old_version() {
    let sandbox = Sandbox::solved(&[]);
    let file = "exercises/hanoi/src/towers.rs";
    let starter = sandbox.read(file);
    for (number, work) in [(1, "// first try"), (2, "// second try")] {
        sandbox.write(file, work);
        sandbox
            .course("reset hanoi/towers")
            .passes()
            .says(&format!(".course/kept/{number}/{file}"));
        assert_eq!(sandbox.read(file), starter);
    }
    assert_eq!(sandbox.read(&format!(".course/kept/1/{file}")), "// first try");
    assert_eq!(sandbox.read(&format!(".course/kept/2/{file}")), "// second try");

    fs::remove_file(sandbox.root.join(file)).unwrap();
    sandbox.course("check towers").fails().says("cargo course reset hanoi/towers");
    sandbox.course("reset towers").passes();
    assert_eq!(sandbox.read(file), starter);
}

#[test]
fn a_slip_gets_its_cause_and_its_cure() {
    let sandbox = Sandbox::solved(&[]);
    sandbox.course("check hanoi/tower").fails().says("`cargo course list` names them all");
    sandbox.course("verify").fails().says("this is a handout");
    sandbox.course("submit --out exercises/hanoi/src/towers.rs").fails().says("ends in .zip");
    sandbox.course("check --html towers.rs").fails().says("ends in .html");

    let mut outside = sandbox.command(COURSE, "list");
    run(outside.current_dir(&sandbox.scratch)).fails().says("pass --course DIR");
    run(outside.arg("--course").arg(&sandbox.root)).passes().says("0 of 8 stages done");
}
