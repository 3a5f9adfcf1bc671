//! From a platform's download to the file that is uploaded, and to the similarity tools.

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;
use tempfile::TempDir;

use crate::classroom::{grade, id, reference};
use crate::packing::{COURSE, files, under, write, zip};

const RUN: [&str; 6] = ["run", "class.zip", "--out", "results", "--stage", "vec_stack"];

fn starter() -> String {
    COURSE.starter(&id("vec_stack")).unwrap()
}

fn read(folder: &TempDir, path: &str) -> String {
    fs::read_to_string(folder.path().join(path)).unwrap()
}

fn run(folder: &TempDir, flags: &[&str]) -> String {
    grade(folder.path(), &[&RUN, flags].concat()).unwrap()
}

fn names(folder: &Path) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    let mut names: Vec<String> = fs::read_dir(folder).unwrap().flatten().map(name).collect();
    names.sort();
    names
}

#[test]
fn a_canvas_download_fills_its_gradebook() {
    let export = |[jose, ann]: [&str; 2]| {
        format!(
            "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Stack (12)\r\n\
             \x20   Points Possible,,,,,5.00,50.00\r\n\
             \"Müller, José\",101,00417,jm,A,4.50,{jose}\r\n\
             \"Lee, Ann\",102,00023,al,A,,\r\n\
             \"Lee, Ann\",103,00024,al2,A,,{ann}\r\n\
             \"Ng, Zoë\",104,00025,zn,A,,\r\n"
        )
    };
    let download = files![
        "müllerjosé_LATE_101_9001_vec_stack-2.rs" => reference("vec_stack"),
        "leeann_103_9002_work-1.zip" => zip(files!["lab/Vec_Stack.rs" => reference("vec_stack")]),
        "ngzoë_104_9003_essay.pdf" => "%PDF",
        "gonegus_999_9004_vec_stack.rs" => starter(),
    ];
    let folder = TempDir::new().unwrap();
    write(
        folder.path(),
        files![
            "class.zip" => zip(download),
            "export.csv" => export(["", ""]),
            "policy.toml" => "late_penalty = 1\nweights = { 'stack/vec_stack' = 10 }",
        ],
    );
    let said = run(&folder, &["--policy=policy.toml", "--gradebook=export.csv", "--column=stack"]);
    assert_eq!(read(&folder, "results/gradebook.csv"), export(["45.00", "50.00"]));
    for remark in [
        "not in the gradebook: gonegus (999)",
        "not entered until a person looks: Ng, Zoë (104)",
        "no submission: Lee, Ann (102)",
    ] {
        assert!(said.contains(remark), "{said}");
    }

    assert!(run(&folder, &[]).contains("gradebook.csv is from an earlier run"));
    let onto_itself = [&RUN[..], &["--gradebook=results/gradebook.csv", "--column=12"]].concat();
    assert!(grade(folder.path(), &onto_itself).unwrap_err().contains("would replace"));
}

#[test]
fn a_moodle_download_fills_its_worksheet_by_way_of_shards() {
    let worksheet = |[jose, ann]: [&str; 2]| {
        format!(
            "Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Last modified (grade)\"\n\
             \"Participant 31\",\"José Müller\",Submitted,{jose},20.00,-\n\
             \"Participant 32\",\"Ann Lee\",Submitted,{ann},20.00,-\n\
             \"Participant 33\",\"Ann Lee\",\"No submission\",,20.00,-\n"
        )
    };
    let download = files![
        "José Müller_31_assignsubmission_file/vec_stack.rs" => reference("vec_stack"),
        "Ann Lee_32_assignsubmission_file/vec_stack.rs" => "does not compile",
    ];
    let folder = TempDir::new().unwrap();
    write(folder.path(), files!["class.zip" => zip(download), "w.csv" => worksheet(["", ""])]);
    for (shard, out) in [("0/2", "a"), ("1/2", "b")] {
        let flags = ["run", "class.zip", "--stage=vec_stack", "--shard", shard, "--out", out];
        grade(folder.path(), &flags).unwrap();
    }
    grade(folder.path(), &["merge", "a", "b", "--out=results", "--gradebook=w.csv"]).unwrap();
    assert_eq!(read(&folder, "results/gradebook.csv"), worksheet(["20.00", "0.00"]));
    assert_eq!(names(&folder.path().join("results/similarity/submissions")), ["31", "32"]);
}

#[test]
fn work_is_laid_out_and_only_long_identical_files_are_pointed_out() {
    let own: String = (0..10).map(|line| format!("// Line {line} of my own.\n")).collect();
    let (long, short) = (starter() + &own, starter() + "// One line.\n");
    let mut class = files![
        "ann/vec_stack.rs" => &*long,
        "bob/vec_stack.rs" => long.replace('\n', "\r\n"),
        "cy/vec_stack.rs" => &*short,
        "dee/vec_stack.rs" => &*short,
        "eve/vec_stack.rs" => starter(),
        "fay/vec_stack.rs" => starter(),
    ];
    let folder = TempDir::new().unwrap();
    write(folder.path(), files!["class.zip" => zip(under("lab/", class.clone()))]);
    run(&folder, &[]);
    let submissions = folder.path().join("results/similarity/submissions");
    assert_eq!(names(&submissions), ["ann", "bob", "cy", "dee"]);
    assert_eq!(read(&folder, "results/similarity/starter/stack/vec_stack.rs"), starter());
    assert_eq!(read(&folder, "results/similarity/submissions/bob/stack/vec_stack.rs"), long);
    let identical = r#""identical":[{"students":["ann","bob"],"files":["stack/vec_stack.rs"]}]"#;
    assert!(read(&folder, "results/class.json").contains(identical));
    assert!(read(&folder, "results/index.html").contains("Identical work"));

    class.remove(0);
    write(folder.path(), files!["class.zip" => zip(class)]);
    run(&folder, &[]);
    assert_eq!(names(&submissions), ["bob", "cy", "dee"]);
    assert!(!read(&folder, "results/index.html").contains("Identical work"));
}
