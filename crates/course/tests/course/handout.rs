//! What a handout holds, and what it must not.

use std::fs;

use syllabus::stub::{secrets, squeezed};

use crate::sandbox::{Sandbox, checkout, files, write_handout};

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
        for passage in secrets(&course.reference(&stage.id).unwrap()) {
            assert!(!everything.contains(&squeezed(&passage)), "{} leaks: {passage}", stage.id);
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
