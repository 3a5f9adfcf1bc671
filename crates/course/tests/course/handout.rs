//! What a handout holds, and what it must not.

use std::fs;

use crate::sandbox::{Sandbox, checkout, files, write_handout};

/// A line or two may match by chance. This much of a solution may not.
const TELLING_LENGTH: usize = 90;

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

/// Each run of whole lines in a solution's cut parts that is just long enough to be telling.
fn telling_passages(solution: &str) -> Vec<String> {
    let parts = solution.split("// BEGIN SOLUTION").skip(1);
    let mut passages = Vec::new();
    for part in parts.filter_map(|part| part.split("// END SOLUTION").next()) {
        let lines: Vec<String> = part.lines().map(squeezed).collect();
        for start in 0..lines.len() {
            let mut runs = (start..=lines.len()).map(|end| lines[start..end].concat());
            passages.extend(runs.find(|run| run.len() >= TELLING_LENGTH));
        }
    }
    passages
}

#[test]
fn no_solution_is_anywhere_in_the_handout() {
    let (sandbox, course) = (Sandbox::handout(&[]), checkout());
    let mut everything = String::new();
    for file in files(&sandbox.root) {
        let path = file.strip_prefix(&sandbox.root).unwrap();
        let secret = ["solutions", "hidden", "mistakes", "grade", "tests"];
        assert!(!path.iter().any(|part| secret.iter().any(|name| part == *name)), "{path:?}");
        assert!(!file.is_symlink(), "{path:?}");
        everything += &squeezed(&String::from_utf8_lossy(&fs::read(file).unwrap()));
    }

    let mut sought = 0;
    for stage in course.stages() {
        assert_eq!(sandbox.read(&stage.id.file()), course.starter(&stage.id).unwrap());
        for passage in telling_passages(&course.reference(&stage.id).unwrap()) {
            assert!(!everything.contains(&passage), "{} leaks: {passage}", stage.id);
            sought += 1;
        }
    }
    assert!(sought > 100);
    sandbox.cargo("check --locked").passes().omits("warning");
}

#[test]
fn a_chosen_stage_brings_its_prerequisites_and_no_more() {
    let sandbox = Sandbox::handout(&["--stage", "hanoi/three_stacks"]);
    let stage_files = files(&sandbox.root.join("exercises"))
        .filter(|file| file.parent().unwrap().ends_with("src") && !file.ends_with("lib.rs"));
    let names: Vec<_> = stage_files.map(|file| file.file_name().unwrap().to_owned()).collect();
    assert_eq!(names, ["three_stacks.rs", "vec_stack.rs"]);
    sandbox.cargo("test -p hanoi").fails().says("hanoi/three_stacks").omits("hanoi/towers");
    assert!(!sandbox.read(".cargo/config.toml").contains("grade"));
    assert!(sandbox.read(".github/workflows/check.yml").contains("cargo course check"));
}

#[test]
fn a_folder_in_use_is_not_written_into() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("README.md"), "mine").unwrap();
    write_handout(folder.path(), &[]).fails().says("exists already");
    assert_eq!(fs::read_to_string(folder.path().join("README.md")).unwrap(), "mine");
}
