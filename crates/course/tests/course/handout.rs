//! What a handout holds, and what it must not.

use std::fs;

use insta::assert_snapshot;
use pretty_assertions::assert_eq;
use syllabus::stub::{secrets, squeezed};

use crate::sandbox::{Sandbox, checkout, file_of, files};

/// The stage files and answers of a handout beside the course.
fn stages_in(course: &Sandbox, name: &str) -> Vec<String> {
    let is_stage = |path: &String| path.starts_with("exercises/") && path.contains("/src/");
    let paths = files(&course.outside(name)).into_keys().filter(|path| !path.ends_with("lib.rs"));
    paths.filter(|path| is_stage(path) || path.starts_with("answers/")).collect()
}

#[test]
fn no_solution_is_anywhere_in_the_real_courses_handout() {
    let (sandbox, course) = (Sandbox::empty(), checkout());
    fs::create_dir(&sandbox.root).unwrap();
    let mut command = sandbox.command("course handout --out . --course");
    // The checkout's own build folder has most of what the programs need.
    command
        .arg(&course.root)
        .env("CARGO_TARGET_DIR", format!("{}/..", env!("CARGO_TARGET_TMPDIR")));
    sandbox.run("course handout", &mut command, true);

    let mut everything = String::new();
    for (path, bytes) in files(&sandbox.root) {
        let secret = ["answers", "solutions", "hidden", "mistakes", "grade", "tests"];
        assert!(!path.split('/').any(|part| secret.contains(&part)), "{path}");
        assert!(!sandbox.root.join(&path).is_symlink(), "{path}");
        everything += &squeezed(&String::from_utf8_lossy(&bytes));
    }
    let mut sought = 0;
    for stage in course.stages() {
        assert_eq!(sandbox.read(&stage.id.file()), course.starter(&stage.id).unwrap());
        for passage in secrets(&course.reference(&stage.id).unwrap()) {
            assert!(!everything.contains(&squeezed(&passage)), "{} leaks: {passage}", stage.id);
            sought += 1;
        }
    }
    assert!(sought > 100);
}

#[test]
fn a_chosen_stage_brings_its_prerequisites_and_no_more() {
    let course = Sandbox::full_course();
    course.passes("course handout --out ../lab.zip --stage ladder/width");
    let sandbox = Sandbox::unpacked(&fs::read(course.outside("lab.zip")).unwrap());
    sandbox.fails("cargo test --locked -p ladder");
    assert!(!sandbox.root.join(file_of("climb")).exists());

    let manifest = sandbox.read("Cargo.toml");
    let workspace = manifest.split("\n\n").next().unwrap();
    let aliases = sandbox.read(".cargo/config.toml");
    let transcript = course.transcript() + &sandbox.transcript();
    assert_snapshot!(format!("{transcript}{workspace}\n\n{aliases}"));
    assert!(sandbox.read(".github/workflows/check.yml").contains("cargo course check"));
}

#[test]
fn a_policy_chooses_the_stages_and_only_their_answers_are_given() {
    let course = Sandbox::full_course();
    let policy = "\u{feff}stages = ['ladder/climb', 'counting']\r\nlate_penalty = 2\r\n";
    course.write("policy.toml", policy);
    course.passes("course handout --out ../lab --policy policy.toml --solutions");
    assert_snapshot!(course.transcript() + &stages_in(&course, "lab").join("\n"));
    let answer = course.read("../lab/answers/ladder/climb.rs");
    assert_eq!(answer, course.read("solutions/ladder/src/climb.rs"));
}

#[test]
fn a_choice_that_is_unclear_is_refused() {
    let course = Sandbox::full_course();
    for stages in ["[]", "['lader']", "'ladder'", "['ladder']"] {
        course.write("policy.toml", format!("stages = {stages}"));
        course.fails("course handout --out ../lab --policy policy.toml --core");
    }
    assert_snapshot!(course.transcript());
}

#[test]
fn a_folder_in_use_is_not_written_into() {
    let course = Sandbox::full_course();
    course.write("../lab/README.md", "mine");
    course.fails("course handout --out ../lab");
    assert_snapshot!(course.transcript());
    assert_eq!(course.read("../lab/README.md"), "mine");
}

#[test]
fn a_program_that_does_not_compile_on_the_stubs_is_not_handed_out() {
    let course = Sandbox::full_course();
    let secret = "// BEGIN SOLUTION\npub const RUNGS: u64 = 4;\n// END SOLUTION\n\n#[trace";
    course.edit("solutions/ladder/src/total.rs", "#[trace", secret);
    course.edit("solutions/ladder/program.rs", "(4)", "(ladder::total::RUNGS)");
    course.fails("course handout --out ../lab");
    assert_snapshot!(course.transcript());
    assert!(!course.outside("lab").exists());
}
