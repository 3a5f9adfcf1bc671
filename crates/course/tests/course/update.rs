//! `cargo course update`.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use insta::assert_snapshot;
use pretty_assertions::assert_eq;

use crate::sandbox::{Files, HANDOUT, Sandbox, file_of, files, reference};

const UPDATE: &str = "course update ../new.zip";

/// A handout of the first topic alone.
static FIRST_WEEK: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let course = Sandbox::full_course();
    course.passes("course handout --out ../handout.zip --topic counting");
    fs::read(course.outside("handout.zip")).unwrap()
});

/// The first week's handout with its stage solved, and the whole one beside it.
fn student() -> Sandbox {
    let sandbox = Sandbox::unpacked(&FIRST_WEEK);
    sandbox.write(&file_of("counting_digits"), reference("counting_digits"));
    sandbox.write("../new.zip", &*HANDOUT);
    sandbox
}

/// Makes it a handout of an older release, in which these files said "old".
fn age(sandbox: &Sandbox, paths: &[&str]) {
    let mut contents: serde_json::Value =
        serde_json::from_str(&sandbox.read(".course/handout.json")).unwrap();
    for path in paths {
        sandbox.write(path, "old\r\n");
        contents["files"][path] = crc32fast::hash(b"old\n").into();
    }
    sandbox.write(".course/handout.json", contents.to_string());
}

/// The paths at which two folders differ.
fn differences(one: &Files, other: &Files) -> Vec<String> {
    let paths: BTreeSet<&String> = one.keys().chain(other.keys()).collect();
    paths.into_iter().filter(|path| one.get(*path) != other.get(*path)).cloned().collect()
}

#[test]
fn new_stages_and_answers_arrive_and_work_stays() {
    let (course, sandbox) = (Sandbox::full_course(), student());
    let edits = [
        (&*file_of("climb"), "// begun early"),
        ("README.md", "my margin notes"),
        ("Cargo.toml", "# my own list"),
    ];
    edits.iter().for_each(|(path, text)| sandbox.write(path, text));
    course.passes("course handout --out ../week/lab --solutions");
    fs::rename(course.outside("week"), sandbox.outside("week")).unwrap();

    sandbox.passes("course update ../week");
    sandbox.passes("course update ../week");
    sandbox.passes(UPDATE);
    sandbox.passes("course check counting_digits");
    assert_snapshot!(sandbox.transcript());
    assert_eq!(sandbox.read(&file_of("counting_digits")), reference("counting_digits"));
    assert_eq!(sandbox.read(&file_of("climb")), "// begun early");
    assert_eq!(sandbox.read("README.md"), "my margin notes");
    assert_eq!(sandbox.read(".course/kept/1/Cargo.toml"), "# my own list");
    let answer = sandbox.read("answers/ladder/total.rs");
    assert_eq!(answer, course.read("solutions/ladder/src/total.rs"));
}

#[test]
fn an_untouched_stub_is_renewed_however_it_was_saved_and_a_dropped_folder_goes() {
    let sandbox = Sandbox::solved(&[]);
    let stages = ["total", "climb", "width"].map(file_of);
    let starters = stages.clone().map(|path| sandbox.read(&path));
    age(&sandbox, &[&stages[0], &stages[1], "crates/gone/src/lib.rs"]);
    sandbox.write(&stages[1], "\u{feff}old\n");
    sandbox.write(&stages[2], "");
    sandbox.write("../new.zip", &*HANDOUT);

    sandbox.passes(UPDATE);
    assert_snapshot!(sandbox.transcript());
    assert_eq!(stages.map(|path| sandbox.read(&path)), starters);
    assert!(!sandbox.root.join("crates/gone").exists());
}

#[test]
fn the_wrong_handout_changes_nothing() {
    let sandbox = Sandbox::solved(&[]);
    let before = files(&sandbox.root);
    sandbox.write("../less.zip", &*FIRST_WEEK);
    sandbox.write("../half.zip", &HANDOUT[..HANDOUT.len() / 2]);
    let damaged = Sandbox::solved(&[]);
    fs::remove_file(damaged.root.join("README.md")).unwrap();
    fs::rename(&damaged.root, sandbox.outside("damaged")).unwrap();

    for handout in ["../less.zip", "../half.zip", "../damaged", "README.md", "docs"] {
        sandbox.fails(&format!("course update {handout}"));
    }
    assert_snapshot!(sandbox.transcript());
    assert_eq!(differences(&files(&sandbox.root), &before), [""; 0]);
}

/// Each update is stopped at one of the files that it changes, by a folder in that file's place.
/// Its second try is killed in the middle of a write, by a limit on the size of files.
#[cfg(unix)]
#[test]
fn an_update_that_is_cut_short_leaves_a_tool_that_finishes_it() {
    let start = || {
        let sandbox = student();
        age(&sandbox, &["crates/check/src/lib.rs", "crates/course/src/main.rs", "docs/old.md"]);
        sandbox.edit(".cargo/config.toml", "[alias]", "[alias]\nmine = 'check'");
        sandbox
    };
    let (uncut, mut rng) = (start(), fastrand::Rng::with_seed(1));
    let before = files(&uncut.root);
    uncut.passes(UPDATE);
    let after = files(&uncut.root);
    assert_eq!(after[".course/kept/1/.cargo/config.toml"], before[".cargo/config.toml"]);
    let handout = Sandbox::solved(&[]);

    let mut changed = differences(&after, &before);
    // A folder in place of one of these stops the command before it begins.
    changed.retain(|path| path != ".cargo/config.toml" && path != ".course/handout.json");
    changed.retain(|path| !path.ends_with("stages.toml"));
    assert!(changed.len() > 15, "{changed:?}");
    for path in rng.choose_multiple(changed, 6) {
        let sandbox = start();
        let (file, aside) = (sandbox.root.join(&path), sandbox.outside("aside"));
        _ = fs::rename(&file, &aside);
        fs::create_dir_all(&file).unwrap();
        sandbox.fails(UPDATE);
        fs::remove_dir(&file).unwrap();
        _ = fs::rename(&aside, &file);
        sandbox.write("limit.sh", format!("ulimit -f {}; exec \"$@\"", rng.u32(0..4)));
        sandbox.command(&format!("sh limit.sh {UPDATE}")).output().unwrap();
        fs::remove_file(sandbox.root.join("limit.sh")).unwrap();

        // The workspace that `cargo course` would build loads, and has none of the old source.
        let config: toml_edit::DocumentMut = sandbox.read(".cargo/config.toml").parse().unwrap();
        let flag = config["alias"]["course"].get(1).and_then(|word| word.as_str());
        let flag =
            flag.filter(|it| it.starts_with("--manifest")).unwrap_or("--manifest-path=Cargo.toml");
        let mut load = sandbox.command("cargo metadata --no-deps --format-version=1");
        sandbox.run(&path, load.arg(flag), true);
        for source in ["crates/check/src/lib.rs", "crates/course/src/main.rs", "Cargo.lock"] {
            let there = flag.replace("--manifest-path=", "").replace("Cargo.toml", source);
            assert!(sandbox.read(&there) == handout.read(source), "{source}, cut at {path}");
        }

        sandbox.passes(UPDATE);
        assert_eq!(differences(&files(&sandbox.root), &after), [""; 0], "cut at {path}");
    }
}
