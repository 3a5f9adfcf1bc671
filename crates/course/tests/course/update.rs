//! `cargo course update`.

use std::fs;

use crate::sandbox::{Sandbox, checkout, reference, write_handout};

#[test]
fn new_stages_arrive_and_work_stays() {
    let sandbox = Sandbox::handout(&["--stage", "hanoi/towers"]);
    sandbox.save("towers", &reference("towers"));
    sandbox.write("exercises/hanoi/src/moves.rs", "// begun early");
    sandbox.write("docs/notes/hanoi.md", "my margin notes");
    sandbox.write("exercises/hanoi/src/lib.rs", "// my own list");

    write_handout(&sandbox.scratch.path().join("week 2/lab"), &["--topic", "hanoi"]).passes();
    fs::rename(sandbox.scratch.path().join("week 2"), sandbox.scratch.path().join("new")).unwrap();
    (sandbox.course("update ../new").passes())
        .says("New stage: hanoi/recursive")
        .says("Left your exercises/hanoi/src/moves.rs alone.");

    assert_eq!(sandbox.read("exercises/hanoi/src/towers.rs"), reference("towers"));
    assert_eq!(sandbox.read("exercises/hanoi/src/moves.rs"), "// begun early");
    assert_eq!(sandbox.read("docs/notes/hanoi.md"), "my margin notes");
    assert_eq!(sandbox.read(".course/kept/1/exercises/hanoi/src/lib.rs"), "// my own list");
    sandbox.course("list").says("✓ hanoi/towers done").says("hanoi/legend not started");
    sandbox.course("update ../new").passes().says("Files brought in: 0.");
}

#[test]
fn an_untouched_stub_is_renewed_and_a_dropped_file_goes() {
    // An older release: one stub was different, and there was one more file.
    let sandbox = Sandbox::solved(&[]);
    let mut contents: serde_json::Value =
        serde_json::from_str(&sandbox.read(".course/handout.json")).unwrap();
    for path in ["exercises/hanoi/src/moves.rs", "docs/old.md"] {
        sandbox.write(path, "old\r\n");
        contents["files"][path] = crc32fast::hash(b"old\n").into();
    }
    sandbox.write(".course/handout.json", &contents.to_string());

    sandbox.course("update ../handout.zip").passes().says("Files brought in: 1.");
    let starter = checkout().starter(&"hanoi/moves".parse().unwrap()).unwrap();
    assert_eq!(sandbox.read("exercises/hanoi/src/moves.rs"), starter);
    assert!(!sandbox.root.join("docs/old.md").exists());
}

#[test]
fn the_wrong_handout_changes_nothing() {
    let sandbox = Sandbox::solved(&[]);
    let before = sandbox.read("crates/hanoi/stages.toml");
    write_handout(&sandbox.scratch.path().join("less.zip"), &["--stage", "towers"]).passes();
    sandbox.course("update ../less.zip").fails().says("that handout lacks stack/vec_stack");
    sandbox.course("update README.md").fails().says("README.md is not one");
    sandbox.course("update docs").fails().says("docs is not one");
    assert_eq!(sandbox.read("crates/hanoi/stages.toml"), before);
}
