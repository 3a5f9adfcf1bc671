//! `list`, `check`, `hint`, `reset` and `submit`.

use std::fs::{self, File};

use insta::assert_snapshot;
use pretty_assertions::assert_eq;

use crate::sandbox::{Sandbox, file_of, reference};

#[test]
fn progress_comes_from_the_checks_and_carries_on_from_the_last_save() {
    let sandbox = Sandbox::solved(&["total"]);
    sandbox.passes("course list");
    sandbox.fails("course");
    sandbox.save_with("total", "return 0", "return 1");
    sandbox.passes("course list");
    sandbox.passes("course list --json");
    assert_snapshot!(sandbox.transcript());
}

#[test]
fn a_compile_error_comes_alone_and_blocks_no_other_stage() {
    let sandbox = Sandbox::solved(&["total"]);
    sandbox.write(
        &file_of("climb"),
        reference("climb") + "fn a() -> u8 { first }\nfn b() { second }\n",
    );
    sandbox.passes("course check total");
    sandbox.fails("course check climb");
    assert_snapshot!(sandbox.transcript());
}

#[test]
fn a_renamed_function_is_blamed_on_its_own_file() {
    let sandbox = Sandbox::solved(&["climb"]);
    sandbox.write(&file_of("total"), reference("total").replace("add_up(", "sum("));
    sandbox.fails("course check climb");
    assert_snapshot!(sandbox.transcript());
}

#[test]
fn a_helper_file_and_a_byte_order_mark_are_taken() {
    let sandbox = Sandbox::solved(&[]);
    let total = reference("total").replace("return 0", "return ground::LEVEL");
    sandbox.write(&file_of("total"), format!("\u{feff}{total}mod ground;"));
    sandbox.write("exercises/ladder/src/total/ground.rs", "pub const LEVEL: u64 = 0;");
    sandbox.passes("course check total");
}

#[cfg(unix)]
#[test]
fn a_stray_copy_of_a_stage_blocks_nothing() {
    let sandbox = Sandbox::solved(&["total"]);
    let outputs = || ["course check total", "course submit"].map(|line| sandbox.passes(line));
    let before = outputs();
    sandbox.write("exercises/ladder/src/total 9:15.rs", "not even Rust");
    assert_eq!(outputs(), before);
}

#[test]
fn a_starter_with_a_byte_order_mark_is_untouched() {
    let sandbox = Sandbox::solved(&[]);
    let list = sandbox.passes("course list");
    sandbox.write(&file_of("climb"), format!("\u{feff}{}", sandbox.read(&file_of("climb"))));
    assert_eq!(sandbox.passes("course list"), list);
    sandbox.passes("course reset climb");
    assert!(!sandbox.root.join(".course/kept").exists());
}

#[test]
fn hints_come_one_at_a_time() {
    let sandbox = Sandbox::solved(&[]);
    for stage in ["", "ladder/climb", "", "counting_digits", ""] {
        sandbox.passes(format!("course hint {stage}").trim());
    }
    assert_snapshot!(sandbox.transcript());
}

#[test]
fn reset_keeps_every_old_version() {
    let (sandbox, file) = (Sandbox::solved(&[]), &file_of("total"));
    let starter = sandbox.read(file);
    for work in ["// first try", "// second try", &starter] {
        sandbox.write(file, work);
        sandbox.passes("course reset ladder/total");
        assert_eq!(sandbox.read(file), starter);
    }
    assert_eq!(sandbox.read(&format!(".course/kept/1/{file}")), "// first try");
    assert_eq!(sandbox.read(&format!(".course/kept/2/{file}")), "// second try");

    fs::remove_file(sandbox.root.join(file)).unwrap();
    sandbox.fails("course check total");
    sandbox.passes("course reset total");
    assert_eq!(sandbox.read(file), starter);
    assert_snapshot!(sandbox.transcript());
}

#[test]
fn submit_shows_what_passes_and_zips_the_stages_and_their_helpers() {
    let sandbox = Sandbox::solved(&["total"]);
    sandbox.write("exercises/ladder/src/total/spare.rs", "");
    sandbox.passes("course submit");
    assert_snapshot!(sandbox.transcript());

    let zip = File::open(sandbox.root.join("submission.zip")).unwrap();
    zip::ZipArchive::new(zip).unwrap().extract(sandbox.outside("zip")).unwrap();
    let zipped = crate::sandbox::files(&sandbox.outside("zip"));
    let names = ["counting_digits", "climb", "total", "total/spare", "width"];
    assert_eq!(zipped.keys().cloned().collect::<Vec<_>>(), names.map(file_of));
    assert_eq!(zipped[&file_of("total")], reference("total").as_bytes());
}

#[test]
fn submit_names_a_file_that_the_grader_will_not_read() {
    let (sandbox, helper) = (Sandbox::solved(&[]), "exercises/ladder/src/total/table.rs");
    sandbox.write(helper, " ".repeat(1 << 20));
    sandbox.passes("course submit");
    sandbox.transcript();
    sandbox.write(helper, " ".repeat((1 << 20) + 1));
    sandbox.fails("course submit");
    assert_snapshot!(sandbox.transcript());
}

#[test]
fn a_slip_gets_its_cause_and_its_cure() {
    let sandbox = Sandbox::solved(&[]);
    sandbox.fails("course check ladder/totl");
    sandbox.fails("course verify");
    sandbox.fails("course submit --out exercises/ladder/src/total.rs");
    sandbox.fails("course check --html total.rs");

    let mut outside = sandbox.command("course list");
    sandbox.run("cd ..; course list", outside.current_dir(sandbox.outside("")), false);
    sandbox.run("course list --course [lab]", outside.arg("--course").arg(&sandbox.root), true);
    assert_snapshot!(sandbox.transcript());
}
