//! `new-topic`, `stubs` and `verify`.

use std::fs;

use insta::assert_snapshot;
use pretty_assertions::assert_eq;

use crate::sandbox::{Sandbox, file_of};

#[test]
fn a_topic_made_by_the_released_tool_verifies() {
    let sandbox = Sandbox::full_course();
    sandbox.passes("course verify --topic counting");
    assert_snapshot!(sandbox.transcript());
}

#[test]
fn a_name_that_cannot_be_a_topics_is_refused() {
    let sandbox = Sandbox::full_course();
    for name in ["Queens", "../up", "ladder", "match", "search", "serde-json"] {
        sandbox.fails(&format!("course new-topic {name}"));
    }
    assert_snapshot!(sandbox.transcript());
}

#[test]
fn a_new_topic_verifies_until_it_is_spoilt() {
    let sandbox = Sandbox::full_course();
    sandbox.passes("course new-topic n-queens");
    sandbox.passes("course verify --topic n-queens");
    sandbox.fails("cargo test -p n-queens");

    let idle = "#[test] fn forgotten() {}\n#[check]\nfn idle() {}\n#[check]";
    sandbox.edit("crates/n-queens/checks/n_queens_digits.rs", "#[check]", idle);
    sandbox.edit(
        "solutions/n-queens/mistakes/n_queens_digits.toml",
        "a call repeats itself",
        "panic",
    );
    sandbox.edit("solutions/n-queens/src/n_queens_digits.rs", "How many", "Says how many");
    sandbox.edit("docs/notes/n-queens.md", "## Counting", "## Adding");
    sandbox.edit("solutions/n-queens/program.rs", "digits(2048)", "digits(2048, 10)");
    sandbox.write("exercises/n-queens/src/removed.rs", "");
    sandbox.fails("course verify --topic n-queens");
    sandbox.passes("course stubs");
    fs::remove_file(sandbox.root.join("solutions/n-queens/mistakes/n_queens_digits.toml")).unwrap();
    sandbox.fails("course verify --topic n-queens");
    assert_snapshot!(sandbox.transcript());
    assert!(sandbox.read("exercises/n-queens/src/n_queens_digits.rs").contains("Says how many"));
}

#[test]
fn a_removed_stage_leaves_the_exercises_and_its_work_is_kept() {
    let sandbox = Sandbox::full_course();
    let outline = sandbox.read("crates/ladder/stages.toml");
    sandbox.write("crates/ladder/stages.toml", outline.rsplit_once("[[stage]]").unwrap().0);
    let helper = "exercises/ladder/src/width/helper.rs";
    for path in [&file_of("width"), helper, "exercises/ladder/src/total/helper.rs"] {
        sandbox.write(path, "// my work");
    }
    sandbox.passes("course stubs");
    assert_snapshot!(sandbox.transcript());

    let left = fs::read_dir(sandbox.root.join("exercises/ladder/src")).unwrap();
    let mut left: Vec<_> = left.map(|entry| entry.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, ["climb.rs", "lib.rs", "total", "total.rs"]);
    for path in [&file_of("width"), helper] {
        assert_eq!(sandbox.read(&format!(".course/kept/1/{path}")), "// my work");
    }
}
